// What was measured over a scenario's runs, as a simulation reports it and the history keeps it.
#pragma once

#include "engine/model/scenarios/metric.h"
#include "engine/model/scenarios/scenario.h"

namespace craftwright {

/// One metric over all runs. Percentiles are nearest-rank; `sd` divides by n - 1; `ci95` is that of the mean.
///
/// Some metrics have no value in some runs. For times (`first`, `goal`) such runs rank last, so a percentile that
/// falls among them is unset. Means over nothing (`stat`, `job_time`) leave such runs out altogether.
struct MetricSummary {
    Metric metric;
    std::optional<double> mean;
    std::optional<double> sd;
    std::optional<Interval> ci95;
    std::optional<double> min;
    std::optional<double> p10;
    std::optional<double> p50;
    std::optional<double> p90;
    std::optional<double> max;
    /// For times only: the share of runs in which it never happened.
    std::optional<double> never;
    /// For times only: when it happened, ascending, and in how many runs.
    std::vector<std::pair<Seconds, Count>> times;
    /// Its value in each run, for comparisons. Empty where that was not kept: see simulation::mostKeptRuns.
    std::vector<std::optional<double>> byRun;

    std::optional<double> statistic(Statistic which) const;
    bool operator==(const MetricSummary&) const = default;
};

struct TargetOutcome {
    Target target;
    /// Unset if the statistic has no value, which misses the target.
    std::optional<double> value;
    bool met = false;

    bool operator==(const TargetOutcome&) const = default;
};

/// Whether two targets bound the same statistic of the same metric.
bool measureAlike(const Target& a, const Target& b);

} // namespace craftwright
