#pragma once

#include "app/editor/records/record_table.h"

#include <QPushButton>

namespace craftwright::editor {

/// Narrows a grid to the records with problems, the drafts, or those with a tag, in a category or in a book.
class FilterButton : public QPushButton {
    Q_OBJECT

public:
    FilterButton(const Document& document, RecordKind kind);

    /// Null for all records.
    const RecordTable::Filter& filter() const { return m_filter; }
    void clear() { choose({}, {}); }

Q_SIGNALS:
    void chosen();

private:
    void fillMenu();
    void offer(QMenu& menu, const QString& text, const RecordTable::Filter& filter);
    void offerTags(const Field& field);
    void choose(const QString& text, RecordTable::Filter filter);

    const Document& m_document;
    RecordKind m_kind;
    RecordTable::Filter m_filter;
};

} // namespace craftwright::editor
