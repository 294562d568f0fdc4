// The charts of experiments and of the economy as a whole. Each is null if it has nothing to show.
#pragma once

#include "app/charts/chart.h"
#include "engine/balance/costs/costs.h"
#include "engine/balance/experiments/sensitivity.h"
#include "engine/balance/experiments/sweep.h"
#include "engine/simulation/results.h"

namespace craftwright::charts {

/// The first target against the first knob, with a line for each value of the second.
std::unique_ptr<Chart> sweepChart(const balance::Sweep& sweep, const RecordIndex& names, const ChartColours& colours);

/// The strongest influences.
std::unique_ptr<Chart> sensitivityChart(const balance::Sensitivity& sensitivity, const RecordIndex& names,
                                        const ChartColours& colours);

/// When each goal is reached, from p10 to p90.
std::unique_ptr<Chart> milestoneChart(const simulation::SimulationResult& result, const RecordIndex& names,
                                      const ChartColours& colours);

/// Where the most plentiful items come from, and where they go.
std::unique_ptr<Chart> sourcesAndSinksChart(const simulation::SimulationResult& result, const RecordIndex& names,
                                            const ChartColours& colours);

/// The crafted items that have a value and a cost.
std::unique_ptr<Chart> valueAgainstCostChart(const balance::Economy& economy, const balance::Costs& costs,
                                             const ChartColours& colours);

/// The items that take longest to make from raw ones.
std::unique_ptr<Chart> craftingTimeChart(const balance::Economy& economy, const balance::Costs& costs,
                                         const ChartColours& colours);

struct DatedOutcome {
    QString when;
    TargetOutcome outcome;
};

/// One target, oldest first, against the bounds that it has last.
std::unique_ptr<Chart> targetHistoryChart(std::span<const DatedOutcome> outcomes, const RecordIndex& names,
                                          const ChartColours& colours);

} // namespace craftwright::charts
