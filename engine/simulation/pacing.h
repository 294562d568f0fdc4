// How a scenario's first team fares in each play style, and with shorter and longer sessions.
#pragma once

#include "engine/model/records/project.h"
#include "engine/simulation/results.h"

#include <stop_token>

namespace craftwright::simulation {

/// Medians over a few runs.
struct Pace {
    struct Milestone {
        std::string name;
        Seconds played;
        /// Breaks included.
        Seconds elapsed;
    };

    PlayStyle style = PlayStyle::Efficient;
    Sessions sessions;
    /// Those that half the runs reach.
    std::vector<Milestone> milestones;
    bool reachesAll = false;
    /// The longest time played without a goal reached or a new item crafted, and which of those ends it.
    Seconds longestLull;
    std::string afterLull;
};

/// Empty if the scenario has no players, or cannot be played. The project must have no validation errors.
std::vector<Pace> pacingOf(const Project& project, const ScenarioId& scenario, const std::stop_token& stop);

} // namespace craftwright::simulation
