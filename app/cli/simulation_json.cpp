#include "app/cli/simulation_formats.h"

namespace craftwright::cli {
namespace {

using namespace simulation;

Value orNull(std::optional<double> number)
{
    return number ? Value(*number) : Value();
}

Value summaryJson(const MetricSummary& summary)
{
    const auto& ci95 = summary.ci95;
    Value::Map entry{{"mean", orNull(summary.mean)},
                     {"sd", orNull(summary.sd)},
                     {"ci95", ci95 ? Value(Value::List{ci95->min, ci95->max}) : Value()},
                     {"min", orNull(summary.min)},
                     {"p10", orNull(summary.p10)},
                     {"p50", orNull(summary.p50)},
                     {"p90", orNull(summary.p90)},
                     {"max", orNull(summary.max)}};
    if (summary.never)
        entry.push_back({"never", *summary.never});
    return entry;
}

Value targetJson(const TargetOutcome& outcome)
{
    return Value::Map{{"metric", outcome.target.metric.text()}, {"stat", statisticKey(outcome.target.stat)},
                      {"min", orNull(outcome.target.min)},      {"max", orNull(outcome.target.max)},
                      {"value", orNull(outcome.value)},         {"met", outcome.met}};
}

Value unreachedJson(const UnreachedGoal& goal)
{
    return Value::Map{
        {"who", goal.who.text()}, {"item", goal.item.text()}, {"share", goal.share}, {"cause", goal.cause}};
}

Value eventJson(const TraceEvent& event)
{
    Value::Map entry{{"time", event.time.value}, {"event", event.event}, {"who", event.who}};
    entry.insert(entry.end(), event.details.begin(), event.details.end());
    return entry;
}

template <class T, class Convert>
Value listFrom(const std::vector<T>& entries, Convert convert)
{
    Value::List list;
    list.reserve(entries.size());
    for (const T& entry : entries)
        list.emplace_back(std::invoke(convert, entry));
    return list;
}

Value seriesJson(const SimulationResult& result)
{
    Value::Map metrics;
    for (const auto& [metric, points] : result.series) {
        metrics.push_back({metric.toString(), Value::Map{{"mean", listFrom(points, &Band::mean)},
                                                         {"p10", listFrom(points, &Band::p10)},
                                                         {"p50", listFrom(points, &Band::p50)},
                                                         {"p90", listFrom(points, &Band::p90)}}});
    }
    return Value::Map{{"runs", result.sampledRuns.value},
                      {"times", listFrom(result.sampleTimes, &Seconds::value)},
                      {"metrics", std::move(metrics)}};
}

} // namespace

Value simulationJson(const SimulationResult& result, const SimulationOptions& options)
{
    Value::Map metrics;
    for (const MetricSummary& summary : result.metrics)
        metrics.push_back({summary.metric.toString(), summaryJson(summary)});

    Value document;
    document["scenario"] = result.scenario.text();
    document["runs"] = result.runs.value;
    document["seed"] = result.seed.value;
    document["duration"] = result.duration.value;
    document["warmup"] = result.warmup.value;
    document["metrics"] = std::move(metrics);
    document["targets"] = listFrom(result.targets, targetJson);
    document["unreached_goals"] = listFrom(result.unreachedGoals, unreachedJson);
    document["bottleneck"] = result.bottleneck.empty() ? Value() : Value(result.bottleneck);
    if (options.seriesIntervals > 0)
        document["series"] = seriesJson(result);
    if (options.trace) {
        document["trace"] = listFrom(result.trace, eventJson);
        document["trace_is_cut"] = result.traceIsCut;
    }
    return document;
}

} // namespace craftwright::cli
