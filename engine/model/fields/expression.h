// The arithmetic of formulas: numbers, parameters, + - * / ^ %, comparisons and a spreadsheet's common functions.
#pragma once

#include "engine/model/base/dictionary.h"
#include "engine/model/base/result.h"

namespace craftwright {

using Parameters = Dictionary<std::string, double>;

inline constexpr std::size_t maxExpressionLength = 2000;
inline constexpr int maxExpressionDepth = 100;

struct ExpressionFault {
    /// A clause in lower case.
    std::string message;
    /// Set if the fault is a name that is no parameter.
    std::string unknownName;
};

/// The result is finite. Names have no case, and a leading `=` is passed over.
Result<double, ExpressionFault> evaluate(std::string_view expression, const Parameters& parameters);

/// Whether an expression can name it: letters, digits, `_` and `.`, with no digit or dot first.
bool isParameterName(std::string_view name);

} // namespace craftwright
