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
    if (comparison->kind == simulation::Comparison::Kind::Same) {
        row.cells.insert(row.cells.end(), {{charts::changeText(0, unit), 0}, {}});
        return;
    }
    row.cells.emplace_back(charts::changeText(*comparison, unit), comparison->difference);
    row.cells.emplace_back(charts::verdictText(*comparison), std::nullopt,
                           comparison->isSignificant() ? Mood::Plain : Mood::Caution);
}

} // namespace craftwright::report
