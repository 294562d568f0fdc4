// One metric over all runs. The values are sorted first, so no figure depends on the order in which runs finished.
#pragma once

#include "engine/simulation/distribution.h"
#include "engine/simulation/readings.h"

namespace craftwright::simulation {

/// The normal distribution at 97.5%.
inline constexpr double normal975 = 1.959964;
/// Student's t at 97.5%, for at least one degree of freedom.
double studentT(std::size_t freedom);

/// `values` are those of the runs that had a reading.
MetricSummary summarise(Metric metric, Distribution values, Count runs);

/// Runs without a value count as 0.
Band bandOf(const std::vector<double>& values, Count runs);

} // namespace craftwright::simulation
