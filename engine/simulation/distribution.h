#pragma once

#include <cstdint>
#include <vector>

namespace craftwright::simulation {

/// Up to this many different values of a metric are kept exactly.
inline constexpr std::size_t mostDistinctValues = 4096;

/// The values of one metric over any number of runs, in bounded memory. Past the limit, neighbours that agree in their
/// leading binary digits share a group; as many digits are kept as the limit allows, so the groups do not depend on the
/// order in which values came.
class Distribution {
public:
    struct Group {
        double least = 0;
        double most = 0;
        std::int64_t count = 0;
    };

    void add(double value, std::int64_t count = 1);
    void merge(const Distribution& other);
    /// Ascending.
    const std::vector<Group>& groups();

private:
    void compact();

    std::vector<Group> m_groups;
    /// The groups after these are single values, in no order yet.
    std::size_t m_compacted = 0;
    unsigned m_droppedBits = 0;
};

} // namespace craftwright::simulation
