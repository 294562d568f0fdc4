#include "engine/simulation/distribution.h"

#include <algorithm>
#include <bit>

namespace craftwright::simulation {

void Distribution::add(double value, std::int64_t count)
{
    constexpr std::size_t smallestBatch = 32;
    if (count > 0)
        m_groups.push_back({value + 0.0, value + 0.0, count});
    if (m_groups.size() >= std::min(2 * m_compacted, m_compacted + (mostDistinctValues / 8)) + smallestBatch)
        compact();
}

void Distribution::merge(const Distribution& other)
{
    m_groups.insert(m_groups.end(), other.m_groups.begin(), other.m_groups.end());
    m_droppedBits = std::max(m_droppedBits, other.m_droppedBits);
    compact();
}

const std::vector<Distribution::Group>& Distribution::groups()
{
    compact();
    return m_groups;
}

void Distribution::compact()
{
    const auto fresh = m_groups.begin() + static_cast<std::ptrdiff_t>(m_compacted);
    std::ranges::sort(fresh, m_groups.end(), {}, &Group::least);
    std::ranges::inplace_merge(m_groups, fresh, {}, &Group::least);
    for (;; ++m_droppedBits) {
        const auto digits = [this](const Group& group) {
            return std::bit_cast<std::uint64_t>(group.least) >> m_droppedBits;
        };
        m_compacted = 0;
        for (const Group& group : m_groups) {
            if (m_compacted == 0 || digits(m_groups[m_compacted - 1]) != digits(group)) {
                m_groups[m_compacted++] = group;
                continue;
            }
            Group& last = m_groups[m_compacted - 1];
            last = {last.least, std::max(last.most, group.most), last.count + group.count};
        }
        m_groups.resize(m_compacted);
        if (m_compacted <= mostDistinctValues)
            return;
    }
}

} // namespace craftwright::simulation
