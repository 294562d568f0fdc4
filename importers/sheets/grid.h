// The cells of a CSV file, of one sheet of a workbook, or of a DataTable, before anything is known of their meaning.
#pragma once

#include "engine/model/base/names.h"
#include "engine/model/base/result.h"
#include "engine/model/base/value.h"

#include <QString>

namespace craftwright::importers {

/// In one file, counting the empty ones before a row's last.
inline constexpr std::size_t maxCells = 10'000'000;
inline constexpr std::size_t maxColumns = 16'384;

struct Cell {
    enum class Kind {
        Plain,
        /// A number that the sheet shows as a percentage.
        Percent,
        // What no field can take. The value is the text that the sheet shows.
        Date,
        HoursAndMinutes,
        Error,
        Uncalculated,
    };

    /// Text as it was typed, unless the file gives a type.
    Value value;
    Kind kind = Kind::Plain;

    bool isBlank() const;
    /// On one line, without spaces at its ends.
    std::string text() const;
};

struct Row {
    /// As a spreadsheet counts, from 1.
    int number = 0;
    /// In the file. Cells with line breaks make it run ahead of the number.
    int line = 0;
    std::vector<Cell> cells;
    /// In a workbook, by hand or by a filter.
    bool isHidden = false;

    /// Blank past the row's end.
    const Cell& operator[](std::size_t column) const;
};

struct Grid {
    std::string file;
    /// In a workbook.
    std::string sheet;
    /// In a CSV file.
    char separator = 0;
    bool isHidden = false;
    /// Its first column holds row names, and its cells are in Unreal's syntax.
    bool isDataTable = false;
    /// Without the blank ones.
    std::vector<Row> rows;
};

/// "A", "AB"
std::string columnLetters(std::size_t column);
/// A heading, or "Column C" for a blank one, made unique among those that `uses` has counted: "Qty (2)".
std::string columnKey(const std::string& heading, std::size_t column, NameMap<int>& uses);
/// "#N/A", "#REF!"
bool isSheetError(std::string_view text);
/// Without the spaces at its ends, those that do not break or have no width included.
std::string stripped(std::string_view text);

/// UTF-8, or what a byte order mark says, unless an encoding is named.
Result<std::string> decodedText(std::string_view bytes, const std::string& encoding);
/// Refuses most files of too many cells before time and memory go into decoding them. parseCsv refuses the rest.
Result<> checkCsvSize(std::string_view bytes);
/// Finds the separator by itself.
Result<Grid> parseCsv(std::string_view text);
/// A grid for each sheet. Formulas give the value that the file holds for them.
Result<std::vector<Grid>> parseXlsx(std::string_view bytes);
Result<Grid> parseDataTableJson(std::string_view text);
/// Turns a studio's DataTable into plain cells: a column for each member of a struct, lists as lists, texts unwrapped.
Result<> unfoldDataTable(Grid& grid);

} // namespace craftwright::importers
