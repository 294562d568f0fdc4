#include "app/cli/table.h"

#include "engine/model/base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace craftwright::cli {
namespace {

std::size_t charactersIn(const std::string& text)
{
    return static_cast<std::size_t>(std::ranges::count_if(text, [](unsigned char c) { return (c & 0xC0U) != 0x80U; }));
}

} // namespace

Table::Table(std::vector<std::string> headings, std::size_t textColumns)
    : m_rows{std::move(headings)}, m_isText(textColumns, true)
{
    m_isText.resize(m_rows.front().size());
}

Table::Table(const report::Sheet& sheet) : m_rows(1)
{
    for (const report::Sheet::Column& column : sheet.columns) {
        m_rows.front().push_back(printable(column.heading));
        m_isText.push_back(column.content != report::figures);
    }
    for (const report::Sheet::Row& row : sheet.rows) {
        std::vector<std::string> cells;
        std::ranges::transform(row.cells, std::back_inserter(cells), &report::Sheet::Cell::text);
        add(std::move(cells));
    }
}

void Table::add(std::vector<std::string> cells)
{
    for (std::string& cell : cells)
        cell = printable(std::move(cell));
    cells.resize(m_rows.front().size());
    m_rows.push_back(std::move(cells));
}

std::string Table::toString() const
{
    std::vector<std::size_t> widths(m_rows.front().size());
    for (const auto& row : std::span(m_rows).subspan(1)) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (!row[column].empty())
                widths[column] = std::max({widths[column], charactersIn(row[column]), charactersIn(m_rows[0][column])});
        }
    }
    std::string text;
    for (const auto& row : m_rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (widths[column] == 0)
                continue;
            const std::string padding(widths[column] - charactersIn(row[column]), ' ');
            line += (m_isText[column] ? row[column] + padding : padding + row[column]) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string tableText(const Table& table)
{
    return table.empty() ? "" : '\n' + table.toString();
}

std::string sheetText(const report::Sheet& sheet)
{
    return tableText(Table(sheet));
}

const RecordIndex& idsOnly()
{
    static const RecordIndex none{Project()};
    return none;
}

std::string roundedText(double number)
{
    return std::abs(number) >= 1000 ? formatNumber(std::round(number))
                                    : formatNumber(parseNumber(fmt::format("{:.4g}", number)).value_or(0));
}

std::string percentText(double share)
{
    const double percent = std::round(share * 1000) / 10;
    if (percent == 0 && share > 0)
        return "<0.1%";
    return percent == 100 && share < 1 ? ">99.9%" : formatNumber(percent) + '%';
}

std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

} // namespace craftwright::cli
