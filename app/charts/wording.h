// Metrics and their values as people read them: by display name, rounded, and with units.
#pragma once

#include "engine/model/records/project.h"
#include "engine/simulation/comparison.h"
#include "engine/simulation/currency_flow.h"

namespace craftwright::charts {

/// What a metric is about: "Iron Bar", "Iron Bar (chest)".
std::string metricSubject(const Metric& metric, const RecordIndex& names);
/// "Produced: Iron Bar".
std::string metricLabel(const Metric& metric, const RecordIndex& names);

/// Three significant digits, but every digit before the point: "0.0417", "12.5", "12,480".
std::string roundedText(double number);
/// "12.5", "3 min 20 s" or "45%"; a dash for no value.
std::string metricValueText(std::optional<double> value, MetricUnit unit);

/// With its sign: "+12.5", "-3 min 20 s", "+4.5 points".
std::string changeText(double change, MetricUnit unit);

/// With its 95% interval, if that has any width: "+12.5 (+3.1 to +21.9)". Empty if there is neither.
std::string changeText(const simulation::Comparison& comparison, MetricUnit unit);
/// "effect", "within luck; 400 runs would tell"
std::string verdictText(const simulation::Comparison& comparison);

/// "Coin piles up: in the second half of the run, 120 came in and 30 went out."
std::string trendText(const simulation::CurrencyFlow& flow, const RecordIndex& names);

/// "90th percentile"
std::string statisticLabel(Statistic statistic);
/// "Time to first: Axe, p90"; a mean goes without saying. The metric must be well-formed.
std::string targetLabel(const Target& target, const RecordIndex& names);
MetricUnit unitOf(const Target& target);
/// "at most 15 min", "75 to 85"; empty without bounds.
std::string boundsText(const Target& target);
/// A time that does not come is "never".
std::string outcomeText(const TargetOutcome& outcome);

/// "Axe › Ingredients › Iron › Count"; the path itself if it leads nowhere.
std::string pathLabel(std::string_view path, const RecordIndex& names);
/// " (s)" for a path to a time; empty without a unit.
std::string unitSuffix(std::string_view path);
/// A number as the field at that path shows it: "2 min", "25%", "1.5×".
std::string pathValueText(std::string_view path, double value);

/// The unit in which a stretch of time reads best.
struct TimeUnit {
    double seconds = 1;
    /// "minutes"
    std::string_view plural;
    /// "minute"
    std::string_view singular;
};

TimeUnit timeUnitFor(Seconds length);

} // namespace craftwright::charts
