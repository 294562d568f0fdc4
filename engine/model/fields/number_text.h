// Numbers with their units, as people read and type them.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field.h"

namespace craftwright {

/// Without a unit, but for a probability, which reads "25%".
std::string bareNumberText(const Value& number, Unit unit);
/// "2 min 30 s", "300 cm", "25%".
std::string numberText(const Value& number, Unit unit);

/// Reads a number of a Whole or Number type, bare or in a unit that suits it: "1 h 30 min", "2.5 m", "25%".
Result<Value> parseNumberText(const Type& type, std::string_view text);

/// A formula's result, to two decimals or three significant digits, whichever shows more.
std::string resultText(double number);

} // namespace craftwright
