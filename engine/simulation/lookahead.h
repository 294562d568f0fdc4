// Thousands of machines do not fit the processor's caches, and an event that fetches their state piece by piece spends
// most of its time waiting. Asked for all at once and one event ahead, it arrives in time. Results never depend on
// this.
#pragma once

#include "engine/simulation/compiled_scenario.h"
#include "engine/simulation/meter.h"

namespace craftwright::simulation {

class Lookahead {
public:
    /// What a run consists of.
    struct Parts {
        const CompiledScenario& compiled;
        const World& world;
        const Script& script;
        const StarvedMachines& starved;
        const Table<OwnerIndex, Meter>& meters;
    };

    /// A smaller world stays in the caches by itself.
    static constexpr std::size_t fewestOwners = 500;

    /// Notes where everything lies now.
    explicit Lookahead(const Parts& parts);

    void expectStageEnd(QueueIndex queue) const
    {
        if (queue < m_ofQueues.next())
            fetch(m_ofQueues[queue]);
    }
    void expectLine(std::size_t line) const { fetch(m_ofLines[line]); }

private:
    /// Positions in m_addresses.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    Range keep(const rules::MemoryList& memory);
    void fetch(Range range) const;

    Table<QueueIndex, Range> m_ofQueues;
    std::vector<Range> m_ofLines;
    std::vector<std::uintptr_t> m_addresses;
};

} // namespace craftwright::simulation
