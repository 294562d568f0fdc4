// Gathering by hand, one thing at a time and beside the crafter's queue. A round needs the tool and the area when it
// starts, and yields when it ends; what does not fit is dropped. Saves do not hold it.
#pragma once

#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// Starts the first of so many rounds in a row. They stop early at one that cannot start.
Verdict gather(World& world, OwnerIndex crafter, ItemIndex item, Rounds rounds = oneRound);

/// Ends the round that World::nextGatherEnd names, which must be due now.
void endNextGathering(World& world);

} // namespace craftwright::rules
