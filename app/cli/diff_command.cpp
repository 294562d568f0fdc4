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
    return Value::Map{{"change", difference.key()},        {"kind", kindName(difference.record.kind)},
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

Value targetChangeJson(const balance::TargetChange& change)
{
    return Value::Map{{"scenario", change.scenario.text()},
                      {"before", change.before ? targetJson(*change.before) : Value()},
                      {"after", targetJson(change.after)}};
}

std::string diffText(const std::vector<Difference>& changes, const balance::Effects& effects, bool isMarkdown)
{
    // A review comment has room for so much; JSON has everything.
    constexpr std::size_t mostCosts = 40;
    if (changes.empty())
        return "Nothing differs.\n";
    const auto missedAnew = std::ranges::count_if(effects.targets, [](const balance::TargetChange& change) {
        return !change.after.met && (!change.before || change.before->met);
    });
    std::string text =
        countedText(changes.size(), "change") +
        (missedAnew > 0 ? ", and " + countedText(static_cast<std::size_t>(missedAnew), "target") + " newly missed.\n\n"
                        : ".\n\n");
    for (const report::Sheet& sheet :
         {report::differenceSheet(changes, idsOnly()), report::targetChangeSheet(effects, idsOnly()),
          report::costChangeSheet(effects, idsOnly()).first(mostCosts)}) {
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
    const balance::Effects effects = changes.empty() || call.has("--no-effects")
                                         ? balance::Effects()
                                         : effectsOf(older->project, newer->project, progress.effort());
    progress.wipe();
    if (*format == "json") {
        call.console().out << storage::toJson(Value::Map{{"changes", listFrom(changes, differenceJson)},
                                                         {"costs", listFrom(effects.costs, costChangeJson)},
                                                         {"targets", listFrom(effects.targets, targetChangeJson)},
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
            "List what differs between two projects, and its effect on costs and targets",
            {"diff saltmarsh saltmarsh --format markdown"},
            {{"OLD", "", "The project as it was", Parameter::Occurrence::Required},
             {"NEW", "", "The project as it is", Parameter::Occurrence::Required},
             {.names = "--format",
              .valueName = "FORMAT",
              .help = "text, json or markdown",
              .choices = {"text", "json", "markdown"}},
             {"--no-effects", "", "List the changes only, and play no scenario"}},
            runDiff};
}

} // namespace craftwright::cli
