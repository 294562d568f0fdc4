#pragma once

#include "engine/model/base/value.h"

namespace craftwright::storage {

/// A JSON Schema (draft 7) for project files and included files, made from the field tables. It lets a text editor
/// complete keys and show their help; only the validator knows every rule.
Value projectSchema();

} // namespace craftwright::storage
