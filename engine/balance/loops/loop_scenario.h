// A loop as a scenario, so that the rules themselves show its gain. One player starts with what the first lap needs,
// and is never given more: the script only crafts, moves, and puts aside what a line would take by mistake. Its target
// is missed while the loop works, so the scenario guards against its return once it is mended.
#pragma once

#include "engine/balance/loops/loops.h"
#include "engine/model/base/result.h"

namespace craftwright::balance {

/// It has no id yet. Fails if a lap needs more rounds or items than a scenario can hold.
Result<Scenario> scenarioFor(const Economy& economy, const Loop& loop);

} // namespace craftwright::balance
