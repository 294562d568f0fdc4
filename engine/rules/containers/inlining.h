// Every job passes through three functions. Each is a hot path, compiled as one piece with all that it calls, up to the
// calls that are marked as side paths. Mark only what a hot path calls directly, and keep a mark only if it lowers the
// instruction count (see docs/performance.md).
#pragma once

#include <cstdint>

#if defined(__GNUC__) && defined(NDEBUG)
#define CW_HOT_PATH [[gnu::flatten]]
#define CW_SIDE_PATH [[gnu::noinline]]
#else
#define CW_HOT_PATH
#define CW_SIDE_PATH
#endif

namespace craftwright::rules {

/// What every job reads is packed into few of these: in a world of thousands of machines, each one is a wait.
inline constexpr int cacheLine = 64;

/// Asks for memory that will be read soon. Any address will do.
inline void prefetch([[maybe_unused]] std::uintptr_t address)
{
#ifdef __GNUC__
    __builtin_prefetch(reinterpret_cast<const void*>(address)); // NOLINT(performance-no-int-to-ptr)
    // Or GCC finds that the caller has no effect, and drops it.
    asm volatile("");
#endif
}

/// From one address to another.
inline void prefetch(const void* first, const void* last)
{
    const auto end = reinterpret_cast<std::uintptr_t>(last);
    for (auto line = reinterpret_cast<std::uintptr_t>(first); line < end; line += cacheLine)
        prefetch(line);
    prefetch(end);
}

} // namespace craftwright::rules
