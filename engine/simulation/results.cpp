#include "engine/simulation/results.h"

#include <algorithm>

namespace craftwright::simulation {

const MetricSummary* SimulationResult::find(const Metric& metric) const
{
    const auto found = std::ranges::find(metrics, metric, &MetricSummary::metric);
    return found == metrics.end() ? nullptr : &*found;
}

bool SimulationResult::targetsMet() const
{
    return std::ranges::all_of(targets, &TargetOutcome::met);
}

std::vector<const MetricSummary*> milestonesOf(const SimulationResult& result)
{
    std::vector<const MetricSummary*> goals;
    for (const MetricSummary& summary : result.metrics) {
        if (summary.metric.kind == MetricKind::Goal)
            goals.push_back(&summary);
    }
    std::ranges::stable_sort(goals, {}, [](const MetricSummary* goal) {
        return std::tuple(RecordId(goal->metric.arguments.front()), goal->never, goal->mean);
    });
    return goals;
}

} // namespace craftwright::simulation
