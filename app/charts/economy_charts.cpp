#include "app/charts/economy_charts.h"

#include "app/charts/bar_chart.h"
#include "app/charts/point_chart.h"
#include "app/charts/wording.h"

namespace craftwright::charts {
namespace {

constexpr std::size_t mostBars = 12;

QString text(const std::string& words)
{
    return QString::fromStdString(words);
}

/// How a target's values go on an axis.
struct TargetScale {
    TargetScale(const Target& target, double largest)
    {
        if (unitOf(target) == MetricUnit::Seconds) {
            const TimeUnit unit = timeUnitFor({largest});
            factor = 1 / unit.seconds;
            suffix = " (" + std::string(unit.plural) + ')';
        } else if (unitOf(target) == MetricUnit::Share) {
            factor = 100;
            suffix = " (%)";
        }
    }

    double factor = 1;
    std::string suffix;
};

void addBounds(Points& points, const Target& target, double factor, Interval across)
{
    for (const auto& [bound, words] : {std::pair(target.min, "At least "), std::pair(target.max, "At most ")}) {
        if (bound) {
            points.guides.push_back({text(words + metricValueText(bound, unitOf(target))),
                                     {across.min, *bound * factor, across.max, *bound * factor}});
        }
    }
}

/// The interval of a point's change, laid off from the baseline. A crowded chart has none.
std::optional<Interval> whiskerOf(const balance::Sweep& sweep, const balance::Sweep::Point& point, double factor)
{
    constexpr std::size_t mostWhiskers = 100;
    if (point.changes.empty() || sweep.points.size() > mostWhiskers)
        return std::nullopt;
    const std::optional<double> now = sweep.baseline.front().value;
    const std::optional<Interval> change = point.changes.front().ci95;
    if (!now || !change || !std::isnormal(change->max - change->min))
        return std::nullopt;
    return Interval{(*now + change->min) * factor, (*now + change->max) * factor};
}

} // namespace

std::unique_ptr<Chart> sweepChart(const balance::Sweep& sweep, const RecordIndex& names, const ChartColours& colours)
{
    const Target& target = sweep.targets.front();
    double largest = 0;
    for (const balance::Sweep::Point& point : sweep.points)
        largest = std::max(largest, point.outcomes.empty() ? 0 : point.outcomes.front().value.value_or(0));
    const TargetScale scale(target, largest);
    const balance::Knob& first = sweep.knobs.front();
    const bool hasSecond = sweep.knobs.size() > 1;
    Points points{text(targetLabel(target, names)), text(pathLabel(first.path, names) + unitSuffix(first.path)),
                  text(statisticLabel(target.stat) + scale.suffix),
                  first.isWhole ? Points::Style::LinesOverCounts : Points::Style::Lines};
    points.table.emplace_back();
    for (const balance::Knob& knob : sweep.knobs)
        points.table.back().emplace_back(text(knob.path));
    points.table.back().emplace_back(points.title);
    if (hasSecond)
        points.title += ", by " + text(pathLabel(sweep.knobs.back().path, names));
    for (const balance::Sweep::Point& point : sweep.points) {
        if (point.values.front() == sweep.points.front().values.front())
            points.groups.push_back(
                {hasSecond ? text(pathValueText(sweep.knobs.back().path, point.values.back())) : QString()});
        const std::optional<double> value = point.outcomes.empty() ? std::nullopt : point.outcomes.front().value;
        if (!value)
            continue;
        std::vector<std::string> settings;
        for (std::size_t knob = 0; knob < sweep.knobs.size(); ++knob)
            settings.push_back(pathValueText(sweep.knobs[knob].path, point.values[knob]));
        std::string detail = "at " + join(settings, " and ");
        if (!point.changes.empty())
            detail += "; against now " + changeText(point.changes.front(), unitOf(target)) + ", " +
                      verdictText(point.changes.front());
        points.groups.back().points.push_back({{point.values.front(), *value * scale.factor},
                                               hoverText(metricValueText(value, unitOf(target)), detail),
                                               whiskerOf(sweep, point, scale.factor)});
        points.table.emplace_back(point.values.begin(), point.values.end()).emplace_back(*value);
    }
    const Interval across{sweep.points.front().values.front(), sweep.points.back().values.front()};
    addBounds(points, target, scale.factor, across);
    const auto hasWhisker = [&](const balance::Sweep::Point& point) { return whiskerOf(sweep, point, 1).has_value(); };
    if (std::ranges::any_of(sweep.points, hasWhisker)) {
        const double now = *sweep.baseline.front().value;
        points.guides.push_back(
            {text("Now " + metricValueText(now, unitOf(target)) + "; a whisker that crosses it is within luck"),
             {across.min, now * scale.factor, across.max, now * scale.factor},
             Qt::DotLine});
    }
    return pointChart(std::move(points), colours);
}

std::unique_ptr<Chart> sensitivityChart(const balance::Sensitivity& sensitivity, const RecordIndex& names,
                                        const ChartColours& colours)
{
    if (sensitivity.influences.empty())
        return nullptr;
    const TargetScale scale(sensitivity.target, std::abs(sensitivity.influences.front().effect));
    Bars bars{text("What moves " + targetLabel(sensitivity.target, names)),
              text("Change when the value is a tenth higher" + scale.suffix),
              {},
              {{"Lowers it", seriesColour(0)}, {"Raises it", seriesColour(1)}, {"May be luck", seriesColour(6)}},
              {},
              {{"Value", "Change for a tenth more"}}};
    for (const auto& influence : sensitivity.influences | std::views::take(mostBars)) {
        if (influence.effect == 0)
            break;
        const std::string label = pathLabel(influence.knob.path, names);
        bars.rows.append(text(label));
        const double amount = influence.effect * scale.factor;
        const double sure = influence.comparison.isSignificant() ? amount : 0;
        bars.parts[0].amounts.push_back(std::min(0.0, sure));
        bars.parts[1].amounts.push_back(std::max(0.0, sure));
        bars.parts[2].amounts.push_back(amount - sure);
        bars.hovers.append(hoverText(label, changeText(influence.comparison, unitOf(sensitivity.target)) +
                                                " for a tenth more: " + verdictText(influence.comparison)));
        bars.table.push_back({text(influence.knob.path), influence.effect});
    }
    return barChart(std::move(bars), colours);
}

std::unique_ptr<Chart> milestoneChart(const simulation::SimulationResult& result, const RecordIndex& names,
                                      const ChartColours& colours)
{
    const TimeUnit unit = timeUnitFor(result.playEnds.value_or(result.duration));
    Bars bars{text("Time to each milestone: " + names.displayName(RecordKind::Scenario, result.scenario.text())),
              text("Game time (" + std::string(unit.plural) + ')'),
              {},
              {{"Lucky player (p10)", seriesColour(0)},
               {"Median", seriesColour(4)},
               {"Unlucky player (p90)", seriesColour(1)}},
              {},
              {{"Milestone", "p10 (s)", "p50 (s)", "p90 (s)"}}};
    for (const MetricSummary* goal : milestonesOf(result)) {
        const std::string label = metricSubject(goal->metric, names);
        bars.rows.append(text(label + (goal->p90 ? "" : ", not always reached")));
        bars.table.push_back({text(label)});
        std::vector<std::string> times;
        for (double reached = 0; const auto& time : {goal->p10, goal->p50, goal->p90}) {
            const double until = time.value_or(result.duration.value);
            bars.parts[times.size()].amounts.push_back((until - std::exchange(reached, until)) / unit.seconds);
            times.push_back(time ? formatDuration(*time) : "never");
            bars.table.back().push_back(time ? Cell(*time) : Cell("never"));
        }
        bars.hovers.append(hoverText(label, "p10 " + times[0] + ", median " + times[1] + ", p90 " + times[2]));
    }
    return barChart(std::move(bars), colours);
}

std::unique_ptr<Chart> craftingTimeChart(const balance::Economy& economy, const balance::Costs& costs,
                                         const ChartColours& colours)
{
    constexpr std::size_t mostItems = 10;
    std::vector<const balance::Cost*> slowest;
    for (const balance::Cost& cost : costs.known) {
        if (cost.crafting.value > 0)
            slowest.push_back(&cost);
    }
    std::ranges::stable_sort(slowest, std::greater(), &balance::Cost::crafting);
    slowest.resize(std::min(slowest.size(), mostItems));
    const TimeUnit unit = timeUnitFor(slowest.empty() ? Seconds() : slowest.front()->crafting);
    Bars bars{"Slowest items to make, every step counted",
              text("Crafting time for one (" + std::string(unit.plural) + ')'),
              {},
              {{"Crafting", seriesColour(0)}},
              {},
              {{"Item", "Crafting (s)"}}};
    for (const balance::Cost* cost : slowest) {
        const std::string& name = economy.nameOf(cost->item);
        bars.rows.append(text(name));
        bars.parts.front().amounts.push_back(cost->crafting.value / unit.seconds);
        bars.hovers.append(hoverText(name, formatDuration(cost->crafting.value)));
        bars.table.push_back({text(name), cost->crafting.value});
    }
    return barChart(std::move(bars), colours);
}

std::unique_ptr<Chart> valueAgainstCostChart(const balance::Economy& economy, const balance::Costs& costs,
                                             const ChartColours& colours)
{
    Points points{
        "Value against cost of crafted items",
        "Cost in raw materials",
        "Value",
        Points::Style::LogarithmicDots,
        {{"Worth its materials", {}, seriesColour(0)}, {"Worth less than its materials", {}, seriesColour(5)}},
        {},
        {{"Item", "Cost", "Value"}}};
    Interval range{std::numeric_limits<double>::max(), 0};
    for (const balance::Cost& cost : costs.known) {
        const double value = economy.valueOf(cost.item).value_or(0);
        if (cost.isRaw() || value <= 0 || cost.cost <= 0)
            continue;
        const std::string& name = economy.nameOf(cost.item);
        points.groups[cost.margin < 0 ? 1 : 0].points.push_back(
            {{cost.cost, value},
             hoverText(name, "costs " + roundedText(cost.cost) + ", is worth " + roundedText(value)),
             {},
             RecordRef{RecordKind::Item, RecordId(economy.idOf(cost.item))}});
        points.table.push_back({text(name), cost.cost, value});
        range = {std::min({range.min, value, cost.cost}), std::max({range.max, value, cost.cost})};
    }
    points.guides.push_back({"Break-even", {range.min / 1.5, range.min / 1.5, range.max * 1.5, range.max * 1.5}});
    return pointChart(std::move(points), colours);
}

std::unique_ptr<Chart> targetHistoryChart(std::span<const DatedOutcome> outcomes, const RecordIndex& names,
                                          const ChartColours& colours)
{
    const Target& target = outcomes.back().outcome.target;
    const TargetScale scale(target, outcomes.back().outcome.value.value_or(target.max.value_or(0)));
    Points points{text(targetLabel(target, names)),
                  "Recorded runs, from the oldest to now",
                  text(statisticLabel(target.stat) + scale.suffix),
                  Points::Style::LinesOverCounts,
                  {{}},
                  {},
                  {{"When", "Value"}}};
    for (double position = 0; const auto& [when, outcome] : outcomes) {
        ++position;
        if (!outcome.value)
            continue;
        points.groups[0].points.push_back(
            {{position, *outcome.value * scale.factor},
             hoverText(metricValueText(outcome.value, unitOf(target)), when.toStdString())});
        points.table.push_back({when, *outcome.value});
    }
    addBounds(points, target, scale.factor, {1, static_cast<double>(outcomes.size())});
    return pointChart(std::move(points), colours);
}

} // namespace craftwright::charts
