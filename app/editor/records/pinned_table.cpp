#include "app/editor/records/pinned_table.h"

#include "app/editor/style/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace craftwright::editor {

PinnedTable::PinnedTable() : m_heading(new QHeaderView(Qt::Horizontal, this))
{
    m_heading->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_heading->setSectionResizeMode(QHeaderView::Fixed);
    m_heading->setSectionsClickable(true);
    m_heading->hide();
    connect(m_heading, &QHeaderView::sectionClicked, this, [this] {
        const QHeaderView* header = horizontalHeader();
        const bool turns = header->sortIndicatorSection() == 0 && header->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(0, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    connect(horizontalHeader(), &QHeaderView::sectionMoved, this, [this] {
        if (const int place = horizontalHeader()->visualIndex(0); place > 0)
            horizontalHeader()->moveSection(place, 0);
    });
}

void PinnedTable::setModel(QAbstractItemModel* model)
{
    QTableView::setModel(model);
    m_heading->setModel(model);
}

QModelIndex PinnedTable::indexAt(const QPoint& pixel) const
{
    return pixel.x() >= 0 && pixel.x() < pinnedWidth() ? model()->index(rowAt(pixel.y()), 0)
                                                       : QTableView::indexAt(pixel);
}

QRect PinnedTable::visualRect(const QModelIndex& cell) const
{
    return QTableView::visualRect(cell).translated(cell.column() == 0 && pinnedWidth() > 0 ? horizontalOffset() : 0, 0);
}

void PinnedTable::scrollTo(const QModelIndex& cell, ScrollHint hint)
{
    QScrollBar* across = horizontalScrollBar();
    const int before = across->value();
    QTableView::scrollTo(cell, hint);
    if (cell.column() == 0)
        across->setValue(before);
    else if (cell.isValid())
        across->setValue(across->value() - std::max(0, pinnedWidth() - columnViewportPosition(cell.column())));
}

QModelIndex PinnedTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QPoint direction(int{action == MoveRight} - int{action == MoveLeft},
                           int{action == MoveDown} - int{action == MoveUp});
    QModelIndex cell = neighbourOf(currentIndex(), direction);
    if (!modifiers.testFlag(Qt::ControlModifier) || direction.isNull() || !cell.isValid())
        return QTableView::moveCursor(action, modifiers);
    const auto isFilled = [](const QModelIndex& each) {
        return !each.data().toString().isEmpty() || each.data(Qt::CheckStateRole).isValid();
    };
    // Within a run of filled cells it goes to the last of them, and from anywhere else to the start of the next run.
    const bool isInRun = isFilled(currentIndex()) && isFilled(cell);
    for (QModelIndex next = neighbourOf(cell, direction);
         next.isValid() && (isInRun ? isFilled(next) : !isFilled(cell)); next = neighbourOf(cell, direction))
        cell = next;
    return cell;
}

/// Qt spans the selection between two pixels, of which one may lie beneath the pinned column.
QItemSelectionModel::SelectionFlags PinnedTable::selectionCommand(const QModelIndex& cell, const QEvent* event) const
{
    // With Ctrl, Qt would move the cursor and leave the selection behind.
    const auto* press = dynamic_cast<const QKeyEvent*>(event);
    if (!press || !press->modifiers().testFlag(Qt::ControlModifier) || press->key() < Qt::Key_Left ||
        press->key() > Qt::Key_Down)
        return QTableView::selectionCommand(cell, event);
    return press->modifiers().testFlag(Qt::ShiftModifier) ? QItemSelectionModel::SelectCurrent
                                                          : QItemSelectionModel::ClearAndSelect;
}

void PinnedTable::setSelection(const QRect& pixels, QItemSelectionModel::SelectionFlags command)
{
    const auto cellAt = [this](QPoint pixel) {
        const QModelIndex own = QTableView::indexAt(pixel);
        return own.isValid() && pixel == visualRect(own).center() ? own : indexAt(pixel);
    };
    const QModelIndex from = cellAt(pixels.topLeft());
    const QModelIndex to = cellAt(pixels.bottomRight());
    if (pinnedWidth() == 0 || !from.isValid() || !to.isValid()) {
        QTableView::setSelection(pixels, command);
        return;
    }
    const auto [left, right] =
        std::minmax({horizontalHeader()->visualIndex(from.column()), horizontalHeader()->visualIndex(to.column())});
    QItemSelection block;
    for (int place = left; place <= right; ++place) {
        const int column = horizontalHeader()->logicalIndex(place);
        block.select(model()->index(std::min(from.row(), to.row()), column),
                     model()->index(std::max(from.row(), to.row()), column));
    }
    selectionModel()->select(block, command);
}

void PinnedTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    const int width = pinnedWidth();
    if (width == 0)
        return;
    QPainter painter(viewport());
    painter.fillRect(0, 0, width, viewport()->height(), theme().surface);
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int row = rowAt(0); row >= 0 && row < model()->rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row) {
        const QModelIndex cell = model()->index(row, 0);
        option.rect = visualRect(cell);
        option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(cell));
        option.state.setFlag(QStyle::State_HasFocus, hasFocus() && cell == currentIndex());
        itemDelegate()->paint(&painter, option, cell);
        painter.fillRect(0, option.rect.bottom() + 1, width, 1, theme().line);
    }
    painter.fillRect(width - 1, 0, 1, viewport()->height(), theme().border);
}

void PinnedTable::scrollContentsBy(int across, int down)
{
    QTableView::scrollContentsBy(across, down);
    if (across == 0)
        return;
    placeHeading();
    updateEditorGeometries();
    viewport()->update();
}

void PinnedTable::updateGeometries()
{
    QTableView::updateGeometries();
    placeHeading();
}

/// A column that would leave no room for the others scrolls with them.
int PinnedTable::pinnedWidth() const
{
    return horizontalOffset() > 0 && columnWidth(0) < viewport()->width() * 2 / 3 ? columnWidth(0) : 0;
}

QModelIndex PinnedTable::neighbourOf(const QModelIndex& cell, QPoint direction) const
{
    int place = horizontalHeader()->visualIndex(cell.column()) + direction.x();
    while (direction.x() != 0 && place >= 0 && place < model()->columnCount() &&
           isColumnHidden(horizontalHeader()->logicalIndex(place)))
        place += direction.x();
    return cell.sibling(cell.row() + direction.y(), horizontalHeader()->logicalIndex(place));
}

void PinnedTable::placeHeading()
{
    const int width = pinnedWidth();
    m_heading->setVisible(width > 0);
    m_heading->resizeSection(0, width);
    m_heading->setGeometry({horizontalHeader()->pos(), QSize(width, horizontalHeader()->height())});
    m_heading->raise();
}

} // namespace craftwright::editor
