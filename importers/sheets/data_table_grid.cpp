#include "engine/model/base/names.h"
#include "engine/storage/json.h"
#include "engine/unreal/text_reader.h"
#include "importers/sheets/grid.h"
#include "importers/sheets/headings.h"

#include <ranges>

namespace craftwright::importers {
namespace {

/// Builds a grid whose columns come as the rows name them.
class ColumnsByName {
public:
    Row header;
    std::size_t cells = 0;

    void put(Row& row, const std::string& name, Value value)
    {
        if (m_columns.insert(name, header.cells.size()))
            header.cells.push_back({name});
        const std::size_t column = *m_columns.find(name);
        cells += std::max(column + 1, row.cells.size()) - row.cells.size();
        if (isFull())
            return;
        row.cells.resize(std::max(column + 1, row.cells.size()));
        row.cells[column].value = std::move(value);
    }

    bool isFull() const { return cells > maxCells || header.cells.size() > maxColumns; }

private:
    NameMap<std::size_t> m_columns;
};

Failure tooManyCells(const Row& row)
{
    return {"a table may have 10 million cells, in 16,384 columns", {}, row.line};
}

Value unwrapped(const Value& value, int depth)
{
    constexpr int deepest = 100;
    if (value.text().starts_with('(') && depth < deepest) {
        // Prose may stand in brackets too.
        const bool isSyntax =
            value.text().find_first_of("=\"") != std::string::npos || value.text().find(' ') == std::string::npos;
        if (const Result<Value> parts = unreal::parseBracketed(value.text()); parts && isSyntax)
            return unwrapped(*parts, depth + 1);
    }
    if (value.isText())
        return value.text() == "None" ? "" : unreal::sourceText(value.text());
    if (const auto tags = unreal::tagsIn(value))
        return unreal::memberNamed(value, "TagName") && !tags->empty() ? Value(tags->front())
                                                                       : Value::List(tags->begin(), tags->end());
    Value plain = value.isList() ? Value(Value::List()) : value.isMap() ? Value(Value::Map()) : value;
    for (const Value& element : value.list())
        plain.editList().push_back(unwrapped(element, depth + 1));
    for (const auto& [key, member] : value.map())
        plain.editMap().push_back({std::string(unreal::authoredName(key)), unwrapped(member, depth + 1)});
    return plain;
}

void putUnfolded(ColumnsByName& columns, Row& row, const std::string& name, const Value& value)
{
    const Meaning meaning = value.isMap() ? headingOf(name).meaning : Meaning::Unknown;
    if (value.map().empty() || namesItems(meaning) || meaning == Meaning::Cost || meaning == Meaning::Stats) {
        columns.put(row, name, value);
        return;
    }
    for (const auto& [key, member] : value.map())
        putUnfolded(columns, row, std::string(name).append(1, '.').append(key), member);
}

/// Unreal writes the row names first, under "---" or no heading. A spreadsheet's user may have moved them.
void bringRowNamesFirst(std::span<Row> rows)
{
    const Row& header = rows.front();
    const Meaning meaning = headingOf(header[0].text()).meaning;
    if (header[0].isBlank() || meaning == Meaning::Id || meaning == Meaning::Name)
        return;
    const std::span<Row> body = rows.subspan(1);
    for (std::size_t column = 1; column < header.cells.size(); ++column) {
        const auto isNamed = [&](const Row& row) { return isComment(row[0].text()) || !row[column].isBlank(); };
        if (header[column].text() != "---" && !(header[column].isBlank() && std::ranges::all_of(body, isNamed)))
            continue;
        for (Row& row : rows) {
            if (column < row.cells.size() && !isComment(row[0].text())) {
                const auto name = row.cells.begin() + static_cast<std::ptrdiff_t>(column);
                std::rotate(row.cells.begin(), name, name + 1);
            }
        }
        return;
    }
}

} // namespace

Result<Grid> parseDataTableJson(std::string_view text)
{
    storage::JsonLines lines;
    Result<Value> rows = storage::parseJson(text, &lines);
    if (!rows)
        return rows.error();
    if (!rows->isList())
        return Failure{rows->find("format")
                           ? "this is a Craftwright project, not a DataTable"
                           : "this is not a DataTable's JSON, which is a list of rows, so it holds no recipes or items",
                       {},
                       lines.line};
    Grid grid{.isDataTable = true};
    ColumnsByName columns;
    for (Value& members : rows->editList()) {
        Row& row =
            grid.rows.emplace_back(Row{static_cast<int>(grid.rows.size() + 2), lines.parts[grid.rows.size()].line});
        if (!members.isMap())
            return Failure{"a row must be an object, not " + members.describe(), {}, row.line};
        columns.put(row, "Name", {});
        for (auto& [key, member] : members.editMap())
            columns.put(row, std::string(unreal::authoredName(key)), std::move(member));
        if (columns.isFull())
            return tooManyCells(row);
    }
    grid.rows.insert(grid.rows.begin(), {1, 1, std::move(columns.header.cells)});
    return grid;
}

Result<> unfoldDataTable(Grid& grid)
{
    const auto header = std::ranges::find_if(grid.rows, [](const Row& row) { return !isComment(row[0].text()); });
    if (header == grid.rows.end() || header->cells.size() < 2)
        return Done();
    bringRowNamesFirst({header, grid.rows.end()});
    ColumnsByName columns;
    std::vector<std::string> names{"---"};
    NameMap<int> uses;
    for (const Cell& cell : header->cells | std::views::drop(1))
        names.push_back(columnKey(std::string(unreal::authoredName(cell.text())), names.size(), uses));
    Row unused;
    for (const std::string& name : names)
        columns.put(unused, name, {});
    for (Row& row : std::ranges::subrange(header + 1, grid.rows.end())) {
        const std::vector<Cell> cells = std::exchange(row.cells, {});
        if (!isComment(cells.front().text()) &&
            !std::ranges::all_of(cells | std::views::drop(names.size()), &Cell::isBlank))
            return Failure{"this row has more cells than the header; put a cell that holds commas in quotes",
                           {},
                           row.line,
                           static_cast<int>(names.size() + 1)};
        for (std::size_t column = 0; column < std::min(cells.size(), names.size()); ++column)
            putUnfolded(columns, row, names[column], unwrapped(cells[column].value, 0));
        if (columns.isFull())
            return tooManyCells(row);
    }
    header->cells = std::move(columns.header.cells);
    return Done();
}

} // namespace craftwright::importers
