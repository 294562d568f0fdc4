// Sheets and DataTables that Craftwright exported. They need no mapping, and give their records back exactly.
#pragma once

#include "importers/sheets/draft.h"
#include "importers/sheets/mapping.h"

#include <functional>

namespace craftwright::importers {

struct OwnTable {
    const Grid* grid = nullptr;
    const Row* header = nullptr;
    /// `Project` stands for the settings.
    RecordKind kind = RecordKind::Item;
    bool isDataTable = false;
};

/// Nothing for a studio's own table.
std::optional<OwnTable> asOwnTable(const Grid& grid);

void readOwnTables(std::span<const OwnTable> tables, const Project& into, DecimalMark decimal, Reading& reading);

} // namespace craftwright::importers
