// Sweeps, sensitivity and tuning as sheets. Values go by their labels, or by path if `names` lacks their records.
#pragma once

#include "app/report/sheet.h"
#include "engine/balance/experiments/sensitivity.h"
#include "engine/balance/experiments/sweep.h"
#include "engine/balance/experiments/tuning.h"

namespace craftwright::report {

/// Its value, marked if it misses.
Sheet::Cell outcomeCell(const TargetOutcome& outcome);

Sheet sweepSheet(const balance::Sweep& sweep, const RecordIndex& names);
/// Those that have an influence.
Sheet sensitivitySheet(const balance::Sensitivity& sensitivity, const RecordIndex& names);
std::string sensitivitySummary(const balance::Sensitivity& sensitivity, const RecordIndex& names);
/// The values that change.
Sheet tunedValueSheet(const balance::Tuning& tuning, const RecordIndex& names);
Sheet tunedTargetSheet(const balance::Tuning& tuning, const RecordIndex& names);

} // namespace craftwright::report
