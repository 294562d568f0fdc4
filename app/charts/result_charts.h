// The charts of a simulation's result. Each copies what it needs, and labels it with display names.
//
// `rival` is a result that is shown beside it, or null. The two charts then have the same axes, rows and colours.
#pragma once

#include "app/charts/chart.h"
#include "engine/model/records/project.h"
#include "engine/simulation/currency_flow.h"

namespace craftwright::charts {

/// The result's time series of one kind (Stock, Produced or QueueLength), those that change the most first.
std::vector<Metric> seriesOfKind(const simulation::SimulationResult& result, MetricKind kind);

/// The means of these series over time, each in its band from p10 to p90. Produced is drawn as a rate.
std::unique_ptr<Chart> seriesChart(const simulation::SimulationResult& result, MetricKind kind,
                                   std::span<const Metric> shown, const RecordIndex& names, const ChartColours& colours,
                                   const simulation::SimulationResult* rival = nullptr);

/// What has come in and gone out of a currency by each moment.
std::unique_ptr<Chart> currencyChart(const simulation::SimulationResult& result, const simulation::CurrencyFlow& flow,
                                     const RecordIndex& names, const ChartColours& colours,
                                     const simulation::SimulationResult* rival = nullptr);

/// The share of time that each machine and crafter was busy, starved, blocked or idle. Null if none did anything.
std::unique_ptr<Chart> utilisationChart(const simulation::SimulationResult& result, const ChartColours& colours,
                                        const simulation::SimulationResult* rival = nullptr);

/// What each queue did in the first run. Null if none did anything.
std::unique_ptr<Chart> timelineChart(const simulation::SimulationResult& result, const ChartColours& colours,
                                     const simulation::SimulationResult* rival = nullptr);

/// The times to an item or a goal that happened in some run, the latest first.
std::vector<Metric> timedMetrics(const simulation::SimulationResult& result);

/// How such a time is spread over the runs. Null if it is not among `timedMetrics`.
std::unique_ptr<Chart> histogramChart(const simulation::SimulationResult& result, const Metric& metric,
                                      const RecordIndex& names, const ChartColours& colours,
                                      const simulation::SimulationResult* rival = nullptr);

} // namespace craftwright::charts
