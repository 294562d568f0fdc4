#pragma once

#include "engine/simulation/goals/estimates.h"

namespace craftwright::simulation {

/// A sentence that names what players with goals cannot do or do not plan for, among the things that could lead to
/// their goals. Empty if there is nothing of the kind.
std::string limitsOfPlayers(const Catalog& catalog, const Estimates& estimates);

} // namespace craftwright::simulation
