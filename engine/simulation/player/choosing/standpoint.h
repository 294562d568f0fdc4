#pragma once

#include "engine/simulation/player/estate.h"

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

} // namespace craftwright::simulation
