#include "engine/model/base/text.h"
#include "importers/sheets/grid.h"
#include "importers/sheets/headings.h"

#include <csv.h>

#include <map>

namespace craftwright::importers {
namespace {

constexpr const char* tooManyCsvCells = "a file may have 10 million cells, in 16,384 columns";

class CsvSplitter {
public:
    explicit CsvSplitter(char separator)
    {
        m_grid.separator = separator;
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_space_func(&m_parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
        csv_set_blk_size(&m_parser, std::size_t{1} << 20);
    }
    ~CsvSplitter() { csv_free(&m_parser); }

    /// Stops at the first fault, or after that many rows.
    std::optional<Failure> split(std::string_view text, std::size_t mostRows)
    {
        while (!text.empty() && m_grid.rows.size() < mostRows) {
            // A quote within a bare cell is text, as in 6" nail, but text after a closing quote would swallow cells.
            csv_set_opts(&m_parser, m_parser.quoted != 0 ? CSV_STRICT | CSV_STRICT_FINI : 0);
            constexpr std::size_t longestPiece = 4096;
            const std::string_view start = text.substr(0, longestPiece);
            const std::string_view piece = start.substr(0, std::max<std::size_t>(start.find_first_of("\"\r\n"), 1));
            const bool endsLine = piece == "\n" || (piece == "\r" && !text.starts_with("\r\n"));
            text.remove_prefix(piece.size());
            if (csv_parse(&m_parser, piece.data(), piece.size(), addCell, nullptr, this) != piece.size())
                return faultHere("text follows a closing quote; write a quote within a quoted cell as two");
            if (m_cells > maxCells || m_row.cells.size() > maxColumns)
                return faultHere(tooManyCsvCells);
            m_line += endsLine ? 1 : 0;
            if (endsLine && m_parser.quoted == 0)
                endRow();
        }
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&m_parser, addCell, nullptr, this) != 0)
            return faultHere("a quote is never closed");
        endRow();
        return std::nullopt;
    }

    Grid& grid() { return m_grid; }

private:
    static void addCell(void* bytes, std::size_t size, void* splitter)
    {
        auto& self = *static_cast<CsvSplitter*>(splitter);
        self.m_row.cells.push_back({std::string_view(static_cast<const char*>(bytes), size)});
        ++self.m_cells;
    }

    Failure faultHere(const char* cause) const
    {
        return {cause, {}, m_row.line, static_cast<int>(m_row.cells.size() + 1)};
    }

    void endRow()
    {
        Row row = std::exchange(m_row, Row{m_row.number + 1, m_line});
        if (!std::ranges::all_of(row.cells, &Cell::isBlank))
            m_grid.rows.push_back(std::move(row));
    }

    csv_parser m_parser{};
    Grid m_grid;
    Row m_row{1, 1};
    int m_line = 1;
    std::size_t m_cells = 0;
};

/// How well the first rows split: by the headings that are recognised, then by the rows that have one width.
std::pair<std::ptrdiff_t, std::size_t> fitOf(std::string_view text, char separator)
{
    constexpr std::size_t sampledRows = 60;
    constexpr std::size_t sampledBytes = std::size_t{1} << 20;
    CsvSplitter splitter(separator);
    splitter.split(text.substr(0, sampledBytes), sampledRows);
    std::ptrdiff_t mostKnown = 0;
    std::map<std::size_t, std::size_t> rowsByWidth{{0, 0}};
    for (const Row& row : splitter.grid().rows) {
        if (row.cells.size() < 2 || isComment(row[0].text()))
            continue;
        ++rowsByWidth[row.cells.size()];
        mostKnown = std::max(mostKnown, std::ranges::count_if(row.cells, [](const Cell& cell) {
                                 return headingOf(cell.text()).meaning != Meaning::Unknown;
                             }));
    }
    return {mostKnown < 2 ? 0 : mostKnown,
            std::ranges::max_element(rowsByWidth, {}, [](const auto& entry) { return entry.second; })->second};
}

char likeliestSeparator(std::string_view text)
{
    return std::ranges::max({',', ';', '\t', '|'}, {}, [&](char each) { return fitOf(text, each); });
}

} // namespace

Result<> checkCsvSize(std::string_view bytes)
{
    if (bytes.size() <= maxCells)
        return Done();
    const char separator = likeliestSeparator(bytes);
    std::size_t cells = 0;
    bool isQuoted = false;
    char last = '\n';
    for (const char c : bytes) {
        isQuoted ^= c == '"';
        const bool endsRow = (c == '\n' || c == '\r') && last != '\n' && last != '\r';
        if (!isQuoted && (c == separator || endsRow) && ++cells > maxCells)
            return Failure{tooManyCsvCells};
        last = c;
    }
    return Done();
}

Result<Grid> parseCsv(std::string_view text)
{
    // Excel's own way to name the separator.
    constexpr std::string_view directive = "sep=";
    const bool isNamed =
        foldCase(text.substr(0, directive.size())) == directive && text.find_first_of("\r\n") == directive.size() + 1;
    const char separator = isNamed ? text[directive.size()] : likeliestSeparator(text);
    CsvSplitter splitter(separator);
    if (const std::optional<Failure> fault = splitter.split(text.substr(isNamed ? directive.size() + 1 : 0), maxCells))
        return *fault;
    return std::move(splitter.grid());
}

} // namespace craftwright::importers
