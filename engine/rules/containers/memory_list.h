#pragma once

#include "engine/rules/containers/inlining.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace craftwright::rules {

/// The cache lines that some work will read, in the order they were added. They are only ever given to `prefetch`, so
/// it does no harm if what lay there has moved since.
class MemoryList {
public:
    /// From one address up to another.
    void add(const void* first, const void* end)
    {
        const auto last = reinterpret_cast<std::uintptr_t>(end) - 1;
        for (auto line = reinterpret_cast<std::uintptr_t>(first) / cacheLine; line <= last / cacheLine; ++line) {
            if (std::ranges::find(lines, line * cacheLine) == lines.end())
                lines.push_back(line * cacheLine);
        }
    }
    template <class T>
    void add(const T& object)
    {
        add(static_cast<const void*>(&object), static_cast<const void*>(&object + 1));
    }

    std::vector<std::uintptr_t> lines;
};

} // namespace craftwright::rules
