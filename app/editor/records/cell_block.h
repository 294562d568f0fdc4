// Blocks of cells on the clipboard. Spreadsheets see text between tabs; another grid also gets the exact values.
#pragma once

#include "app/editor/records/record_table.h"

class QMimeData;

namespace craftwright::editor {

/// Positions in a RecordTable, in the order in which they are seen.
struct CellBlock {
    std::vector<int> rows;
    std::vector<int> columns;
};

QMimeData* copyOf(const RecordTable& table, const CellBlock& block);

/// Pastes all or nothing, as one step to undo. The data starts at the first cell of `room`, and repeats if that fills
/// the selection. Rows past the last become new records.
Result<> paste(RecordTable& table, const QMimeData& data, const CellBlock& room, QSize selection);

/// Gives every row of the block the values of its first.
Result<> fillDown(RecordTable& table, const CellBlock& block);

} // namespace craftwright::editor
