#include "app/report/change_sheets.h"

#include "app/charts/wording.h"
#include "app/report/comparison_cells.h"
#include "app/report/experiment_sheets.h"
#include "engine/storage/json.h"

#include <map>

namespace craftwright::report {
namespace {

/// An object reads "item Iron, count 2".
std::string plainText(const Value& value)
{
    std::vector<std::string> parts;
    for (const Value& element : value.list())
        parts.push_back(element.isMap() ? '(' + plainText(element) + ')' : plainText(element));
    for (const auto& [key, member] : value.map())
        parts.push_back(key + ' ' + plainText(member));
    if (value.isList() || value.isMap() || value.isNull())
        return join(parts, ", ");
    return value.isText() ? value.text() : storage::toCompactJson(value);
}

Sheet::Cell valueCell(const Difference& difference, const Value& value)
{
    constexpr qsizetype mostLetters = 80;
    if (difference.path.empty() && difference.kind != Difference::Kind::Renamed)
        return {};
    if (value.isNumber())
        return {charts::pathValueText(difference.path, value.number()), value.number()};
    const QString text = QString::fromStdString(plainText(value));
    return (text.size() > mostLetters ? text.left(mostLetters) + "…" : text).toStdString();
}

std::string movement(const Sheet::Cell& before, const Sheet::Cell& after)
{
    const auto shown = [](const Sheet::Cell& cell) { return cell.text.empty() ? "none" : cell.text; };
    return before.text == after.text ? after.text : shown(before) + " → " + shown(after);
}

constexpr std::size_t changeColumn = 3;

/// What changes in different units are sorted by. The two must differ.
double relativeChange(std::optional<double> old, std::optional<double> now)
{
    return old && now ? std::abs(*now - *old) / std::max(std::abs(*old), std::abs(*now)) : 1;
}

/// A count or share that is left out is 0; a time or a stat has no value.
std::optional<double> meanIn(const simulation::Sample& sample, const Metric& metric)
{
    if (sample.summary)
        return sample.summary->mean;
    const bool isCounted = metricInfo(metric.kind).unit != MetricUnit::Seconds && metric.kind != MetricKind::Stat;
    return isCounted ? std::optional(0.0) : std::nullopt;
}

} // namespace

Sheet differenceSheet(std::span<const Difference> differences, const RecordIndex& names)
{
    Sheet sheet{"Changes to the data", {"What", "Change", "Before", "After"}};
    for (const Difference& difference : differences) {
        const RecordRef& record = difference.record;
        sheet.rows.push_back({{difference.path.empty() ? std::string(kindName(record.kind)) + ' ' +
                                                             names.displayName(record.kind, record.id.text())
                                                       : charts::pathLabel(difference.path, names),
                               std::string(difference.key()), valueCell(difference, difference.before),
                               valueCell(difference, difference.after)},
                              record});
    }
    return sheet;
}

Sheet costChangeSheet(const balance::Effects& effects, const RecordIndex& names)
{
    Sheet sheet{"Effect on costs",
                {"Item", {"Cost", figures}, {"Margin", figures}, {"Time to gather and craft", figures}}};
    for (const auto& [item, before, after] : effects.costs) {
        const auto cellsOf = [](const std::optional<balance::CostChange::Figures>& cost) {
            return cost ? std::array{amountCell(cost->cost), amountCell(cost->margin), timeCell(cost->time)}
                        : std::array<Sheet::Cell, 3>{"cannot be made"};
        };
        std::vector<Sheet::Cell> cells{names.displayName(RecordKind::Item, item.text())};
        std::ranges::transform(cellsOf(before), cellsOf(after), std::back_inserter(cells), movement);
        sheet.rows.push_back({std::move(cells), RecordRef{RecordKind::Item, RecordId(item.text())}});
    }
    return sheet;
}

Sheet targetChangeSheet(std::span<const balance::TargetChange> changes, const RecordIndex& names)
{
    Sheet sheet{"Effect on targets",
                {"Scenario", "Target", {"Wanted", figures}, {"Before", figures}, {"After", figures}}};
    addComparisonColumns(sheet);
    for (const auto& [scenario, before, after, comparison] : changes) {
        sheet.rows.push_back(
            {{names.displayName(RecordKind::Scenario, scenario.text()), charts::targetLabel(after.target, names),
              charts::boundsText(after.target), before ? outcomeCell(*before) : "new", outcomeCell(after)}});
        addComparison(sheet.rows.back(), before ? std::optional(comparison) : std::nullopt,
                      charts::unitOf(after.target));
    }
    return sheet;
}

Sheet diagnosticChangeSheet(const balance::DiagnosticChanges& changes)
{
    Sheet sheet{"Effect on warnings", {"Change", "Code", "Warning"}};
    for (const Diagnostic& added : changes.added)
        sheet.rows.push_back({{{"added", {}, Mood::Bad}, std::string(added.code), added.message}, added.record});
    for (const Diagnostic& removed : changes.removed)
        sheet.rows.push_back({{{"removed", {}, Mood::Good}, std::string(removed.code), removed.message}});
    return sheet;
}

Sheet metricChangeSheet(const simulation::SimulationResult& before, const simulation::SimulationResult& after,
                        const RecordIndex& names)
{
    std::map<std::string, std::array<const MetricSummary*, 2>> summaries;
    for (std::size_t side = 0; const auto* result : {&before, &after}) {
        for (const MetricSummary& summary : result->metrics)
            summaries[foldCase(summary.metric.toString())].at(side) = &summary;
        ++side;
    }
    std::multimap<std::pair<bool, double>, Sheet::Row, std::greater<>> ranked;
    for (const auto& [first, second] : summaries | std::views::values) {
        const Metric& metric = (second ? second : first)->metric;
        const simulation::Sample older{first, before.runs, before.isLuckFree};
        const simulation::Sample newer{second, after.runs, after.isLuckFree};
        const std::optional<double> old = meanIn(older, metric);
        const std::optional<double> now = meanIn(newer, metric);
        const simulation::Comparison comparison = compare(older, newer, Statistic::Mean);
        if (old == now || comparison.difference == 0)
            continue;
        const MetricUnit unit = metricInfo(metric.kind).unit;
        const double relative = relativeChange(old, now);
        Sheet::Row row{{charts::metricLabel(metric, names),
                        {charts::metricValueText(old, unit), old},
                        {charts::metricValueText(now, unit), now}}};
        addComparison(row, comparison, unit);
        row.cells[changeColumn].number = relative;
        ranked.emplace(std::pair(comparison.isSignificant(), relative), std::move(row));
    }
    Sheet sheet{"Changes to the metrics", {"Metric", {"Before", figures}, {"After", figures}}};
    addComparisonColumns(sheet);
    std::ranges::move(ranked | std::views::values, std::back_inserter(sheet.rows));
    return sheet;
}

Sheet resultChangeSheet(const simulation::SimulationResult& before, const simulation::SimulationResult& after,
                        const RecordIndex& names)
{
    std::vector<Sheet::Row> rows;
    for (const auto& [scenario, old, now, comparison] : balance::targetChanges(before, after)) {
        if (!old || old->value == now.value || now.target.stat == Statistic::Mean)
            continue;
        rows.push_back({{charts::targetLabel(now.target, names), outcomeCell(*old), outcomeCell(now)}});
        addComparison(rows.back(), comparison, charts::unitOf(now.target));
        rows.back().cells[changeColumn].number = relativeChange(old->value, now.value);
    }
    Sheet sheet = metricChangeSheet(before, after, names);
    sheet.rows.insert(sheet.rows.begin(), rows.begin(), rows.end());
    return sheet;
}

Sheet historySheet(std::span<const storage::RecordedRun> runs, const RecordIndex& names)
{
    constexpr std::size_t hashLetters = 8;
    Sheet sheet{"Recorded runs",
                {{"Run", figures}, "Recorded", "Scenario", "Data", "Target", {"Wanted", figures}, {"Result", figures}}};
    for (const storage::RecordedRun& run : runs | std::views::reverse) {
        const auto number = static_cast<std::int64_t>(run.id);
        const Sheet::Row start{{{std::to_string(number), static_cast<double>(number)},
                                whenText(run.time),
                                names.displayName(RecordKind::Scenario, run.scenario.text()),
                                run.contentHash.substr(0, hashLetters)}};
        for (const TargetOutcome& outcome : run.targets) {
            std::vector<Sheet::Cell>& cells = sheet.rows.emplace_back(start).cells;
            cells.insert(cells.end(), {charts::targetLabel(outcome.target, names), charts::boundsText(outcome.target),
                                       outcomeCell(outcome)});
        }
        if (run.targets.empty())
            sheet.rows.emplace_back(start).cells.resize(sheet.columns.size());
    }
    return sheet;
}

std::string whenText(const QDateTime& time)
{
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm").toStdString();
}

storage::RecordedRun recordOf(const simulation::SimulationResult& result)
{
    return {result.scenario, result.runs, result.seed, result.targets, result.metrics, result.isLuckFree};
}

simulation::SimulationResult resultOf(const storage::RecordedRun& run)
{
    return {.scenario = run.scenario,
            .runs = run.runs,
            .seed = run.seed,
            .metrics = run.metrics,
            .targets = run.targets,
            .isLuckFree = run.isLuckFree};
}

} // namespace craftwright::report
