// Guesses what a table holds and what each column is for, from its headings and its cells.
#pragma once

#include "importers/sheets/draft.h"
#include "importers/sheets/tables.h"

#include <functional>

namespace craftwright::importers {

/// Sets `holds` and every column's role. What `chosen` gives is kept; its roles must exist.
/// `isKnownItem` tells the names that the project and the other tables have.
/// A heading that names a field which the project declares for what the table holds is that field.
void propose(SheetTable& table, const TableMapping& chosen, const std::function<bool(const std::string&)>& isKnownItem,
             const Reading& reading);

enum class Direction { In, Out, Tool };
std::optional<Direction> directionIn(const Cell& cell);

} // namespace craftwright::importers
