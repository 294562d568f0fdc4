// Gathering and harvesting by hand, one thing at a time and beside the crafter's queue. A round needs its conditions,
// supply and ingredients when it starts, and yields when it ends; what does not fit is dropped. Saves do not hold it.
#pragma once

#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// Of rounds that take no time and are not all alike, in one request.
inline constexpr Rounds mostInstantRounds{1'000'000};

// Both start the first of so many rounds in a row. These stop early at one that cannot start.
Verdict gather(World& world, OwnerIndex crafter, ItemIndex item, Rounds rounds = oneRound);
Verdict harvest(World& world, OwnerIndex crafter, SourceIndex source, Rounds rounds = oneRound);

/// One round of either, at that share of its usual speed.
Verdict workOnce(World& world, OwnerIndex crafter, const CompiledAction& action, Factor pace);
/// The running round, if there is one, ends that much later.
void postponeGathering(World& world, OwnerIndex crafter, Time delay);
/// The running round yields nothing, and what it took goes back.
void stopGathering(World& world, OwnerIndex crafter);

namespace detail {
/// Ends the crafter's round if that is due now, and starts the next. Needs an operation.
void endGathering(World& world, OwnerIndex crafter);
} // namespace detail

} // namespace craftwright::rules
