#include "app/cli/table.h"

#include "engine/model/text.h"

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
    : m_rows{std::move(headings)}, m_textColumns(textColumns)
{
}

void Table::add(std::vector<std::string> cells)
{
    // Users' text must not break the row, or steer the terminal.
    for (std::string& cell : cells)
        std::ranges::replace_if(cell, [](unsigned char c) { return c < ' '; }, ' ');
    cells.resize(m_rows.front().size());
    m_rows.push_back(std::move(cells));
}

std::string Table::toString() const
{
    std::vector<std::size_t> widths(m_rows.front().size());
    for (const auto& row : m_rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], charactersIn(row[column]));
    }
    std::string text;
    for (const auto& row : m_rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - charactersIn(row[column]), ' ');
            line += (column < m_textColumns ? row[column] + padding : padding + row[column]) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string roundedText(double number)
{
    return std::abs(number) >= 1000 ? formatNumber(std::round(number))
                                    : formatNumber(parseNumber(fmt::format("{:.4g}", number)).value_or(0));
}

} // namespace craftwright::cli
