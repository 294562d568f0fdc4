#include "app/cli/diagnostic_formats.h"
#include "app/cli/json_parts.h"
#include "app/cli/progress_line.h"
#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "app/report/change_sheets.h"
#include "engine/storage/json.h"

namespace craftwright::cli {
namespace {

Value differenceJson(const Difference& difference)
{
    return Value::Map{{"change", difference.key()},        {"kind", kindKey(difference.record.kind)},
                      {"id", difference.record.id.text()}, {"path", difference.path},
                      {"before", difference.before},       {"after", difference.after}};
}

Value costChangeJson(const balance::CostChange& change)
{
    const auto figures = [](const std::optional<balance::CostChange::Figures>& cost) -> Value {
        if (!cost)
            return {};
        return Value::Map{{"cost", cost->cost}, {"margin", orNull(cost->margin)}, {"seconds", cost->time.value}};
    };
    return Value::Map{
        {"item", change.item.text()}, {"before", figures(change.before)}, {"after", figures(change.after)}};
}

/// "3 changes, 1 warning added, and 2 targets newly missed (1 perhaps by luck)."
std::string headline(std::size_t changes, const balance::Effects& effects)
{
    std::size_t missed = 0;
    std::size_t byLuck = 0;
    for (const balance::TargetChange& change : effects.targets) {
        if (change.after.met || (change.before && !change.before->met))
            continue;
        ++missed;
        const bool hasSameBounds = change.before && change.before->target == change.after.target;
        byLuck += hasSameBounds && !change.comparison.isSignificant() ? 1U : 0U;
    }
    std::string text = countedText(changes, "change");
    if (const std::size_t added = effects.diagnostics.added.size(); added > 0)
        text += (missed > 0 ? ", " : ", and ") + countedText(added, "warning") + " added";
    if (missed > 0)
        text += ", and " + countedText(missed, "target") + " newly missed";
    if (byLuck > 0)
        text += byLuck == missed ? ", perhaps by luck" : ", " + std::to_string(byLuck) + " of them perhaps by luck";
    return text + '.';
}

std::string diffText(const std::vector<Difference>& changes, const balance::Effects& effects, bool isMarkdown)
{
    // A review comment has room for so much; JSON has everything.
    constexpr std::size_t mostRows = 40;
    if (changes.empty())
        return "Nothing differs.\n";
    std::string text = headline(changes.size(), effects) + "\n\n";
    for (const report::Sheet& sheet : {report::differenceSheet(changes, idsOnly()),
                                       report::diagnosticChangeSheet(effects.diagnostics).first(mostRows),
                                       report::targetChangeSheet(effects.targets, idsOnly()),
                                       report::costChangeSheet(effects, idsOnly()).first(mostRows)}) {
        if (!sheet.rows.empty())
            text += isMarkdown ? toMarkdown(sheet) : sheet.title + ':' + sheetText(sheet) + '\n';
    }
    for (const std::string& caveat : effects.caveats)
        text += (isMarkdown ? report::markdownEscaped(caveat) : printable(caveat)) + "\n\n";
    text.pop_back();
    return text;
}

ExitStatus runDiff(const Invocation& call)
{
    const Result<std::string> format = call.format();
    if (!format)
        return call.refuse(format.error());
    const auto older = openValid(call, "OLD");
    if (!older)
        return older.error();
    const auto newer = openValid(call, "NEW");
    if (!newer)
        return newer.error();
    const std::vector<Difference> changes = differences(older->project, newer->project);
    ProgressLine progress(call.console(), "Comparing");
    balance::Effects effects = changes.empty() || call.has("--no-effects")
                                   ? balance::Effects()
                                   : effectsOf(older->project, newer->project, progress.effort());
    progress.wipe();
    if (*format == "json") {
        auto& [added, removed] = effects.diagnostics;
        newer->store.locate(newer->project, added);
        older->store.locate(withIdsOf(older->project, newer->project), removed);
        call.console().out << storage::toJson(Value::Map{
            {"changes", listFrom(changes, differenceJson)},
            {"costs", listFrom(effects.costs, costChangeJson)},
            {"targets", listFrom(effects.targets, targetChangeJson)},
            {"diagnostics", Value::Map{{"added", diagnosticsJson(added)}, {"removed", diagnosticsJson(removed)}}},
            {"notes", listOf(effects.caveats)}});
    } else {
        call.console().out << diffText(changes, effects, *format == "markdown");
    }
    return ExitStatus::Fine;
}

} // namespace

Command diffCommand()
{
    return {"diff",
            "List what differs between two projects, and its effect on warnings, targets and costs",
            {"diff saltmarsh saltmarsh --format markdown"},
            {{"OLD", "", "The project as it was", Parameter::Occurrence::Required},
             {"NEW", "", "The project as it is", Parameter::Occurrence::Required},
             {.names = "--format",
              .valueName = "FORMAT",
              .help = "text, json or markdown",
              .choices = {"text", "json", "markdown"}},
             {"--no-effects", "", "List the changes only: check nothing, and play no scenario"}},
            runDiff};
}

} // namespace craftwright::cli
