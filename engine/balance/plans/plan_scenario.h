// A plan as a scenario, so that the simulator can confirm it. One depot holds everything. Sources fill it at the rates
// of the inputs, and sinks empty it at those of the targets. A machine that alone makes one item keeps that in stock by
// automation. Where that would not settle at the planned rate (loops, several outputs, luck), and for work by hand, it
// gets orders at that rate. The depot starts with enough to fill the pipelines.
#pragma once

#include "engine/balance/plans/rate_plan.h"

namespace craftwright::balance {

/// It has no id yet. Fails if the plan needs more machines or items than a scenario can hold.
Result<Scenario> scenarioFor(const Economy& economy, const PlanRequest& request, const RatePlan& plan);

} // namespace craftwright::balance
