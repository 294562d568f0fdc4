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
