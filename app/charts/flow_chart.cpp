#include "app/charts/bar_chart.h"
#include "app/charts/economy_charts.h"
#include "app/charts/wording.h"

#include <map>

namespace craftwright::charts {
namespace {

/// One colour of the bars.
struct FlowPart {
    const char* name;
    std::vector<MetricKind> kinds;
    bool isSink = false;
    QColor colour;
};

std::vector<FlowPart> flowParts()
{
    using enum MetricKind;
    return {{"Dropped", {Dropped}, true, seriesColour(6)},
            {"Taken", {Taken}, true, seriesColour(3)},
            {"Consumed", {Consumed}, true, seriesColour(5)},
            {"Burnt", {Burnt}, true, seriesColour(1)},
            {"Worn out", {Broken}, true, seriesColour(5).darker(170)},
            {"Spoiled", {Spoiled}, true, seriesColour(1).darker(170)},
            {"Traded away", {Sold, Spent}, true, seriesColour(3).darker(170)},
            {"Produced", {Produced}, false, seriesColour(0)},
            {"Gathered", {Gathered}, false, seriesColour(2)},
            {"Given", {Given}, false, seriesColour(4)},
            {"Traded for", {Bought, Earned}, false, seriesColour(2).darker(170)}};
}

/// For each item the mean of each part, the most plentiful item first.
std::vector<std::pair<ItemId, std::vector<double>>> flowsIn(const simulation::SimulationResult& result,
                                                            std::span<const FlowPart> parts)
{
    std::map<ItemId, std::vector<double>> byItem;
    for (const MetricSummary& summary : result.metrics) {
        for (std::size_t part = 0; part < parts.size() && summary.mean > 0; ++part) {
            if (std::ranges::count(parts[part].kinds, summary.metric.kind) == 0)
                continue;
            // Fuel counts as consumed too, and has a part of its own.
            const MetricSummary* burnt = summary.metric.kind == MetricKind::Consumed
                                             ? result.find({MetricKind::Burnt, summary.metric.arguments})
                                             : nullptr;
            byItem.try_emplace(ItemId(summary.metric.arguments.front()), parts.size()).first->second[part] +=
                std::max(0.0, *summary.mean - (burnt ? burnt->mean.value_or(0) : 0));
        }
    }
    std::vector<std::pair<ItemId, std::vector<double>>> items(byItem.begin(), byItem.end());
    std::ranges::stable_sort(items, std::greater(), [](const auto& item) { return std::ranges::max(item.second); });
    return items;
}

} // namespace

std::unique_ptr<Chart> sourcesAndSinksChart(const simulation::SimulationResult& result, const RecordIndex& names,
                                            const ChartColours& colours)
{
    constexpr qsizetype mostItems = 12;
    std::vector<FlowPart> parts = flowParts();
    std::erase_if(parts, [&](const FlowPart& part) { return flowsIn(result, std::span(&part, 1)).empty(); });
    const auto items = flowsIn(result, parts);
    Bars bars{QString::fromStdString("Sinks against sources: " +
                                     names.displayName(RecordKind::Scenario, result.scenario.text())),
              QString::fromStdString("Units in a run of " +
                                     formatDuration(result.duration.value - result.warmup.value) +
                                     ": leaving to the left, arriving to the right")};
    if (std::ssize(items) > mostItems)
        bars.title += QString(" (%1 of %2 items)").arg(mostItems).arg(items.size());
    bars.table.push_back({"Item"});
    for (const FlowPart& part : parts) {
        bars.parts.push_back({part.name, part.colour});
        bars.table.back().emplace_back(part.name);
    }
    for (const auto& [item, flows] : items) {
        const std::string name = names.displayName(RecordKind::Item, item.text());
        bars.table.push_back({QString::fromStdString(name)});
        bars.table.back().insert(bars.table.back().end(), flows.begin(), flows.end());
        if (bars.rows.size() == mostItems)
            continue;
        std::vector<std::string> details;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            bars.parts[part].amounts.push_back(parts[part].isSink ? -flows[part] : flows[part]);
            if (flows[part] > 0)
                details.push_back(parts[part].name + (' ' + roundedText(flows[part])));
        }
        bars.rows.append(QString::fromStdString(name));
        bars.hovers.append(hoverText(name, join(details, ", ")));
    }
    return barChart(std::move(bars), colours);
}

} // namespace craftwright::charts
