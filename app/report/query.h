// What is typed to narrow a table: comparisons such as `damage > 20` or `rarity = Rare`, among plain words.
#pragma once

#include "app/report/columns.h"

namespace craftwright::report {

struct Query {
    struct Comparison {
        Column column;
        /// The outcomes that pass, out of `<`, `=` and `>`.
        std::string symbol;
        /// A number or text; empty text stands for a blank cell.
        Value operand;
    };

    std::vector<Comparison> comparisons;
    /// The rest of the text.
    std::string words;

    /// A cell passes `=` if any of its entries does, a tag with all that lie below it. Choices have the order of their
    /// list. A blank cell passes only `= ""`, and `<>` with anything else.
    bool passes(const ColumnReader& reader, const Record& record) const;
    /// The comparisons alone, spelt as a kept chart has them.
    std::string where() const;
};

/// A column goes by its label or key. Fails on one that is not there, or on a value that it cannot hold. A comparison
/// that still lacks its value is passed over.
Result<Query> parseQuery(std::string_view text, std::span<const Column> columns);

} // namespace craftwright::report
