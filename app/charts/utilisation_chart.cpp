#include "app/charts/bar_chart.h"
#include "app/charts/result_charts.h"
#include "app/charts/wording.h"

namespace craftwright::charts {
namespace {

constexpr std::array measuredStates{MetricKind::Busy, MetricKind::Starved, MetricKind::Blocked, MetricKind::Gathering,
                                    MetricKind::Walking};

struct Utilisation {
    QString who;
    /// Of the measured states, then idle; they add up to 1.
    std::array<double, measuredStates.size() + 1> shares{0, 0, 0, 0, 0, 1};
};

std::vector<Utilisation> utilisationsOf(const simulation::SimulationResult& result)
{
    std::vector<Utilisation> rows;
    NameMap<std::size_t> rowOf;
    for (const MetricSummary& summary : result.metrics) {
        const auto* state = std::ranges::find(measuredStates, summary.metric.kind);
        if (state == measuredStates.end() || !summary.mean)
            continue;
        const std::string& who = summary.metric.arguments.front();
        if (rowOf.insert(who, rows.size()))
            rows.push_back({QString::fromStdString(who)});
        auto& shares = rows[rowOf[who]].shares;
        shares.at(static_cast<std::size_t>(state - measuredStates.begin())) = *summary.mean;
        shares.back() = std::max(0.0, shares.back() - *summary.mean);
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Utilisation& row) { return row.shares.front(); });
    return rows;
}

} // namespace

std::unique_ptr<Chart> utilisationChart(const simulation::SimulationResult& result, const ChartColours& colours)
{
    Bars bars{.title = "How each machine and crafter spent its time",
              .axisTitle = "Share of time (%)",
              .parts = {{"Busy", seriesColour(0)},
                        {"Starved of ingredients", seriesColour(1)},
                        {"Blocked by a full output", seriesColour(3)},
                        {"Gathering", seriesColour(2)},
                        {"Walking", seriesColour(6)},
                        {"Idle", colours.grid}},
              .table = {{"Who", "Busy", "Starved", "Blocked", "Gathering", "Walking", "Idle"}}};
    for (const auto& [who, shares] : utilisationsOf(result)) {
        QString hover = "<b>" + who.toHtmlEscaped() + "</b><table cellspacing=3>";
        for (std::size_t state = 0; Bars::Part & part : bars.parts) {
            const double share = shares.at(state++);
            part.amounts.push_back(share * 100);
            if (share > 0) {
                hover += QString("<tr><td nowrap>%1 %2</td><td align=right><b>%3</b></td></tr>")
                             .arg(swatch(part.colour), part.name,
                                  QString::fromStdString(metricValueText(share, MetricUnit::Share)));
            }
        }
        bars.rows.append(who);
        bars.hovers.append(hover + "</table>");
        bars.table.push_back({who});
        bars.table.back().insert(bars.table.back().end(), shares.begin(), shares.end());
    }
    return barChart(std::move(bars), colours);
}

} // namespace craftwright::charts
