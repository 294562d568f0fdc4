#pragma once

#include "engine/balance/plans/rate_plan.h"

namespace craftwright::balance {

/// Why the request has no plan. Empty only if the solver fails.
std::vector<PlanCause> causesOfFailure(const Economy& economy, const PlanRequest& request, const std::stop_token& stop);

} // namespace craftwright::balance
