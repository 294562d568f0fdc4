#include "app/charts/bar_chart.h"
#include "app/charts/result_charts.h"
#include "app/charts/wording.h"

#include <map>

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
    return rows;
}

/// The busiest first; beside a rival, in an order that both sides arrive at. Who is only in the rival has no shares.
std::vector<Utilisation> rowsOf(const simulation::SimulationResult& result, const simulation::SimulationResult* rival)
{
    std::vector<Utilisation> rows = utilisationsOf(result);
    std::map<QString, double> busiest;
    for (const Utilisation& row : rows)
        busiest[row.who] = row.shares.front();
    for (const Utilisation& row : rival ? utilisationsOf(*rival) : std::vector<Utilisation>()) {
        const auto [entry, isNew] = busiest.try_emplace(row.who);
        entry->second = std::max(entry->second, row.shares.front());
        if (isNew)
            rows.push_back({row.who, {}});
    }
    std::ranges::sort(rows, {}, [&](const Utilisation& row) { return std::pair(-busiest[row.who], row.who); });
    return rows;
}

} // namespace

std::unique_ptr<Chart> utilisationChart(const simulation::SimulationResult& result, const ChartColours& colours,
                                        const simulation::SimulationResult* rival)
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
    for (const auto& [who, shares] : rowsOf(result, rival)) {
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
