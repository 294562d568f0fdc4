// Text for people to read in a terminal.
#pragma once

#include <string>
#include <vector>

namespace craftwright::cli {

class Table {
public:
    /// The first `textColumns` are aligned left, and the others, which hold numbers, right.
    Table(std::vector<std::string> headings, std::size_t textColumns);

    void add(std::vector<std::string> cells);
    bool empty() const { return m_rows.size() == 1; }
    std::string toString() const;

private:
    std::vector<std::vector<std::string>> m_rows;
    std::size_t m_textColumns;
};

/// About four significant digits, but every whole one.
std::string roundedText(double number);

} // namespace craftwright::cli
