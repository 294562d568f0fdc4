// Puts the programme's answer in order: one stage for each gate, the cheapest first, and then one for the goal. Where
// a gate cannot be opened as the answer says, it asks again without that gate.
#pragma once

#include "engine/simulation/player/estate.h"
#include "engine/simulation/player/strategy.h"

#include <stop_token>

namespace craftwright::simulation {

/// A team at the moment for which it plans.
struct Standpoint {
    Standpoint(const World& world, const Setting& setting, const Estate& estate, std::size_t goalsReached);

    const Team* team;
    std::shared_ptr<const Ways> ways;
    std::size_t firstGoal;
    Goods stock;
    /// For each Standing good: the queues that its placements have beyond one each.
    Goods extraQueues;
};

Strategy strategyFor(const Standpoint& standpoint, const Tactics& tactics, const std::stop_token& stop);

} // namespace craftwright::simulation
