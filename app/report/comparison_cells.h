// The two columns in which every sheet shows a comparison.
#pragma once

#include "app/report/sheet.h"
#include "engine/simulation/comparison.h"

namespace craftwright::report {

/// `heading` is that of the change; the columns go at the sheet's end.
void addComparisonColumns(Sheet& sheet, const std::string& heading = "Change");
/// Without a comparison, the cells are empty.
void addComparison(Sheet::Row& row, const std::optional<simulation::Comparison>& comparison, MetricUnit unit);

} // namespace craftwright::report
