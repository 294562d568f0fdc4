#include "importers/sheets/tables.h"

#include "importers/sheets/numbers.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>
#include <set>

namespace craftwright::importers {
namespace {

/// From `first` up to but not including `end`.
struct ColumnSpan {
    std::size_t first = 0;
    std::size_t end = 0;

    auto all() const { return std::views::iota(first, end); }
    std::ptrdiff_t count(const auto& test) const
    {
        return static_cast<std::ptrdiff_t>(std::ranges::count_if(all(), test));
    }
};

using RowList = std::vector<const Row*>;

class TableFinder {
public:
    TableFinder(const Grid& grid, const NameMap<bool>& isMapped) : m_grid(grid), m_isMapped(isMapped) {}

    std::vector<SheetTable> find()
    {
        RowList rows;
        RowList comments;
        std::size_t width = 0;
        for (const Row& row : m_grid.rows) {
            const auto first = std::ranges::find_if_not(row.cells, &Cell::isBlank);
            if (first == row.cells.end())
                continue;
            const bool isLoneMark = first->text() == "#" && filled(row, {0, row.cells.size()}) == 1;
            (isLoneMark || (isComment(first->text()) &&
                            !isHeader(row, {0, row.cells.size()},
                                      rows.empty() && first->text().find(' ') == std::string::npos))
                 ? comments
                 : rows)
                .push_back(&row);
            width = std::max(width, row.cells.size());
        }
        for (const ColumnSpan block : m_grid.isDataTable ? std::vector<ColumnSpan>{{0, width}} : blocksOf(rows, width))
            findStacked(within(rows, block), block);
        if (!m_tables.empty())
            m_tables.front().passedOver.insert(m_tables.front().passedOver.end(), comments.begin(), comments.end());
        return std::move(m_tables);
    }

private:
    static std::ptrdiff_t filled(const Row& row, ColumnSpan span)
    {
        span.end = std::clamp(row.cells.size(), span.first, span.end);
        return span.count([&](std::size_t column) { return !row[column].isBlank(); });
    }

    static RowList within(RowList rows, ColumnSpan span)
    {
        std::erase_if(rows, [&](const Row* row) { return filled(*row, span) == 0; });
        return rows;
    }

    std::ptrdiff_t known(const Row& row, ColumnSpan span) const
    {
        return span.count([&](std::size_t column) {
            const std::string text = row[column].text();
            return !text.empty() && (m_isMapped.find(text) || headingOf(text).meaning != Meaning::Unknown);
        });
    }

    static bool hasNumbers(const Row& row, ColumnSpan span)
    {
        return std::ranges::any_of(span.all(), [&](std::size_t column) { return looksNumeric(row[column]); });
    }

    /// Beyond doubt.
    bool isHeader(const Row& row, ColumnSpan span, bool isPossible = true) const
    {
        if (!isPossible || hasNumbers(row, span))
            return false;
        const std::ptrdiff_t recognised = known(row, span);
        const Meaning first = headingOf(row[span.first].text()).meaning;
        return recognised >= 2 &&
               (recognised * 3 >= filled(row, span) * 2 || first == Meaning::Id || first == Meaning::Name);
    }

    /// The row, among the first, that has the most words and the most of them known.
    RowList::const_iterator headerIn(const RowList& rows, ColumnSpan span) const
    {
        constexpr std::ptrdiff_t searched = 40;
        auto best = rows.begin();
        std::ptrdiff_t bestScore = 0;
        for (auto row = rows.begin(); !m_grid.isDataTable && row != rows.end() && row - rows.begin() < searched;
             ++row) {
            const bool isData = hasNumbers(**row, span);
            const bool isLikely = bestScore > 0 && known(**best, span) >= 2;
            if (isLikely && isData && filled(**best, span) >= filled(**row, span) && filled(**best, span) > 2)
                break;
            const std::ptrdiff_t score = (isData ? 0 : filled(**row, span)) + 2 * known(**row, span);
            // Headings that follow a table's rows start another table.
            if (score > bestScore && !(row - best > 1 && isLikely && filled(**best, span) * 2 > filled(**row, span)))
                std::tie(best, bestScore) = std::pair(row, score);
        }
        return best;
    }

    /// Splits at the columns that are empty from the header down, where what follows has names of its own.
    std::vector<ColumnSpan> blocksOf(const RowList& rows, std::size_t width) const
    {
        std::vector<bool> isUsed(width + 1);
        for (const Row* row : std::ranges::subrange(headerIn(rows, {0, width}), rows.end())) {
            for (std::size_t column = 0; column < row->cells.size(); ++column)
                isUsed[column] = isUsed[column] || !row->cells[column].isBlank();
        }
        std::vector<ColumnSpan> blocks;
        for (ColumnSpan run; run.end < width; run.first = ++run.end) {
            while (isUsed[run.end])
                ++run.end;
            if (run.end == run.first)
                continue;
            if (blocks.empty() || startsTable(within(rows, run), run))
                blocks.push_back(run);
            blocks.back().end = run.end;
        }
        return blocks;
    }

    bool startsTable(const RowList& rows, ColumnSpan span) const
    {
        const Row& header = **headerIn(rows, span);
        const Heading first = headingOf(header[span.first].text());
        const bool isKey =
            first.meaning == Meaning::Id || first.meaning == Meaning::Name || first.meaning == Meaning::Item;
        const bool isPair =
            first.meaning == Meaning::Item && headingOf(header[span.first + 1].text()).meaning == Meaning::Count;
        const bool isOwnWord = first.meaning == Meaning::Unknown && rows.back() != &header &&
                               filled(header, span) >= 3 && !looksNumeric((*rows.back())[span.first]);
        return !first.number && ((isKey && !isPair) || isOwnWord);
    }

    void findStacked(const RowList& rows, ColumnSpan span)
    {
        if (rows.empty())
            return;
        const auto header = headerIn(rows, span);
        start(**header, span, RowList(rows.begin(), header));
        for (auto row = header + 1; row != rows.end(); ++row) {
            SheetTable& table = m_tables.back();
            const Row& before = **(row - 1);
            const bool followsTitle = !table.rows.empty() && table.rows.back() == &before &&
                                      filled(before, span) == 1 && before.number > (*(row - 2))->number + 1;
            const bool isRepeat = std::ranges::all_of(span.all(), [&](std::size_t column) {
                return equalIgnoringCase((**row)[column].text(), (*table.header)[column].text());
            });
            if (isRepeat ||
                isHeader(**row, span, !m_grid.isDataTable && (followsTitle || (*row)->number > before.number + 1))) {
                table.rows.resize(table.rows.size() - (followsTitle ? 1 : 0));
                const RowList titles = followsTitle ? RowList{&before} : RowList();
                if (isRepeat) {
                    table.passedOver.insert(table.passedOver.end(), titles.begin(), titles.end());
                    table.passedOver.push_back(*row);
                } else {
                    nameColumns(table, span);
                    start(**row, span, titles);
                }
            } else {
                table.rows.push_back(*row);
            }
        }
        nameColumns(m_tables.back(), span);
    }

    void start(const Row& header, ColumnSpan span, const RowList& above)
    {
        SheetTable& table = m_tables.emplace_back(SheetTable{.grid = &m_grid, .header = &header, .passedOver = above});
        for (const std::size_t column : span.all()) {
            if (table.title.empty() && !above.empty())
                table.title = (*above.back())[column].text();
        }
    }

    /// Totals; and from a thin row with a figure in place of a name on, unless full rows follow it.
    static void splitOffFooters(SheetTable& table, ColumnSpan span)
    {
        const auto isTotal = [&](const Row* row) {
            static const QRegularExpression word(R"(\A(grand |sub-?)?(totals?|sum|summe|average):?\z)",
                                                 QRegularExpression::CaseInsensitiveOption);
            return !table.grid->isDataTable && span.count([&](std::size_t column) {
                return word.match(QString::fromStdString((*row)[column].text())).hasMatch();
            }) == 1 &&
                   span.count([&](std::size_t column) { return looksNumeric((*row)[column]); }) + 1 ==
                       filled(*row, span);
        };
        std::erase_if(table.rows, [&](const Row* row) { return isTotal(row) && table.footers.emplace_back(row); });
        const auto isFigure = [&](const Row* row) { return looksNumeric((*row)[span.first]); };
        if (table.grid->isDataTable || table.rows.size() < 3 ||
            std::ranges::count_if(table.rows, isFigure) * 4 > std::ssize(table.rows))
            return;
        const std::ptrdiff_t usual = filled(*table.rows[table.rows.size() / 3], span);
        auto first = table.rows.end();
        for (auto row = table.rows.end() - 1; row != table.rows.begin() && filled(**row, span) * 3 < usual * 2; --row)
            first = isFigure(*row) ? row : first;
        table.footers.insert(table.footers.end(), first, table.rows.end());
        table.rows.erase(first, table.rows.end());
    }

    static void nameColumns(SheetTable& table, ColumnSpan span)
    {
        splitOffFooters(table, span);
        NameMap<int> uses;
        for (const std::size_t column : span.all()) {
            const std::string text = (*table.header)[column].text();
            // Past the end of a CSV file's header there are no columns, only cells that were split by mistake.
            if ((table.grid->separator != 0 && column >= table.header->cells.size()) ||
                (text.empty() &&
                 std::ranges::all_of(table.rows, [&](const Row* row) { return (*row)[column].isBlank(); })))
                continue;
            table.columns.push_back(
                {column, columnKey(text, column, uses),
                 headingOf(text.starts_with('#') && isComment(text) && table.columns.empty() ? text.substr(1) : text)});
        }
    }

    const Grid& m_grid;
    const NameMap<bool>& m_isMapped;
    std::vector<SheetTable> m_tables;
};

} // namespace

std::string SheetTable::source() const
{
    return grid->sheet.empty() ? QFileInfo(QString::fromStdString(grid->file)).fileName().toStdString() : grid->sheet;
}

std::string SheetTable::label() const
{
    const std::size_t column = columns.empty() ? 0 : columns.front().index;
    return source() + (column == 0 && header->number == 1
                           ? ""
                           : ", from " + columnLetters(column) + std::to_string(header->number));
}

std::vector<const SheetColumn*> SheetTable::columnsAs(Role role) const
{
    std::vector<const SheetColumn*> found;
    for (const SheetColumn& column : columns) {
        if (column.is(role))
            found.push_back(&column);
    }
    return found;
}

std::vector<SheetTable> findTables(const Grid& grid, const NameMap<bool>& isMapped)
{
    std::vector<SheetTable> tables = TableFinder(grid, isMapped).find();
    std::erase_if(tables, [](const SheetTable& table) { return table.columns.empty(); });
    return tables;
}

} // namespace craftwright::importers
