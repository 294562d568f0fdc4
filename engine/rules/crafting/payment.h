// What the actions that run in no queue have in common: gathering, trading, building and upgrading.
#pragma once

#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// Whether so many rounds of such an action could start, as far as conditions, supply and ingredients go.
Verdict canPay(const World& world, OwnerIndex payer, const CompiledAction& action, Rounds rounds = oneRound);

namespace detail {

/// Checks the action's conditions, its allowance, and its needs against the payer's sources. If all is well,
/// World::scratchPlan says what so many rounds take.
Verdict planPayment(const World& world, OwnerIndex payer, const CompiledAction& action, Rounds rounds);

/// The same, and then uses that up. All or nothing. Needs an operation.
Verdict payFor(World& world, OwnerIndex payer, const CompiledAction& action, Rounds rounds = oneRound);

} // namespace detail
} // namespace craftwright::rules
