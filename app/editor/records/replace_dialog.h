#pragma once

#include "app/editor/records/cell_block.h"

namespace craftwright::editor {

/// Find and replace in the cells of a block, with a preview. `scope` says which those are: "the selected cells".
void replaceWithDialog(QWidget* parent, RecordTable& table, const CellBlock& block, const QString& scope);

} // namespace craftwright::editor
