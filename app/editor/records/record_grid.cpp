#include "app/editor/records/record_grid.h"

#include "app/editor/columns/column_choice.h"
#include "app/editor/records/cell_delegate.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTimer>

#include <numeric>
#include <set>

namespace craftwright::editor {

RecordGrid::RecordGrid(Document& document, RecordKind kind) : m_table(new RecordTable(document, kind, this))
{
    auto* delegate = new CellDelegate(*m_table, [this](const QModelIndex& cell) { return targetsOf(cell); }, this);
    setAccessibleName(capitalised(pluralName(kind)));
    setModel(m_table);
    setItemDelegate(delegate);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(31);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(40);
    header->setSortIndicator(0, Qt::AscendingOrder);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    setSortingEnabled(true);

    connect(header, &QHeaderView::sectionResized, this, [this, header] {
        m_isSizedByHand = m_isSizedByHand || (header->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton);
    });
    connect(m_table, &QAbstractItemModel::modelReset, this, &RecordGrid::restoreSelection);
    connect(m_table, &RecordTable::columnsRenewed, this, [this, header] {
        const QSignalBlocker sortedAlready(header);
        header->setSortIndicator(m_table->sortColumn(), header->sortIndicatorOrder());
    });
    connect(m_table, &RecordTable::columnsRenewed, this, [this] {
        m_isSizedByHand = false;
        chooseColumns();
    });
    connect(delegate, &CellDelegate::refused, this, [this](const QString& typed, const QString& reason) {
        m_refusedText = typed;
        Q_EMIT refused(reason);
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        m_lastRecord = currentRecord();
        Q_EMIT refused({});
        // As after an import.
        if (std::ranges::count(change.records, nullptr, &RecordChange::before) > 10)
            chooseColumns();
    });
}

std::optional<RecordRef> RecordGrid::currentRecord() const
{
    return currentIndex().isValid() ? std::optional(m_table->refAt(currentIndex().row())) : std::nullopt;
}

std::vector<RecordRef> RecordGrid::selectedRecords() const
{
    std::vector<RecordRef> records;
    for (const int row : selectedBlock().rows)
        records.push_back(m_table->refAt(row));
    return records;
}

CellBlock RecordGrid::selectedBlock() const
{
    std::set<int> rows;
    std::set<int> columns;
    QItemSelection ranges = selectionModel()->selection();
    if (ranges.isEmpty() && currentIndex().isValid())
        ranges.select(currentIndex(), currentIndex());
    for (const QItemSelectionRange& range : ranges) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(rows.end(), row);
        for (int column = range.left(); column <= range.right(); ++column)
            columns.insert(column);
    }
    CellBlock block{{rows.begin(), rows.end()}, shownBlock().columns};
    std::erase_if(block.columns, [&](int column) { return !columns.contains(column); });
    return block;
}

CellBlock RecordGrid::shownBlock() const
{
    CellBlock block{std::vector<int>(static_cast<std::size_t>(m_table->rowCount()))};
    std::iota(block.rows.begin(), block.rows.end(), 0);
    for (int position = 0; position < m_table->columnCount(); ++position) {
        if (const int column = horizontalHeader()->logicalIndex(position); !isColumnHidden(column))
            block.columns.push_back(column);
    }
    return block;
}

QModelIndexList RecordGrid::targetsOf(const QModelIndex& cell) const
{
    if (cell.column() == 0 || !selectionModel()->isSelected(cell))
        return {cell};
    QModelIndexList cells = selectedIndexes();
    cells.removeIf([&](const QModelIndex& other) { return other.column() != cell.column(); });
    return cells;
}

bool RecordGrid::select(const RecordRef& record, const FieldPath& field)
{
    const int column = m_table->columnOf(field);
    const QModelIndex cell = m_table->index(m_table->rowOf(record), column < 0 || isColumnHidden(column) ? 0 : column);
    if (!cell.isValid())
        return false;
    const bool isInView = viewport()->rect().contains(visualRect(cell).center());
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    if (!isInView)
        scrollTo(cell.siblingAtColumn(0), PositionAtCenter);
    return true;
}

bool RecordGrid::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    const bool opensEditor = (editTriggers() & trigger) && index.flags().testFlag(Qt::ItemIsEditable);
    if (opensEditor && !m_table->cellAt(index).isTypable()) {
        Q_EMIT formRequested(m_table->columnAt(index.column()).path());
        return true;
    }
    return QTableView::edit(index, trigger, event);
}

void RecordGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    const std::optional<QString> refusedText = std::exchange(m_refusedText, std::nullopt);
    const bool isSubmitted = hint != QAbstractItemDelegate::NoHint && hint != QAbstractItemDelegate::RevertModelCache;
    if (auto* line = qobject_cast<QLineEdit*>(editor); line && refusedText && isSubmitted) {
        line->setText(*refusedText);
        line->setModified(true);
        return;
    }
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::RevertModelCache)
        Q_EMIT refused({});
    if (!isSubmitted)
        return;
    // Having changed many rows, one may well want to change them again.
    if (hint == QAbstractItemDelegate::SubmitModelCache && targetsOf(currentIndex()).size() > 1)
        return;
    const CursorAction move = hint == QAbstractItemDelegate::SubmitModelCache ? MoveDown
                              : hint == QAbstractItemDelegate::EditNextItem   ? MoveNext
                                                                              : MovePrevious;
    selectionModel()->setCurrentIndex(moveCursor(move, Qt::NoModifier), QItemSelectionModel::ClearAndSelect);
}

void RecordGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
    if (current.isValid()) {
        m_lastRecord = m_table->refAt(current.row());
        m_lastColumn = m_table->columnAt(current.column()).path();
    }
    Q_EMIT currentRecordChanged();
}

void RecordGrid::keyPressEvent(QKeyEvent* event)
{
    if (state() == EditingState)
        event->accept();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        clearCells();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        edit(currentIndex(), EditKeyPressed, event);
    else
        QTableView::keyPressEvent(event);
}

void RecordGrid::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    if (m_needsColumns)
        chooseColumns();
}

void RecordGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width() && isVisible())
        fitColumns();
}

QString RecordGrid::settingsKey(int column) const
{
    return QString("columns/%1/%2")
        .arg(toQt(listKey(m_table->kind())), toQt(m_table->columnAt(column).path().toString()));
}

void RecordGrid::goToColumn(const FieldPath& path)
{
    const int column = m_table->columnOf(path);
    if (column < 0)
        return;
    chooseColumn(column, true);
    const QModelIndex cell = m_table->index(std::max(currentIndex().row(), 0), column);
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    updateGeometries();
    scrollTo(cell);
    setFocus();
}

void RecordGrid::chooseColumn(int column, bool isShown)
{
    QSettings().setValue(settingsKey(column), isShown);
    setColumnHidden(column, !isShown);
    fitColumns();
}

void RecordGrid::chooseColumns()
{
    m_needsColumns = !isVisible();
    if (m_needsColumns)
        return;
    m_textWidths.clear();
    const QSettings settings;
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const bool isWorthIt =
            isWorthShowing(m_table->document().project(), m_table->kind(), m_table->columnAt(column));
        setColumnHidden(column, !settings.value(settingsKey(column), isWorthIt).toBool());
    }
    fitColumns();
}

/// Each column gets what its text needs, up to a limit that rises until the view is full.
void RecordGrid::fitColumns()
{
    constexpr int lowestLimit = 210;
    if (m_isSizedByHand || m_isFitting)
        return;
    const QScopedValueRollback guard(m_isFitting, true);
    // A page that opens is laid out several times over, and reading the cells is slow.
    if (m_textWidths.empty())
        QTimer::singleShot(0, this, [this] { m_textWidths.clear(); });
    std::map<int, int> needs;
    for (int column = 0; column < m_table->columnCount(); ++column) {
        const QString heading = m_table->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int least = column == 0 || m_table->columnAt(column).type().shape == craftwright::Shape::List ? 120 : 0;
        if (isColumnHidden(column))
            continue;
        if (!m_textWidths.contains(column))
            m_textWidths[column] = sizeHintForColumn(column);
        needs[column] = std::max({m_textWidths[column], fontMetrics().horizontalAdvance(heading) + 32, least});
    }
    // Ingredients are the longest text, and the one that is read most.
    const auto limited = [this](int column, int need, int limit) {
        return std::min(need, m_table->columnAt(column).is("ingredients") ? limit * 3 / 2 : limit);
    };
    const auto widthAt = [&](int limit) {
        int width = 0;
        for (const auto& [column, need] : needs)
            width += limited(column, need, limit);
        return width;
    };
    int limit = lowestLimit;
    while (limit < viewport()->width() && widthAt(limit + 5) <= viewport()->width())
        limit += 5;
    for (const auto& [column, need] : needs)
        setColumnWidth(column, limited(column, need, limit));
}

void RecordGrid::restoreSelection()
{
    const int row = m_lastRecord ? m_table->rowOf(*m_lastRecord) : -1;
    const int column = m_table->columnOf(m_lastColumn);
    selectionModel()->setCurrentIndex(
        m_table->index(std::max(row, 0), row < 0 || column < 0 || isColumnHidden(column) ? 0 : column),
        QItemSelectionModel::ClearAndSelect);
    Q_EMIT currentRecordChanged();
}

void RecordGrid::clearCells()
{
    const QModelIndexList cells = selectedIndexes();
    // The name stands for its record.
    if (std::ranges::count(cells, 0, &QModelIndex::column) > 0)
        Q_EMIT deletionRequested();
    else if (const Result<> done = m_table->type(cells, {}); !done)
        Q_EMIT refused(sentenceOf(done.error()));
}

} // namespace craftwright::editor
