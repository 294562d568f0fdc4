// What differs between two states of a project, or two runs, as sheets.
#pragma once

#include "app/report/sheet.h"
#include "engine/balance/effects.h"
#include "engine/model/editing/diff.h"
#include "engine/simulation/results.h"
#include "engine/storage/history.h"

namespace craftwright::report {

Sheet differenceSheet(std::span<const Difference> differences, const RecordIndex& names);
Sheet costChangeSheet(const balance::Effects& effects, const RecordIndex& names);
Sheet targetChangeSheet(const balance::Effects& effects, const RecordIndex& names);

/// The means that differ, the greatest relative change first.
Sheet metricChangeSheet(std::span<const MetricSummary> before, std::span<const MetricSummary> after,
                        const RecordIndex& names);

/// A row for each target of each run, the newest run first.
Sheet historySheet(std::span<const storage::RecordedRun> runs, const RecordIndex& names);
/// "2026-03-01 14:05", in local time.
std::string whenText(const QDateTime& time);

storage::RecordedRun recordOf(const simulation::SimulationResult& result);

} // namespace craftwright::report
