#pragma once

#include "app/editor/records/cell_block.h"
#include "app/editor/records/pinned_table.h"

namespace craftwright::editor {

/// A RecordTable with a spreadsheet's keys: typing replaces a cell, Enter commits and moves down, Delete clears.
/// What is typed goes into every selected cell of its column.
class RecordGrid : public PinnedTable {
    Q_OBJECT

public:
    RecordGrid(Document& document, RecordKind kind);

    RecordTable& table() const { return *m_table; }
    std::optional<RecordRef> currentRecord() const;
    /// In the order of the rows.
    std::vector<RecordRef> selectedRecords() const;
    CellBlock selectedBlock() const;
    CellBlock shownBlock() const;
    /// False if the record is filtered out.
    bool select(const RecordRef& record, const FieldPath& field = {});
    /// The choice is remembered.
    void chooseColumn(int column, bool isShown);
    /// Shows the column at that path, and puts the cursor there.
    void goToColumn(const FieldPath& path);

    using QTableView::edit;

Q_SIGNALS:
    void currentRecordChanged();
    /// The current cell cannot be typed in, and needs the form.
    void formRequested(const craftwright::FieldPath& field);
    void deletionRequested();
    /// Why text was not taken; empty once that is past.
    void refused(const QString& reason);

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString settingsKey(int column) const;
    QModelIndexList targetsOf(const QModelIndex& cell) const;
    void chooseColumns();
    void fitColumns();
    void restoreSelection();
    void clearCells();

    RecordTable* m_table;
    /// The columns still suit the project that was open before.
    bool m_needsColumns = true;
    bool m_isSizedByHand = false;
    bool m_isFitting = false;
    /// By column, for one turn of the event loop.
    std::map<int, int> m_textWidths;
    std::optional<RecordRef> m_lastRecord;
    FieldPath m_lastColumn;
    /// Text that was refused, to be handed back for mending.
    std::optional<QString> m_refusedText;
};

} // namespace craftwright::editor
