#pragma once

namespace craftwright {

[[noreturn]] void assertionFailed(const char* condition, const char* file, int line);

} // namespace craftwright

/// Stops the program on a bug, in every build type. No user's data may ever reach one.
#define CW_ASSERT(condition) ((condition) ? void() : ::craftwright::assertionFailed(#condition, __FILE__, __LINE__))
