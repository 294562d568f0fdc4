#pragma once

#include <QTableView>

namespace craftwright::editor {

/// A table that moves like a spreadsheet: its first column stays in view, and Ctrl with an arrow goes to the edge of
/// the filled cells.
class PinnedTable : public QTableView {
    Q_OBJECT

public:
    PinnedTable();

    void setModel(QAbstractItemModel* model) override;
    QModelIndex indexAt(const QPoint& pixel) const override;
    QRect visualRect(const QModelIndex& cell) const override;
    void scrollTo(const QModelIndex& cell, ScrollHint hint = EnsureVisible) override;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& cell, const QEvent* event) const override;
    void setSelection(const QRect& pixels, QItemSelectionModel::SelectionFlags command) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void updateGeometries() override;

private:
    /// In pixels; 0 while the column is in its own place.
    int pinnedWidth() const;
    /// The next cell that is not hidden; invalid at the table's edge.
    QModelIndex neighbourOf(const QModelIndex& cell, QPoint direction) const;
    void placeHeading();

    QHeaderView* m_heading;
};

} // namespace craftwright::editor
