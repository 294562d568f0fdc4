#include "app/report/experiment_sheets.h"

#include "app/charts/wording.h"
#include "app/report/comparison_cells.h"
#include "engine/model/fields/value_path.h"

namespace craftwright::report {
namespace {

Sheet::Cell knobCell(const balance::Knob& knob, double value)
{
    return {charts::pathValueText(knob.path, value), value};
}

std::optional<RecordRef> recordOf(const balance::Knob& knob, const RecordIndex& names)
{
    const Result<ValueAddress> address = resolvePath(names.project(), knob.path);
    return address ? std::optional(address->record) : std::nullopt;
}

std::optional<simulation::Comparison> entryAt(std::span<const simulation::Comparison> changes, std::size_t position)
{
    return position < changes.size() ? std::optional(changes[position]) : std::nullopt;
}

} // namespace

Sheet::Cell outcomeCell(const TargetOutcome& outcome)
{
    if (!outcome.target.min && !outcome.target.max)
        return {charts::outcomeText(outcome), outcome.value};
    return {charts::outcomeText(outcome) + (outcome.met ? "" : ", missed"), outcome.value,
            outcome.met ? Mood::Good : Mood::Bad};
}

Sheet sweepSheet(const balance::Sweep& sweep, const RecordIndex& names)
{
    Sheet sheet{"Sweep"};
    for (const balance::Knob& knob : sweep.knobs)
        sheet.columns.emplace_back(charts::pathLabel(knob.path, names), figures);
    // One target heads its column; several take a row each.
    const bool hasSeveral = sweep.targets.size() > 1;
    if (hasSeveral)
        sheet.columns.emplace_back("Target");
    sheet.columns.emplace_back(hasSeveral ? "Result" : charts::targetLabel(sweep.targets.front(), names), figures);
    addComparisonColumns(sheet, "Against now");
    sheet.columns.emplace_back("Could not be played");
    for (std::size_t target = 0; target < sweep.targets.size(); ++target) {
        for (const balance::Sweep::Point& point : sweep.points) {
            Sheet::Row& row = sheet.rows.emplace_back();
            for (std::size_t knob = 0; knob < sweep.knobs.size(); ++knob)
                row.cells.push_back(knobCell(sweep.knobs[knob], point.values[knob]));
            if (hasSeveral)
                row.cells.emplace_back(charts::targetLabel(sweep.targets[target], names));
            row.cells.push_back(point.outcomes.empty() ? Sheet::Cell() : outcomeCell(point.outcomes[target]));
            addComparison(row, entryAt(point.changes, target), charts::unitOf(sweep.targets[target]));
            row.cells.emplace_back(point.failure, std::nullopt, Mood::Caution);
        }
    }
    return sheet;
}

Sheet sensitivitySheet(const balance::Sensitivity& sensitivity, const RecordIndex& names)
{
    const MetricUnit unit = charts::unitOf(sensitivity.target);
    Sheet sheet{"Influences", {"Value", {"Now", figures}}};
    addComparisonColumns(sheet, "For a tenth more");
    sheet.columns.insert(sheet.columns.end(),
                         {{"Lower", figures}, {"Gives", figures}, {"Higher", figures}, {"Gives", figures}});
    for (const balance::Sensitivity::Influence& influence : sensitivity.influences) {
        if (!sensitivity.isMovedBy(influence))
            continue;
        const balance::Knob& knob = influence.knob;
        Sheet::Row row{{charts::pathLabel(knob.path, names), knobCell(knob, knob.current)}, recordOf(knob, names)};
        addComparison(row, influence.comparison, unit);
        // The strongest sort first, whichever way they work.
        row.cells[2].number = std::abs(influence.effect);
        for (const balance::Sensitivity::Probe& probe : {influence.lower, influence.higher}) {
            const bool isPlayed = probe.value != knob.current;
            row.cells.push_back(isPlayed ? knobCell(knob, probe.value) : Sheet::Cell());
            row.cells.emplace_back(isPlayed ? charts::metricValueText(probe.result, unit) : "", probe.result);
        }
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

std::string sensitivitySummary(const balance::Sensitivity& sensitivity, const RecordIndex& names)
{
    std::size_t effects = 0;
    std::size_t doubtful = 0;
    for (const balance::Sensitivity::Influence& influence : sensitivity.influences) {
        if (sensitivity.isMovedBy(influence))
            ++(influence.comparison.isSignificant() ? effects : doubtful);
    }
    std::string text = charts::targetLabel(sensitivity.target, names) + " is " +
                       charts::metricValueText(sensitivity.baseline, charts::unitOf(sensitivity.target)) +
                       " now. Values that move it: " + std::to_string(effects) + " of the " +
                       std::to_string(sensitivity.influences.size()) + " tried";
    text += doubtful > 0 ? "; for " + std::to_string(doubtful) + " more it may be luck." : ".";
    if (sensitivity.untried > 0)
        text += " The list is cut short: " + std::to_string(sensitivity.untried) + " less used ones were not tried.";
    return text;
}

Sheet tunedValueSheet(const balance::Tuning& tuning, const RecordIndex& names)
{
    Sheet sheet{"Changes", {"Value", {"Now", figures}, {"Tuned", figures}, {"Change", figures}}};
    for (std::size_t position = 0; position < tuning.values.size(); ++position) {
        const balance::Knob& knob = tuning.knobs[position];
        const double value = tuning.values[position];
        if (value == knob.current)
            continue;
        const double change = knob.current == 0 ? 0 : (value - knob.current) / std::abs(knob.current);
        const std::string percent = (change > 0 ? "+" : "") + charts::metricValueText(change, MetricUnit::Share);
        sheet.rows.push_back({{charts::pathLabel(knob.path, names),
                               knobCell(knob, knob.current),
                               knobCell(knob, value),
                               {change == 0 ? "" : percent, change}},
                              recordOf(knob, names)});
    }
    return sheet;
}

Sheet tunedTargetSheet(const balance::Tuning& tuning, const RecordIndex& names)
{
    Sheet sheet{"Targets",
                {"Target", {"Wanted", figures}, {"Now", figures}, {"Tuned", figures}, {"On a fresh seed", figures}}};
    addComparisonColumns(sheet, tuning.confirmation.empty() ? "Change" : "Change there");
    for (std::size_t position = 0; position < tuning.before.size(); ++position) {
        const Target& target = tuning.before[position].target;
        std::vector<Sheet::Cell> cells{charts::targetLabel(target, names), charts::boundsText(target)};
        for (const auto* outcomes : {&tuning.before, &tuning.after, &tuning.confirmation})
            cells.push_back(outcomes->empty() ? Sheet::Cell() : outcomeCell((*outcomes)[position]));
        sheet.rows.push_back({std::move(cells)});
        addComparison(sheet.rows.back(), entryAt(tuning.changes, position), charts::unitOf(target));
    }
    return sheet;
}

} // namespace craftwright::report
