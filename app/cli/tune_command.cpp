#include "app/cli/experiment_input.h"
#include "app/cli/json_parts.h"
#include "app/cli/progress_line.h"
#include "app/cli/table.h"
#include "app/report/experiment_sheets.h"
#include "engine/storage/history.h"

namespace craftwright::cli {
namespace {

Value tuningJson(const balance::Tuning& tuning, bool isApplied)
{
    Value::List changes;
    for (std::size_t position = 0; position < tuning.values.size(); ++position) {
        const balance::Knob& knob = tuning.knobs[position];
        if (tuning.values[position] != knob.current)
            changes.emplace_back(
                Value::Map{{"path", knob.path}, {"from", knob.current}, {"to", tuning.values[position]}});
    }
    // The comparisons go with the outcomes on whose seed they were made.
    const bool isOnFreshSeed = !tuning.confirmation.empty();
    const std::vector<simulation::Comparison> none;
    return Value::Map{{"status", tuning.key()},
                      {"changes", std::move(changes)},
                      {"before", listFrom(tuning.before, targetJson)},
                      {"after", targetsJson(tuning.after, isOnFreshSeed ? none : tuning.changes)},
                      {"fresh_seed", tuning.confirmation.empty() ? Value() : Value(tuning.freshSeed.value)},
                      {"confirmation", targetsJson(tuning.confirmation, isOnFreshSeed ? tuning.changes : none)},
                      {"trials", tuning.trials.value},
                      {"applied", isApplied}};
}

/// The files are read again, as the search may have taken long. `before` must still be what they hold.
Result<> applyTuning(const Invocation& call, const Project& before, const balance::Tuning& tuning)
{
    auto opened = storage::openProject(call.path("PROJECT"));
    if (!opened)
        return opened.error();
    if (storage::contentHashOf(opened->project) != storage::contentHashOf(before))
        return Failure{"the project changed during the search, so nothing was written"};
    if (const Result<Change> change = applyEdits(opened->project, tuning.edits); !change)
        return change.error();
    if (const auto saved =
            opened->store.save(opened->project, storage::Rewrite::ChangedContent, storage::OutsideChanges::RefuseAny);
        !saved)
        return saved.error();
    return Done();
}

ExitStatus runTune(const Invocation& call)
{
    using enum balance::Tuning::Status;
    if (call.has("--apply") && call.has("--set"))
        return call.refuse(
            {"--apply cannot go with --set: the result would rest on values that the project does not have"});
    const auto input = experimentOf(call);
    if (!input)
        return input.error();
    ProgressLine progress(call.console(), "Tuning");
    const Result<balance::Tuning> tuning = tune(input->experiment, input->knobs, progress.effort());
    progress.wipe();
    if (!tuning)
        return call.fallShort(tuning.error());

    std::string text = tuning->verdict() + '\n' + sheetText(report::tunedValueSheet(*tuning, idsOnly())) +
                       sheetText(report::tunedTargetSheet(*tuning, idsOnly()));
    const bool applies = tuning->status == Tuned && call.has("--apply");
    const Result<> applied = applies ? applyTuning(call, input->experiment.project, *tuning) : Done();
    if (tuning->status == Tuned && applied)
        text += applies ? "\nThe change is saved.\n" : "\nNothing was written; --apply saves the change.\n";
    call.print(tuningJson(*tuning, applies && applied), text);
    if (!applied)
        return call.refuse(applied.error());
    return tuning->status == Tuned || tuning->status == AlreadyMet ? ExitStatus::Fine : ExitStatus::DataFallsShort;
}

} // namespace

Command tuneCommand()
{
    using enum Parameter::Occurrence;
    return {"tune",
            "Find the smallest change that meets the targets",
            {"tune saltmarsh --scenario BogIronLine --runs 20 "
             "--target 'produced(IronBar)>=110' --vary 'recipe(IronBloom).duration=120:240:10'"},
            experimentParameters(
                {{"--vary", "PATH=MIN:MAX[:STEP]", "A value that may change; repeatable", RequiredAndRepeated},
                 {"--target", "TARGET",
                  "In place of the scenario's: 'first(Axe).p90<=600', 'produced(Axe)=20:30'; repeatable", Repeated},
                 {"--apply", "", "Save the change, if it is confirmed"}}),
            runTune};
}

} // namespace craftwright::cli
