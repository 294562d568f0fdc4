#pragma once

#include "importers/sheets/grid.h"
#include "importers/sheets/mapping.h"

#include <QStringList>

#include <deque>

namespace craftwright::importers {

struct Sources {
    std::deque<Grid> grids;
    /// From gameplay tag files, each with its comment.
    std::vector<std::pair<std::string, std::string>> tags;
};

/// Tells each file's format by its content. A folder stands for the sheets in it.
Result<Sources> readSources(const QStringList& paths, const SheetMapping& mapping);

} // namespace craftwright::importers
