#include "app/report/sheet.h"

#include "app/charts/pictures.h"
#include "app/charts/wording.h"

namespace craftwright::report {

void Sheet::addPictures(const RecordIndex& names, const QString& folder)
{
    for (Row& row : rows) {
        if (row.record)
            row.picture = charts::pictureFileOf(names, folder, row.record->kind, row.record->id.text()).toStdString();
    }
}

Sheet Sheet::compact() const
{
    Sheet kept = *this;
    for (auto column = std::ssize(columns) - 1; column >= 0 && !rows.empty(); --column) {
        if (std::ranges::any_of(rows, [column](const Row& row) { return !row.cells.begin()[column].text.empty(); }))
            continue;
        kept.columns.erase(kept.columns.begin() + column);
        for (Row& row : kept.rows)
            row.cells.erase(row.cells.begin() + column);
    }
    return kept;
}

Sheet Sheet::first(std::size_t most) const
{
    if (rows.size() <= most)
        return *this;
    return {title + " (" + std::to_string(most) + " of " + std::to_string(rows.size()) + ')',
            columns,
            {rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(most)}};
}

Sheet::Cell amountCell(std::optional<double> amount)
{
    return {amount ? charts::roundedText(*amount) : "", amount};
}

Sheet::Cell timeCell(Seconds time)
{
    return {time.value > 0 ? charts::metricValueText(time.value, MetricUnit::Seconds) : "", time.value};
}

std::string toMarkdown(const Sheet& sheet)
{
    if (sheet.rows.empty())
        return {};
    const Sheet shown = sheet.compact();
    std::string text = "### " + markdownEscaped(shown.title) + "\n\n|";
    std::string rule = "\n|";
    for (const Sheet::Column& column : shown.columns) {
        text += ' ' + markdownEscaped(column.heading) + " |";
        rule += column.content == figures ? "--:|" : "---|";
    }
    text += rule;
    for (const Sheet::Row& row : shown.rows) {
        text += "\n|";
        for (const Sheet::Cell& cell : row.cells)
            text += cell.mood == Mood::Bad ? " **" + markdownEscaped(cell.text) + "** |"
                                           : ' ' + markdownEscaped(cell.text) + " |";
    }
    return text + "\n\n";
}

std::string markdownEscaped(std::string_view text)
{
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>|&~#!$@").find(letter) != std::string_view::npos)
            escaped += '\\';
        escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
    return escaped;
}

} // namespace craftwright::report
