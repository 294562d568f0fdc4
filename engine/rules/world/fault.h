#pragma once

#include <string>
#include <string_view>

namespace craftwright::rules {

/// Why a world cannot go on.
struct Fault {
    std::string_view code;
    std::string message;
};

inline constexpr std::string_view overflowCode = "overflow";
/// Piles on the ground, and stacks in inventories: each takes memory, so a world that gathers them for ever must stop.
inline constexpr std::size_t mostHeaps = 2'000'000;
inline constexpr std::string_view endlessGrowthCode = "endless-growth";

} // namespace craftwright::rules
