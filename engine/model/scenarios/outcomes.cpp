#include "engine/model/scenarios/outcomes.h"

namespace craftwright {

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

bool measureAlike(const Target& a, const Target& b)
{
    const Result<Metric> first = parseMetric(a.metric.text());
    const Result<Metric> second = parseMetric(b.metric.text());
    return a.stat == b.stat && first && second && *first == *second;
}

} // namespace craftwright
