#pragma once

#include <string>
#include <string_view>

namespace craftwright::unreal {

inline constexpr std::string_view rowHeaderStem = "CraftwrightRows";

/// The C++ header that declares the row structs. It is the same for every project.
std::string rowHeader();

} // namespace craftwright::unreal
