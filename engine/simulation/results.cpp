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

std::string_view pursuitKey(Pursuit pursuit)
{
    constexpr auto keys = std::to_array<std::string_view>({"harvesting", "crafting", "walking", "waiting", "away"});
    return keys.at(static_cast<std::size_t>(pursuit));
}

const std::string& nameOfGoal(const SimulationResult& result, const std::string& subject)
{
    const auto leg = std::ranges::find(result.legs, subject, &Leg::subject);
    return leg == result.legs.end() ? subject : leg->name;
}

bool repeatsAnother(const SimulationResult& result, const MetricSummary& summary)
{
    const MetricSummary* goal =
        summary.metric.kind == MetricKind::Played ? result.find({MetricKind::Goal, summary.metric.arguments}) : nullptr;
    return goal && goal->mean == summary.mean;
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
