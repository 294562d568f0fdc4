// Plans, costs and loops as sheets. Records go by the names that `names` has for them, and by id if it has none.
#pragma once

#include "app/report/sheet.h"
#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/costs/costs.h"
#include "engine/balance/plans/rate_plan.h"

namespace craftwright::report {

Sheet stepSheet(const balance::Economy& economy, const balance::RatePlan& plan, const RecordIndex& names);
/// Inputs, surplus and starters.
Sheet supplySheet(const balance::Economy& economy, const balance::RatePlan& plan, const RecordIndex& names);
/// "12 machines or crafters on 5 recipes; 10.4 busy on average."
std::string planSummary(const balance::Economy& economy, const balance::RatePlan& plan);

Sheet costSheet(const balance::Economy& economy, const balance::Costs& costs, const RecordIndex& names);
/// The lowest margin first. Only the recipes that have one.
Sheet marginSheet(const balance::Economy& economy, const balance::Costs& costs, const RecordIndex& names);
Sheet loopSheet(const balance::Economy& economy, const balance::Loops& loops);
/// All but the loops.
Sheet findingSheet(const balance::EconomyFindings& findings, const RecordIndex& names);

} // namespace craftwright::report
