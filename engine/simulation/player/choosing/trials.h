// Plays strategies a few times with their team alone. The luck is fixed, so a choice does not depend on the seed.
#pragma once

#include "engine/simulation/player/strategy.h"

#include <stop_token>

namespace craftwright::simulation {

class CompiledScenario;

/// As LinearProgramme::work counts: what choosing a strategy may take in a small game, and at the most.
inline constexpr std::int64_t usualEffort = 11'000'000;
inline constexpr std::int64_t mostEffort = 4'000'000'000;
inline constexpr Seed trialSeed{-7919};

struct Trial {
    std::shared_ptr<const Strategy> strategy;
    /// The mean over its runs; less is better. `endless` if it was given up.
    double score = endless;
    /// Its scores summed over the first so many runs.
    std::vector<double> sums;
};

class Trials {
public:
    /// Adds to `work`.
    Trials(const CompiledScenario& compiled, const Team& team, std::int64_t& work, const std::stop_token& stop)
        : m_compiled(compiled), m_team(team), m_work(work), m_stop(stop)
    {
    }

    /// The first sets how often and how long the others are played.
    Trial first(const std::shared_ptr<const Strategy>& strategy);
    /// It gives up on one that is far behind the rival.
    Trial against(const Trial& rival, const std::shared_ptr<const Strategy>& strategy);
    /// A need has gone unmet in some run.
    bool hasGoneWithout() const { return m_hasGoneWithout; }

private:
    Trial play(const Trial& rival, const std::shared_ptr<const Strategy>& strategy);
    double scoreOfRun(const std::shared_ptr<const Strategy>& strategy, Count number, bool& hasLuck);

    const CompiledScenario& m_compiled;
    const Team& m_team;
    std::int64_t& m_work;
    const std::stop_token& m_stop;
    std::vector<Trial> m_played;
    std::int64_t m_runs = 1;
    /// Where runs are cut off.
    Time m_horizon{};
    Time m_longest{};
    bool m_hasGoneWithout = false;
};

} // namespace craftwright::simulation
