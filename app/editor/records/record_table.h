#pragma once

#include "app/editor/document/document.h"

#include <QAbstractTableModel>

namespace craftwright::editor {

/// The records of one kind, a column for each field. As in a spreadsheet, rows are sorted and filtered on request and
/// then stay where they are while they are edited.
class RecordTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The worst Severity of the cell's problems, as an int; for the name, of the whole record's.
    static constexpr int severityRole = Qt::UserRole;
    using Filter = std::function<bool(const Record&)>;

    RecordTable(Document& document, RecordKind kind, QObject* parent);

    Document& document() const { return m_document; }
    RecordKind kind() const { return m_kind; }
    const Field& fieldAt(int column) const { return *m_columns.at(static_cast<std::size_t>(column)); }
    RecordRef refAt(int row) const { return m_document.refOf(m_kind, recordAt(row)); }
    /// -1 if it is filtered out.
    int rowOf(const RecordRef& record) const;
    /// -1 if the path is empty or starts with no column's key.
    int columnOf(const FieldPath& field) const;

    /// Keeps the records that pass the filter, if there is one, and whose cells hold every word.
    void narrow(const QString& words, Filter filter);
    /// Whether the cell's value can be edited as one line of text.
    bool isTypable(const QModelIndex& cell) const;
    /// Puts typed text into cells, as one step to undo. No text resets a cell.
    Result<> type(const std::vector<std::pair<QModelIndex, QString>>& entries);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    const Record& recordAt(int row) const { return *m_rows.at(static_cast<std::size_t>(row)); }
    /// Its own value, else the inherited one or the sum of its stages, else the default.
    Value effectiveValue(const Record& record, const Field& field) const;
    QString cellText(const Record& record, const Field& field) const;
    QString cellTip(const QModelIndex& cell) const;
    std::vector<const Diagnostic*> problemsAt(const QModelIndex& cell) const;
    bool holdsWords(const Record& record);

    void rebuild();
    void follow(const Change& change);
    void repaintAll();

    Document& m_document;
    RecordKind m_kind;
    std::vector<const Field*> m_columns;
    std::vector<RecordPtr> m_rows;
    QStringList m_words;
    Filter m_filter;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    /// All of a record's text, case folded; kept between searches until the next edit.
    std::unordered_map<const Record*, QString> m_searchTexts;
};

} // namespace craftwright::editor
