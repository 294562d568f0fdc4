#pragma once

#include "importers/factoriolab_data.h"

#include <set>

namespace craftwright::importers::factoriolab {

/// The items that keep themselves going once there is one, such as seeds and eggs, and that nothing else leads to. The
/// data leave out how the game hands out the first. `given` are there from the start.
std::set<std::string> startersOf(const DataSet& data, const std::set<std::string>& given);

} // namespace craftwright::importers::factoriolab
