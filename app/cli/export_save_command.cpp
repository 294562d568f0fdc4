#include "app/cli/project_input.h"
#include "engine/model/fields/value_path.h"
#include "engine/simulation/saves.h"
#include "exporters/save_file.h"

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

/// A scenario's own `set` may change how long it lasts.
Seconds durationOf(const Project& project, const Scenario& scenario)
{
    const auto overridden = withOverrides(project, scenario);
    return (overridden ? *overridden->find<Scenario>(scenario.id.text()) : scenario).duration;
}

Result<Seconds> parseTime(const std::string& text, Seconds duration)
{
    const std::optional<double> seconds = parseNumber(text);
    if (seconds && *seconds >= 0 && *seconds <= duration.value)
        return Seconds{*seconds};
    return Failure{fmt::format("--time must be a number of seconds from 0 to the scenario's duration of {}, not {}",
                               formatNumber(duration.value), inQuotes(text))};
}

ExitStatus runExportSave(const Invocation& call)
{
    if (const auto suits = exporters::checkSavePath(call.path("--output")); !suits)
        return call.refuse(suits.error());
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const auto scenario = chooseScenario(call, opened->project);
    if (!scenario)
        return scenario.error();
    const auto crafter = chooseCrafter(call, **scenario);
    if (!crafter)
        return crafter.error();
    const auto time = parseTime(call.text("--time"), durationOf(opened->project, **scenario));
    if (!time)
        return call.refuse(time.error());

    auto save = simulation::saveAt(opened->project, **scenario, *crafter, *time);
    if (!save)
        return stopRun(call, *opened, save.error());
    save->version = static_cast<int>(call.whole("--save-version").value_or(rules::currentSaveVersion));
    if (const auto written = exporters::writeSaveFile(*save, call.path("--output")); !written)
        return call.refuse(written.error());

    std::vector<std::string> notes;
    if (save->version < rules::currentSaveVersion &&
        std::ranges::any_of(save->jobs, [](const rules::SavedJob& job) { return !job.stationKey.empty(); }))
        notes.push_back(fmt::format("Version {} has no station keys, so its jobs name no station.", save->version));
    call.print(Value::Map{{"written", Value::List{call.text("--output")}}, {"notes", listOf(notes)}},
               fmt::format("Saved {} at {} to {}: {}, {}.\n{}", crafter->text(), formatDuration(time->value),
                           call.text("--output"), countedText(save->inventory.size(), "stack"),
                           countedText(save->jobs.size(), "job"), notes.empty() ? "" : notes.front() + '\n'));
    return ExitStatus::Fine;
}

} // namespace

Command exportSaveCommand()
{
    using enum Parameter::Occurrence;
    return {"save",
            "A crafter's save at a moment of a scenario's first run",
            {"export save saltmarsh --scenario SharedCamp --who Tam --time 60 -o tam.json"},
            {projectParameter(),
             scenarioParameter(),
             {"--who", "ID", "The crafter", Required},
             {"--time", "SECONDS", "The moment; what happens at it is included", Required},
             {"-o,--output", "FILE", "A .sav file for Unreal, or a .json file", Required},
             {.names = "--save-version",
              .valueName = "N",
              .help = "1 or 2 writes an older JSON layout, to test a game's loader",
              .range = WholeRange{1, rules::currentSaveVersion}},
             setParameter()},
            runExportSave};
}

} // namespace craftwright::cli
