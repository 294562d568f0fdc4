// The steps from what a player holds to a goal. A plan counts on the best luck, so that it never makes more than is
// needed; after worse luck a step cannot be done, and the player plans again.
#pragma once

#include "engine/simulation/goals/estimates.h"
#include "engine/simulation/goals/step.h"

namespace craftwright::simulation {

struct GoalPlan {
    /// Empty if there is no way.
    std::deque<Step> steps;
    /// Some steps need what the player can only wait for.
    bool awaits = false;
    /// The counts in reach that it was made from. While they stay, only a change of another kind makes a new plan
    /// differ.
    IndexMap<ItemIndex, Units> basis;
};

GoalPlan planGoal(const World& world, const Estimates& estimates, const PlayerSetup& player, ItemCount goal);

struct Lacks {
    /// Each as a phrase: "3 Ore", "a station for Ingot". Empty if nothing is lacking.
    std::vector<std::string> things;
    /// The scenario may still bring them.
    bool mayArrive = false;
};

/// Nothing if the chain is too long or has too many choices to tell.
std::optional<Lacks> findLacks(const World& world, const Estimates& estimates, const PlayerSetup& player,
                               ItemCount goal);

} // namespace craftwright::simulation
