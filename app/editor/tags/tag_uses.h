#pragma once

#include "engine/model/fields/references.h"

#include <map>
#include <stop_token>

namespace craftwright::editor {

/// Every tag and every branch above one, with the places that name it or a tag below it.
using TagUses = std::map<Tag, std::vector<Reference>>;

/// Reads every record: work for a background thread. A known tag that nothing uses has no places.
TagUses tagUsesOf(const Project& project, const std::stop_token& stop);

} // namespace craftwright::editor
