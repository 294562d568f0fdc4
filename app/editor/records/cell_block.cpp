#include "app/editor/records/cell_block.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/document/typed_edits.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "importers/sheets/grid.h"

#include <QMimeData>
#include <QRegularExpression>

namespace craftwright::editor {
namespace {

using TextRows = std::vector<QStringList>;

/// Keeps the records that were copied, for as long as the clipboard is this editor's.
class CopiedCells : public QMimeData {
public:
    RecordKind kind = RecordKind::Item;
    std::vector<Value> contents;
    /// Their keys.
    std::vector<std::string> columns;
    TextRows texts;
};

/// A spreadsheet would take such text for a formula, were it not for an apostrophe before it.
bool needsApostrophe(const QString& text)
{
    static const QRegularExpression start(R"(^'*[=+\-@])");
    return text.contains(start) && !parseNumber(QString(text).remove('%').toStdString());
}

QString tabbedText(const TextRows& rows)
{
    static const QRegularExpression awkward("[\t\r\n]|^\"|^ | $");
    QString text;
    for (QStringList cells : rows) {
        for (QString& cell : cells) {
            if (needsApostrophe(cell))
                cell.prepend('\'');
            if (cell.contains(awkward))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

Result<TextRows> rowsIn(const QString& text)
{
    const auto grid = importers::parseCsv("sep=\t\n" + text.toStdString());
    if (!grid)
        return Failure{"in row " + std::to_string(grid.error().line - 1) + " of what was copied, " +
                       grid.error().message};
    TextRows rows;
    for (const importers::Row& row : grid->rows) {
        // The first is the line that names the separator.
        rows.resize(static_cast<std::size_t>(row.number - 1));
        for (const importers::Cell& cell : row.cells)
            rows.back().append(toQt(cell.value.text()));
    }
    return rows;
}

/// The edits of one paste.
class Paster {
public:
    Paster(RecordTable& table, const CellBlock& room, const CopiedCells* exact)
        : m_table(table), m_document(table.document()), m_room(room), m_exact(exact), m_typed(m_document)
    {
    }

    Result<> run(const TextRows& rows, QSize size)
    {
        const std::size_t width = widthOf(rows);
        for (std::size_t row = 0; std::cmp_less(row, size.height()); ++row) {
            const QStringList& texts = rows[row % rows.size()];
            const bool isNew = row >= m_room.rows.size();
            if (isNew && texts.join("").trimmed().isEmpty())
                continue;
            const RecordPtr added = isNew ? newRecord(texts) : nullptr;
            for (std::size_t column = 0; std::cmp_less(column, size.width()); ++column) {
                const int position = m_room.columns[column];
                const GridCell cell = added ? GridCell{m_document, m_table.kind(), *added, m_table.columnAt(position)}
                                            : m_table.cellAt(m_table.index(m_room.rows[row], position));
                const QString text = texts.value(static_cast<qsizetype>(column % width));
                if (auto done = put(cell, text, row % rows.size(), column % width); !done)
                    return Failure{"nothing was pasted. " + refusalIn(cell, done.error()).message};
            }
        }
        std::ranges::move(m_typed.take(), std::back_inserter(m_additions));
        const auto cells = static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height());
        return m_document.apply("paste " + counted(cells, "cell"), m_additions);
    }

    static std::size_t widthOf(const TextRows& rows)
    {
        return static_cast<std::size_t>(std::ranges::max(rows, {}, &QStringList::size).size());
    }

private:
    RecordPtr newRecord(const QStringList& texts)
    {
        const auto textOf = [&](std::string_view key) {
            const auto column = std::ranges::find(m_room.columns, m_table.columnOf(key));
            return column == m_room.columns.end() ? std::string()
                                                  : texts.value(column - m_room.columns.begin()).toStdString();
        };
        const std::string wanted = textOf("id");
        const RecordIndex& index = m_document.index();
        const bool isFree = isValidId(wanted) && !index.find(m_table.kind(), wanted) && !m_ids.find(wanted);
        const std::string id = isFree ? wanted : freeId(index, m_table.kind(), textOf("name"), m_ids).text();
        m_ids.insert(id, true);
        m_additions.emplace_back(InsertRecord{m_table.kind(), Value::Map{{"id", id}}});
        return makeRecord(m_table.kind(), Value::Map{{"id", id}});
    }

    Result<> put(const GridCell& cell, const QString& text, std::size_t row, std::size_t column)
    {
        const bool isNew = m_ids.find(cell.record.id.text()) != nullptr;
        if (cell.column.is("id") && !isNew && RecordId(text.toStdString()) != cell.record.id)
            return Failure{"the pasted row has another id, " + inQuotes(text.toStdString())};
        if (!cell.isWritable())
            return Done();
        if (m_exact && m_exact->kind == cell.kind && m_exact->columns[column] == cell.column.key() &&
            !cell.column.is("name")) {
            m_typed.copy(cell.ref(), cell.content(), cell.column.path(), m_exact->contents[row]);
            return Done();
        }
        const bool isGuarded = text.startsWith('\'') && needsApostrophe(text);
        std::string typed = (isGuarded ? text.mid(1) : text).toStdString();
        // A block that comes back from a spreadsheet must not untie formulas, or spell out defaults.
        if (typed == cell.copiedText().toStdString() && !(isNew && cell.column.is("name")))
            return Done();
        if (!cell.isTypable() && cell.column.type().shape != Shape::Text && !typed.empty())
            return Failure{"it has too many parts to be text; copy it from this grid, or edit it in the form"};
        if (cell.column.isNumeric() && typed.starts_with('+'))
            typed.erase(0, 1);
        if (const auto number = parseText(cell.column.type(), typed, {}, m_document.vocabulary());
            number && number->isNumber() && *number == cell.effectiveValue())
            return Done();
        if (cell.column.type().shape == Shape::Any && arithmeticIn(typed))
            typed = '"' + typed + '"';
        return m_typed.type(cell.ref(), cell.content(), cell.column.path(), typed);
    }

    RecordTable& m_table;
    Document& m_document;
    const CellBlock& m_room;
    const CopiedCells* m_exact;
    TypedEdits m_typed;
    std::vector<Edit> m_additions;
    NameMap<bool> m_ids;
};

} // namespace

QMimeData* copyOf(const RecordTable& table, const CellBlock& block)
{
    auto* copied = new CopiedCells;
    copied->kind = table.kind();
    for (const int column : block.columns)
        copied->columns.push_back(table.columnAt(column).key());
    for (const int row : block.rows) {
        copied->contents.push_back(table.cellAt(table.index(row, 0)).content());
        QStringList& texts = copied->texts.emplace_back();
        for (const int column : block.columns)
            texts.append(table.cellAt(table.index(row, column)).copiedText());
    }
    copied->setText(tabbedText(copied->texts));
    return copied;
}

Result<> paste(RecordTable& table, const QMimeData& data, const CellBlock& room, QSize selection)
{
    const auto* exact = dynamic_cast<const CopiedCells*>(&data);
    Result<TextRows> rows = exact ? exact->texts : rowsIn(data.text());
    if (!rows)
        return rows.error();
    const auto isHeading = [&](const QString& text, int column) {
        return text.trimmed().compare(toQt(headingOf(table.columnAt(column))), Qt::CaseInsensitive) == 0;
    };
    if (rows->size() > 1 && rows->front().size() > 1 &&
        std::cmp_less_equal(rows->front().size(), room.columns.size()) && !exact &&
        std::equal(rows->front().begin(), rows->front().end(), room.columns.begin(), isHeading))
        rows->erase(rows->begin());
    if (rows->empty())
        return Failure{"the clipboard holds no cells"};
    QSize size(static_cast<int>(Paster::widthOf(*rows)), static_cast<int>(rows->size()));
    if (std::cmp_greater(size.width(), room.columns.size())) {
        return Failure{"nothing was pasted: it has " + countedText(Paster::widthOf(*rows), "column") +
                       ", and from here on there is room for " + std::to_string(room.columns.size())};
    }
    if (selection.width() % size.width() == 0 && selection.height() % size.height() == 0)
        size = size.expandedTo(selection);
    return Paster(table, room, exact).run(*rows, size);
}

Result<> fillDown(RecordTable& table, const CellBlock& block)
{
    TypedEdits typed(table.document());
    const Value source = table.cellAt(table.index(block.rows.front(), 0)).content();
    for (const int row : std::span(block.rows).subspan(1)) {
        for (const int column : block.columns) {
            if (const GridCell cell = table.cellAt(table.index(row, column)); cell.isWritable())
                typed.copy(cell.ref(), cell.content(), cell.column.path(), source);
        }
    }
    return table.document().apply("fill down " + counted(block.rows.size() - 1, "row"), typed.take());
}

} // namespace craftwright::editor
