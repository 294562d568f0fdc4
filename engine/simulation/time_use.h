// Where the players' time goes, summed over runs so exactly that the order of the runs does not matter.
#pragma once

#include "engine/simulation/compiled_scenario.h"

namespace craftwright::simulation {

class TimeTotals {
public:
    void add(const Diary& diary);
    void merge(const TimeTotals& other);
    /// Fills in its `timeUse` and `legs`.
    void summarise(const CompiledScenario& compiled, SimulationResult& result) const;

private:
    /// A million runs of the longest duration would overflow one count of microseconds.
    struct Sum {
        std::chrono::seconds seconds{};
        Time rest{};
    };

    std::map<Pastime, Sum> m_sums;
};

/// What takes the players longest, as a sentence. Empty if they spent no time.
std::string nameLongestPursuit(const SimulationResult& result);

} // namespace craftwright::simulation
