#pragma once

#include "app/editor/records/cells.h"
#include "app/editor/records/record_search.h"

#include <QAbstractTableModel>

namespace craftwright::editor {

/// The records of one kind, a column for each field. As in a spreadsheet, rows are sorted and filtered on request and
/// then stay where they are while they are edited.
class RecordTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The worst Severity of the cell's problems, as an int; for the name, of the whole record's.
    static constexpr int severityRole = Qt::UserRole;
    /// Whether a formula gives the cell's number, or one within it.
    static constexpr int formulaRole = Qt::UserRole + 1;
    using Filter = std::function<bool(const Record&)>;

    RecordTable(Document& document, RecordKind kind, QObject* parent);

    Document& document() const { return m_document; }
    RecordKind kind() const { return m_kind; }
    const Column& columnAt(int column) const { return m_columns.at(static_cast<std::size_t>(column)); }
    GridCell cellAt(const QModelIndex& cell) const;
    RecordRef refAt(int row) const { return m_document.refOf(m_kind, recordAt(row)); }
    /// -1 if it is filtered out.
    int rowOf(const RecordRef& record) const;
    /// -1 if the path is empty or starts with no column's key.
    int columnOf(const FieldPath& field) const;
    /// Returns its position, whether or not it was there before.
    int addExtraColumn(const std::string& key);

    /// Keeps the records that pass the filter, if there is one, and whose cells hold every word. The first search
    /// after an edit finishes in the background.
    void narrow(const QString& words, Filter filter);
    bool isSearching() const { return m_search.isRunning(); }
    /// Puts one typed text into cells, as one step to undo. No text resets them.
    Result<> type(const QModelIndexList& cells, const QString& text);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    const Record& recordAt(int row) const { return *m_rows.at(static_cast<std::size_t>(row)); }

    void startOver();
    void addExtraColumnsOf(const Record& record);
    void resort();
    void refilter();
    void follow(const Change& change);
    void followOne(const RecordChange& step);
    void repaintAll();

    Document& m_document;
    RecordKind m_kind;
    std::vector<Column> m_columns;
    /// Every record, in the order of the last sort.
    std::vector<RecordPtr> m_sorted;
    std::vector<RecordPtr> m_rows;
    QStringList m_words;
    Filter m_filter;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    /// Kept between searches until the next edit.
    std::optional<SearchTexts> m_searchTexts;
    BackgroundTask m_search;
};

/// A refusal that says which cell it is about.
Failure refusalIn(const GridCell& cell, const Failure& cause);

} // namespace craftwright::editor
