#pragma once

#include "engine/unreal/layout.h"

namespace craftwright::unreal {

inline constexpr std::string_view rowHeaderStem = "CraftwrightRows";

/// The C++ header that declares the row structs.
std::string rowHeader(const Layouts& layouts);

} // namespace craftwright::unreal
