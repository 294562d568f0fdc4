// A project as a game's own loader wants it, with nothing left to work out.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::exporters {

/// A list for each kind but scenarios, and `settings`. Defaults, inherited values and asset names are filled in, and
/// references are spelt as their records' ids. Drafts and editor-only fields are left out.
Value resolvedContent(const Project& project);

} // namespace craftwright::exporters
