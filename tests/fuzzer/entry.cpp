// For libFuzzer. CRAFTWRIGHT_FUZZ names the target.
#include "tests/fuzzer/targets.h"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const char* name = std::getenv("CRAFTWRIGHT_FUZZ");
    static const auto target = craftwright::testing::fuzzTargets().at(name ? name : "project");
    target({bytes, size});
    return 0;
}
