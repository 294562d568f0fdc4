#include "engine/simulation/results.h"

#include <algorithm>

namespace craftwright::simulation {

std::optional<double> MetricSummary::statistic(Statistic which) const
{
    switch (which) {
    case Statistic::Mean:
        return mean;
    case Statistic::Sd:
        return sd;
    case Statistic::Min:
        return min;
    case Statistic::P10:
        return p10;
    case Statistic::P50:
        return p50;
    case Statistic::P90:
        return p90;
    case Statistic::Max:
        return max;
    case Statistic::Never:
        break;
    }
    return never;
}

const MetricSummary* SimulationResult::find(const Metric& metric) const
{
    const auto found = std::ranges::find(metrics, metric, &MetricSummary::metric);
    return found == metrics.end() ? nullptr : &*found;
}

bool SimulationResult::targetsMet() const
{
    return std::ranges::all_of(targets, &TargetOutcome::met);
}

} // namespace craftwright::simulation
