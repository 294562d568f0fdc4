// What the actions that run in no queue have in common: gathering, building and upgrading.
#pragma once

#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules::detail {

/// Checks the action's conditions and needs against the payer and its sources, then uses up what so many rounds take.
/// All or nothing. Needs an operation.
Verdict payFor(World& world, OwnerIndex payer, const CompiledAction& action, Rounds rounds = oneRound);

} // namespace craftwright::rules::detail
