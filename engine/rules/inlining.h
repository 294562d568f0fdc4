// Every job passes through a few functions, which are compiled as one piece with all that they call, but for what is
// marked as a side path.
#pragma once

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

/// Asks for the memory from one address to another, which will be read soon.
inline void prefetch([[maybe_unused]] const void* first, [[maybe_unused]] const void* last)
{
#ifdef __GNUC__
    for (const char* line = static_cast<const char*>(first); line < last; line += cacheLine)
        __builtin_prefetch(line);
    __builtin_prefetch(last);
#endif
}

} // namespace craftwright::rules
