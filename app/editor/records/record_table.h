#pragma once

#include "app/editor/records/cells.h"
#include "app/editor/records/record_search.h"
#include "app/report/query.h"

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
    /// Of the name: the file of the record's picture.
    static constexpr int pictureRole = Qt::UserRole + 2;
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
    const std::vector<Column>& columns() const { return m_columns; }
    const std::vector<RecordPtr>& rows() const { return m_rows; }
    /// Gives a stat a column, though no item may have it yet.
    void addStatColumn(const std::string& stat);
    /// Works the columns out anew, without those of `extra` that have no value left.
    void renewColumns();

    /// Keeps the records that pass the filter, if there is one, and the query: they pass its comparisons, and their
    /// cells hold every word. The first search for words after an edit finishes in the background. A faulty query keeps
    /// all.
    Result<> narrow(const QString& query, Filter filter);
    const report::Query& query() const { return m_query; }
    bool isNarrowedBeyondComparisons() const { return m_filter || !m_words.isEmpty(); }
    int sortColumn() const { return m_sortColumn; }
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

Q_SIGNALS:
    /// After the reset of the model that came with it.
    void columnsRenewed();

private:
    const Record& recordAt(int row) const { return *m_rows.at(static_cast<std::size_t>(row)); }

    void startOver();
    bool lacksColumnFor(const Record& record) const;
    Result<> readQuery();
    void resort();
    void refilter();
    void follow(const Change& change);
    void followOne(const RecordChange& step);
    void repaintAll();

    Document& m_document;
    RecordKind m_kind;
    /// Keeps alive the fields of the columns.
    Schema m_schema;
    std::vector<Column> m_columns;
    NameMap<bool> m_columnKeys;
    std::vector<std::string> m_addedStats;
    /// Every record, in the order of the last sort.
    std::vector<RecordPtr> m_sorted;
    std::vector<RecordPtr> m_rows;
    QString m_queryText;
    report::Query m_query;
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
