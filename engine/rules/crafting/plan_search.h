#pragma once

#include "engine/rules/crafting/planner.h"

namespace craftwright::rules {

/// planRounds for options that compete for items. `plan` must be empty.
PlanOutcome searchPlan(const Catalog& catalog, const Needs& needs, Rounds rounds, Sources sources, Plan& plan);

} // namespace craftwright::rules
