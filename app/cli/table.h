// Text for people to read in a terminal.
#pragma once

#include "app/report/sheet.h"
#include "engine/model/records/project.h"

#include <string>
#include <vector>

namespace craftwright::cli {

class Table {
public:
    /// The first `textColumns` are aligned left, and the others, which hold numbers, right.
    Table(std::vector<std::string> headings, std::size_t textColumns);

    explicit Table(const report::Sheet& sheet);

    void add(std::vector<std::string> cells);
    bool empty() const { return m_rows.size() == 1; }
    /// Leaves out columns in which every cell is empty.
    std::string toString() const;

private:
    std::vector<std::vector<std::string>> m_rows;
    std::vector<bool> m_isText;
};

// After an empty line; nothing without rows.
std::string tableText(const Table& table);
std::string sheetText(const report::Sheet& sheet);
/// Knows no names, so that sheets show the ids and paths which commands take.
const RecordIndex& idsOnly();

/// About four significant digits, but every whole one.
std::string roundedText(double number);
/// "12.5%". Only none and all are 0% and 100%.
std::string percentText(double share);
/// Users' text, such that it does not break its line, steer the terminal or make XML ill-formed.
std::string printable(std::string text);

} // namespace craftwright::cli
