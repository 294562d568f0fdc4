// Metrics and their values as people read them: by display name, rounded, and with units.
#pragma once

#include "engine/model/metric.h"
#include "engine/model/project.h"

namespace craftwright::charts {

/// What a metric is about: "Iron Bar", "Iron Bar (chest)".
std::string metricSubject(const Metric& metric, const RecordIndex& names);
/// "Produced: Iron Bar".
std::string metricLabel(const Metric& metric, const RecordIndex& names);

/// Three significant digits, but every digit before the point: "0.0417", "12.5", "12,480".
std::string roundedText(double number);
/// "12.5", "3 min 20 s" or "45%"; a dash for no value.
std::string metricValueText(std::optional<double> value, MetricUnit unit);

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
