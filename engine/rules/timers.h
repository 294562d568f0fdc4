#pragma once

#include "engine/rules/units.h"

#include <algorithm>
#include <vector>

namespace craftwright::rules {

/// Things that are due, the earliest first; at one time, the lowest `order` first.
template <class What>
class Timers {
public:
    struct Timer {
        Time due;
        std::uint64_t order;
        What what;
    };

    /// `forever` if there is none.
    Time nextDue() const { return m_heap.empty() ? forever : m_heap.front().due; }
    const Timer& next() const { return m_heap.front(); }

    void add(Time due, std::uint64_t order, What what)
    {
        m_heap.push_back({due, order, what});
        std::push_heap(m_heap.begin(), m_heap.end(), Later());
    }

    Timer pop()
    {
        std::pop_heap(m_heap.begin(), m_heap.end(), Later());
        const Timer timer = m_heap.back();
        m_heap.pop_back();
        return timer;
    }

private:
    struct Later {
        bool operator()(const Timer& a, const Timer& b) const
        {
            return a.due != b.due ? a.due > b.due : a.order > b.order;
        }
    };

    std::vector<Timer> m_heap;
};

} // namespace craftwright::rules
