// The arithmetic of formulas: numbers, parameters, + - * / ^ %, comparisons and a spreadsheet's common functions.
#pragma once

#include "engine/model/base/dictionary.h"
#include "engine/model/base/result.h"

#include <functional>

namespace craftwright {

using Parameters = Dictionary<std::string, double>;

inline constexpr std::size_t maxExpressionLength = 2000;
inline constexpr int maxExpressionDepth = 100;

struct ExpressionFault {
    /// A clause in lower case.
    std::string message;
    /// Set if the fault is a name that is no parameter.
    std::string unknownName;
    /// It is well written, but these numbers give nothing, as when one of them divides by zero.
    bool lacksResult = false;
};

/// The number that a name stands for; NaN if it has none just now, and nothing if the name is unknown.
using NameLookUp = std::function<std::optional<double>(std::string_view)>;

/// The result is finite. Names have no case, and a leading `=` is passed over.
Result<double, ExpressionFault> evaluate(std::string_view expression, const Parameters& parameters);
Result<double, ExpressionFault> evaluateWith(std::string_view expression, const NameLookUp& numberOf);

/// The names that it reads, functions apart, as parts of its text.
std::vector<std::string_view> namesRead(std::string_view expression);
std::string withNameReplaced(std::string_view expression, std::string_view name, std::string_view newName);
/// How an expression spells a key: with `_` for each character that a name cannot hold, and before a first digit.
std::string nameInFormulas(std::string_view key);

/// Whether an expression can name it: letters, digits, `_` and `.`, with no digit or dot first.
bool isParameterName(std::string_view name);

} // namespace craftwright
