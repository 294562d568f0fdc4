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

ExitStatus runHistory(const Invocation& call)
{
    const auto opened = openWithOverrides(call);
    if (!opened)
        return opened.error();
    const storage::History history(opened->store.projectFile());
    auto runs = history.runs();
    if (!runs)
        return call.refuse(runs.error());
    std::erase_if(*runs, [&](const storage::RecordedRun& run) {
        return (call.has("--scenario") && run.scenario != ScenarioId(call.text("--scenario"))) ||
               (call.has("--run") && static_cast<std::int64_t>(run.id) != call.whole("--run"));
    });
    std::string details;
    if (call.has("--run")) {
        auto metrics =
            runs->empty() ? Failure{"there is no such run in the history"} : history.metricsOf(runs->front().id);
        if (!metrics)
            return call.refuse(metrics.error());
        runs->front().metrics = std::move(*metrics);
        details = recordedMetricsText(runs->front());
    }
    const std::string hash = storage::contentHashOf(opened->project);
    call.print(Value::Map{{"content_hash", hash}, {"runs", listFrom(*runs, recordedJson)}},
               runs->empty() ? "No run is recorded. simulate --record keeps one.\n"
                             : "The data is now " + hash.substr(0, 8) + ".\n" +
                                   sheetText(report::historySheet(*runs, idsOnly())) + details);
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
              .help = "Only this one, with all its metrics",
              .range = WholeRange{1, std::numeric_limits<std::int64_t>::max()}}},
            runHistory};
}

} // namespace craftwright::cli
