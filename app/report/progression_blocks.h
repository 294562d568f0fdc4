#pragma once

#include "app/charts/progression_charts.h"
#include "app/report/report.h"

namespace craftwright::report {

/// A row for each item and gate, by step.
Sheet progressionSheet(const charts::ProgressionView& view);

/// The tech tree, and a table of what each step brings and when.
std::vector<Block> progressionBlocks(const Review& review);

} // namespace craftwright::report
