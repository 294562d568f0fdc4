#include "app/editor/records/cell_actions.h"

#include "app/editor/records/replace_dialog.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace craftwright::editor {
namespace {

Result<> copySelection(const RecordGrid& grid)
{
    QGuiApplication::clipboard()->setMimeData(copyOf(grid.table(), grid.selectedBlock()));
    return Done();
}

Result<> cutSelection(const RecordGrid& grid)
{
    QModelIndexList cells = grid.selectionModel()->selectedIndexes();
    cells.removeIf([&](const QModelIndex& cell) {
        return grid.isColumnHidden(cell.column()) || !grid.table().cellAt(cell).isWritable();
    });
    const Result<> copied = copySelection(grid);
    return copied ? grid.table().type(cells, {}) : copied;
}

Result<> pasteAtSelection(RecordGrid& grid)
{
    const CellBlock selected = grid.selectedBlock();
    CellBlock room = grid.shownBlock();
    if (!selected.rows.empty() && !selected.columns.empty()) {
        room.columns.erase(room.columns.begin(), std::ranges::find(room.columns, selected.columns.front()));
        room.rows.erase(room.rows.begin(), room.rows.begin() + selected.rows.front());
    }
    // Rows that were picked here and there take the paste in their order.
    if (!std::ranges::equal(selected.rows, std::span(room.rows).first(selected.rows.size()))) {
        std::erase_if(room.rows, [&](int row) { return row <= selected.rows.back(); });
        room.rows.insert(room.rows.begin(), selected.rows.begin(), selected.rows.end());
    }
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QSize selection(static_cast<int>(selected.columns.size()), static_cast<int>(selected.rows.size()));
    return data ? paste(grid.table(), *data, room, selection) : Failure{"the clipboard is empty"};
}

/// A single row takes the values of the one above it.
Result<> fillSelection(const RecordGrid& grid)
{
    CellBlock block = grid.selectedBlock();
    if (block.rows.size() == 1 && block.rows.front() > 0)
        block.rows.insert(block.rows.begin(), block.rows.front() - 1);
    return block.rows.size() > 1 ? fillDown(grid.table(), block) : Failure{"select the rows to fill, from the top one"};
}

Result<> replaceInGrid(RecordGrid& grid)
{
    const CellBlock selected = grid.selectedBlock();
    if (selected.rows.size() * selected.columns.size() > 1)
        replaceWithDialog(&grid, grid.table(), selected, "the selected cells");
    else
        replaceWithDialog(&grid, grid.table(), grid.shownBlock(), "the rows and columns that are shown");
    return Done();
}

} // namespace

void addCellActions(Page& page, RecordGrid& grid)
{
    page.addAction(QString())->setSeparator(true);
    const auto add = [&](const QString& text, const QKeySequence& keys, auto work) {
        return page.addAction(text, keys, &grid, [&grid, work] {
            finishTyping();
            if (const Result<> done = work(grid); !done)
                Q_EMIT grid.refused(sentenceOf(done.error()));
        });
    };
    add("Cut", QKeySequence::Cut, cutSelection);
    add("Copy", QKeySequence::Copy, copySelection);
    add("Paste", QKeySequence::Paste, pasteAtSelection);
    add("Fill down", QKeySequence("Ctrl+D"), fillSelection);
    add("Find and replace…", QKeySequence("Ctrl+H"), replaceInGrid);
}

} // namespace craftwright::editor
