#include "app/report/comparison_cells.h"

#include "app/charts/wording.h"

namespace craftwright::report {

void addComparisonColumns(Sheet& sheet, const std::string& heading)
{
    sheet.columns.emplace_back(heading + " (95% interval)", figures);
    sheet.columns.emplace_back("Luck or effect");
}

void addComparison(Sheet::Row& row, const std::optional<simulation::Comparison>& comparison, MetricUnit unit)
{
    if (!comparison) {
        row.cells.resize(row.cells.size() + 2);
        return;
    }
    const bool isInDoubt = !comparison->isSignificant() && comparison->kind != simulation::Comparison::Kind::Same;
    row.cells.emplace_back(charts::changeText(*comparison, unit), comparison->difference);
    row.cells.emplace_back(charts::verdictText(*comparison), std::nullopt, isInDoubt ? Mood::Caution : Mood::Plain);
}

} // namespace craftwright::report
