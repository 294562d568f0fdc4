#pragma once

#include "engine/model/records/project.h"

namespace craftwright::storage {

/// Among Qt's resources, with its pictures.
inline constexpr const char* exampleFolder = ":/example";

/// The example game, which is built into the programs. It has no files until saveProjectAs gives it some.
Project exampleProject();

} // namespace craftwright::storage
