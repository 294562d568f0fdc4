#include "app/cli/json_parts.h"
#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "app/report/change_sheets.h"

namespace craftwright::cli {
namespace {

Value recordedJson(const storage::RecordedRun& run)
{
    Value entry = Value::Map{{"id", static_cast<std::int64_t>(run.id)},
                             {"recorded_at", run.time.toString(Qt::ISODate).toStdString()},
                             {"scenario", run.scenario.text()},
                             {"runs", run.runs.value},
                             {"seed", run.seed.value},
                             {"content_hash", run.contentHash},
                             {"targets", listFrom(run.targets, targetJson)}};
    if (!run.metrics.empty())
        entry["metrics"] = metricsJson(run.metrics);
    return entry;
}

std::string recordedMetricsText(const storage::RecordedRun& run)
{
    Table table({"Metric", "Mean", "p10", "p50", "p90"}, 1);
    for (const MetricSummary& summary : run.metrics) {
        std::vector<std::string> row{summary.metric.toString()};
        for (const auto& figure : {summary.mean, summary.p10, summary.p50, summary.p90})
            row.push_back(figure ? roundedText(*figure) : "-");
        table.add(std::move(row));
    }
    return tableText(table);
}

/// The targets of one run against those of the last before it of its scenario; none if there is no such run.
Result<std::vector<balance::TargetChange>> changesSincePrevious(const storage::History& history,
                                                                std::span<const storage::RecordedRun> all,
                                                                const storage::RecordedRun& run)
{
    for (storage::RecordedRun previous : all | std::views::reverse) {
        if (previous.id >= run.id || previous.scenario != run.scenario)
            continue;
        auto metrics = history.metricsOf(previous.id);
        if (!metrics)
            return metrics.error();
        previous.metrics = std::move(*metrics);
        return balance::targetChanges(report::resultOf(previous), report::resultOf(run));
    }
    return std::vector<balance::TargetChange>();
}

ExitStatus runHistory(const Invocation& call)
{
    const auto opened = openWithOverrides(call);
    if (!opened)
        return opened.error();
    const storage::History history(opened->store.projectFile());
    const auto all = history.runs();
    if (!all)
        return call.refuse(all.error());
    std::vector<storage::RecordedRun> runs = *all;
    std::erase_if(runs, [&](const storage::RecordedRun& run) {
        return (call.has("--scenario") && run.scenario != ScenarioId(call.text("--scenario"))) ||
               (call.has("--run") && static_cast<std::int64_t>(run.id) != call.whole("--run"));
    });
    const std::string hash = storage::contentHashOf(opened->project);
    Value document = Value::Map{{"content_hash", hash}};
    std::string details;
    if (call.has("--run")) {
        auto metrics =
            runs.empty() ? Failure{"there is no such run in the history"} : history.metricsOf(runs.front().id);
        if (!metrics)
            return call.refuse(metrics.error());
        runs.front().metrics = std::move(*metrics);
        const auto changes = changesSincePrevious(history, *all, runs.front());
        if (!changes)
            return call.refuse(changes.error());
        document["since_previous"] = listFrom(*changes, targetChangeJson);
        if (!changes->empty())
            details =
                "\nSince the scenario's previous run:" + sheetText(report::targetChangeSheet(*changes, idsOnly()));
        details += recordedMetricsText(runs.front());
    }
    document["runs"] = listFrom(runs, recordedJson);
    call.print(document, runs.empty() ? "No run is recorded. simulate --record keeps one.\n"
                                      : "The data is now " + hash.substr(0, 8) + ".\n" +
                                            sheetText(report::historySheet(runs, idsOnly())) + details);
    return ExitStatus::Fine;
}

} // namespace

Command historyCommand()
{
    return {"history",
            "List the recorded runs",
            {"history saltmarsh", "history saltmarsh --scenario FirstTenHours --json"},
            {projectParameter(),
             {"--scenario", "ID", "Only those of this scenario"},
             {.names = "--run",
              .valueName = "N",
              .help = "Only this one, with all its metrics and what changed since the one before",
              .range = WholeRange{1, std::numeric_limits<std::int64_t>::max()}}},
            runHistory};
}

} // namespace craftwright::cli
