// What people type to work a number out instead of giving it: `=base_time * 2`, `*1.1`, `+2`, `/2`, `-=2`.
#pragma once

#include "engine/model/base/text.h"

namespace craftwright::editor {

struct Arithmetic {
    /// One of = * / + -
    char operation = '=';
    std::string operand;
};

inline std::optional<Arithmetic> arithmeticIn(std::string_view typed)
{
    typed = trimmed(typed);
    // A bare minus is the sign of a number.
    if (typed.empty() || (!typed.starts_with("-=") && std::string_view("=*/+").find(typed[0]) == std::string::npos))
        return std::nullopt;
    return Arithmetic{typed[0], std::string(trimmed(typed.substr(typed.substr(1).starts_with('=') ? 2 : 1)))};
}

} // namespace craftwright::editor
