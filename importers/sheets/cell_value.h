#pragma once

#include "importers/sheets/line_list.h"

namespace craftwright::importers {

/// Fails on a date, an error and the like, and says what to do about it.
Result<> checkPlain(const Cell& cell);
/// In a unit: a time counts `scale` seconds for a bare number.
Result<double> numberIn(const Cell& cell, Unit unit, const NumberReader& numbers, double scale = 1);
/// Fails if the field may not hold the number.
Result<> checkBounds(const Field& field, double number);

/// The saved form of a field from a cell as people fill it; null for an empty one.
Result<Value> fieldValue(const Field& field, const Cell& cell, const LineSyntax& syntax);
/// A number or a flag where the cell clearly is one; null for an empty one.
Value extraValue(const Cell& cell, const NumberReader& numbers);

/// With `_` for what a tag may not hold.
std::string asTag(std::string_view text);

} // namespace craftwright::importers
