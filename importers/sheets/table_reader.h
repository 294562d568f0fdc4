#pragma once

#include "importers/sheets/draft.h"
#include "importers/sheets/tables.h"

#include <functional>

namespace craftwright::importers {

/// Adds the drafts of a table whose columns have their roles, and reports each cell and row that it cannot use.
void readTable(const SheetTable& table, DecimalMark decimal, const std::function<bool(const std::string&)>& isKnownItem,
               Reading& reading);

} // namespace craftwright::importers
