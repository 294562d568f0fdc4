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
Sheet targetChangeSheet(std::span<const balance::TargetChange> changes, const RecordIndex& names);
/// The added ones first.
Sheet diagnosticChangeSheet(const balance::DiagnosticChanges& changes);

/// The means that differ: effects first, and among those and the rest the greatest relative change first.
Sheet metricChangeSheet(const simulation::SimulationResult& before, const simulation::SimulationResult& after,
                        const RecordIndex& names);

/// The same, below the targets of both that differ in another statistic than the mean.
Sheet resultChangeSheet(const simulation::SimulationResult& before, const simulation::SimulationResult& after,
                        const RecordIndex& names);

/// A row for each target of each run, the newest run first.
Sheet historySheet(std::span<const storage::RecordedRun> runs, const RecordIndex& names);
/// "2026-03-01 14:05", in local time.
std::string whenText(const QDateTime& time);

storage::RecordedRun recordOf(const simulation::SimulationResult& result);
/// As much of it as was recorded.
simulation::SimulationResult resultOf(const storage::RecordedRun& run);

} // namespace craftwright::report
