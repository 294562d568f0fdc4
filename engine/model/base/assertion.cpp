#include "engine/model/base/assertion.h"

#include <cstdio>
#include <cstdlib>

namespace craftwright {

void assertionFailed(const char* condition, const char* file, int line)
{
    std::fprintf(stderr, "%s:%d: internal error: %s does not hold\n", file, line, condition);
    std::abort();
}

} // namespace craftwright
