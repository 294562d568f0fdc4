#pragma once

#include "engine/unreal/data_table.h"

namespace craftwright::exporters {

/// What the package's import script needs: the tables, the tags, the recipes and books that a Pulse asset can express,
/// and notes on the others. It is a file of its own, so that users' text never becomes code.
Value pulseAssets(const Project& project, std::span<const unreal::DataTable> tables);

} // namespace craftwright::exporters
