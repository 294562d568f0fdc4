#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// The most units of one output that a round rolls stats for.
inline constexpr Units mostRolledUnits{1'000'000};

/// The running round of a queue's first job.
struct Round {
    QueueIndex index;
    Queue& queue;
    Job& job;
    const CompiledRecipe& recipe;
    Maybe<OwnerIndex> station;
    InventoryIndex destination;
};

/// Ends it: rolls its check, uses up or hands back what it took, and grants experience. Its outputs go into the queue's
/// `held`, but for plain ones that fit into the destination at once. Needs an operation.
void resolveRound(World& world, const Round& round);

/// The running round of a queue's first job ends early, as that BreakOff. What it leaves goes into the queue's `held`.
void resolveBreakOff(World& world, Queue& queue, const CompiledAction& breakOff);

/// Ends a round of gathering or harvesting, and returns what it yields or hands back. Needs an operation.
std::vector<Lot> resolveHarvest(World& world, const Work& work);

/// Where units go back to: the inventory they came from while that is there, else the owner's own.
InventoryIndex returnAddress(const World& world, OwnerIndex owner, InventoryIndex source);

} // namespace craftwright::rules
