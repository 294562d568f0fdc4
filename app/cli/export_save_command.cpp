#include "app/cli/project_input.h"
#include "engine/simulation/saves.h"
#include "exporters/save_file.h"

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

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
    const auto time = chooseMoment(call, opened->project, **scenario);
    if (!time)
        return call.refuse(time.error());

    auto save = simulation::saveAt(opened->project, **scenario, *crafter, *time);
    if (!save)
        return stopRun(call, *opened, save.error());
    const auto version = static_cast<int>(call.whole("--save-version").value_or(save->version));
    if (save->version == rules::newestSaveVersion && version < save->version)
        return call.refuse(
            {fmt::format("version {} cannot hold this save's wear, ages, packed items or learnt books", version)});
    save->version = version;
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
              .range = WholeRange{1, rules::newestSaveVersion}},
             setParameter()},
            runExportSave};
}

} // namespace craftwright::cli
