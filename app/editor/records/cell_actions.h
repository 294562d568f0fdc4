#pragma once

#include "app/editor/records/record_grid.h"
#include "app/editor/widgets/page.h"

namespace craftwright::editor {

/// Cut, Copy, Paste, Fill down and Replace on a grid's selection. They become the page's actions, which the Edit menu
/// lists.
void addCellActions(Page& page, RecordGrid& grid);

} // namespace craftwright::editor
