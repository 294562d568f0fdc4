#include "app/cli/json_parts.h"
#include "app/cli/simulation_formats.h"

namespace craftwright::cli {
namespace {

using namespace simulation;

Value timeUseJson(const simulation::TimeUse& use)
{
    return Value::Map{{"who", use.who.text()},
                      {"activity", pursuitKey(use.pursuit)},
                      {"subject", use.subject.empty() ? Value() : Value(use.subject)},
                      {"seconds", use.time.value}};
}

Value stepJson(const simulation::WalkthroughStep& step)
{
    return Value::Map{{"who", step.who.text()}, {"time", step.time.value}, {"text", step.text}};
}

Value unreachedJson(const UnreachedGoal& goal)
{
    return Value::Map{
        {"who", goal.who.text()}, {"item", goal.item.text()}, {"share", goal.share}, {"cause", goal.cause}};
}

Value eventJson(const TraceEvent& event)
{
    Value::Map entry{{"time", event.time.value}, {"event", traceKey(event.kind)}, {"who", event.who}};
    entry.insert(entry.end(), event.details.begin(), event.details.end());
    return entry;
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

    Value document;
    document["scenario"] = result.scenario.text();
    document["runs"] = result.runs.value;
    document["seed"] = result.seed.value;
    document["duration"] = result.duration.value;
    document["warmup"] = result.warmup.value;
    document["metrics"] = metricsJson(result.metrics);
    document["targets"] = listFrom(result.targets, targetJson);
    document["unreached_goals"] = listFrom(result.unreachedGoals, unreachedJson);
    document["bottleneck"] = result.bottleneck.empty() ? Value() : Value(result.bottleneck);
    document["time_use"] = listFrom(result.timeUse, timeUseJson);
    document["walkthrough"] = listFrom(result.walkthrough, stepJson);
    if (options.seriesIntervals > 0)
        document["series"] = seriesJson(result);
    if (options.trace) {
        document["trace"] = listFrom(result.trace, eventJson);
        document["trace_is_cut"] = result.traceIsCut;
    }
    return document;
}

} // namespace craftwright::cli
