// A project's files as JSON, apart from where they are kept.
#pragma once

#include "engine/model/records/project.h"

#include <map>

namespace craftwright::storage {

/// The version of the format that this release writes, and the highest that it reads.
inline constexpr std::int64_t projectFormat = 1;

/// Adds what one file holds to a project. `path` is as in Origin, so an empty one brings the head too.
void addFileContent(Project& project, const std::string& path, const Value& content);

/// The canonical text of each of the project's files, by the path that Origin has for it.
std::map<std::string, std::string> canonicalTexts(const Project& project);

} // namespace craftwright::storage
