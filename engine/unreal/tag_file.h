#pragma once

#include "engine/model/records/project.h"

namespace craftwright::unreal {

/// Every tag that a live record or the settings name, once, sorted.
std::vector<Tag> tagsInUse(const Project& project);

/// A file for Config/Tags. Unreal drops tags that are not registered when it imports a table.
std::string tagFile(const Project& project);

} // namespace craftwright::unreal
