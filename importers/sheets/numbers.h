// Numbers and times as people spell them in sheets. "1,500" has two readings, so a table's other numbers decide it.
#pragma once

#include "importers/sheets/grid.h"
#include "importers/sheets/mapping.h"

namespace craftwright::importers {

class NumberReader {
public:
    /// `separator` is the file's, or 0.
    explicit NumberReader(DecimalMark given = DecimalMark::Unknown, char separator = 0)
        : m_given(given), m_separator(separator)
    {
    }

    /// Notes the decimal marks that the numbers in a text prove.
    void learn(std::string_view text);

    /// "2,5", "1 000", "1/2", "x3", "25%" (as 0.25), "$4". Failures are clauses about the text.
    Result<double> number(std::string_view text) const;
    /// In seconds: "90", "10m", "1h 30min", "1:30" as minutes and seconds. A bare number counts `unit` seconds each.
    Result<double> time(std::string_view text, double unit) const;

private:
    Result<double> digits(std::string text) const;

    DecimalMark m_given;
    char m_separator;
    bool m_provesPoint = false;
    bool m_provesComma = false;
};

/// Whether it is one number, however that is to be read.
bool looksNumeric(const Cell& cell);
/// "", "-", "None", "n/a"
bool meansNothing(std::string_view text);
std::optional<bool> flagIn(const Cell& cell);

} // namespace craftwright::importers
