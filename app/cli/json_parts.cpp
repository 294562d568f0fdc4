#include "app/cli/json_parts.h"

#include "engine/balance/phrases.h"
#include "engine/balance/production.h"

namespace craftwright::cli {

Value orNull(std::optional<double> number)
{
    return number ? Value(*number) : Value();
}

static Value summaryJson(const MetricSummary& summary)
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

Value withComparison(Value object, const simulation::Comparison& comparison)
{
    const auto end = [](double number) { return std::isfinite(number) ? Value(number) : Value(); };
    const auto& [kind, difference, ci95, runsToSettle] = comparison;
    object["difference"] = orNull(difference);
    object["ci95"] = ci95 ? Value(Value::List{end(ci95->min), end(ci95->max)}) : Value();
    object["significant"] = comparison.isSignificant();
    object["verdict"] = comparison.key();
    object["runs_to_settle"] = runsToSettle ? Value(runsToSettle->value) : Value();
    return object;
}

Value targetsJson(std::span<const TargetOutcome> outcomes, std::span<const simulation::Comparison> comparisons)
{
    Value::List list;
    for (const TargetOutcome& outcome : outcomes)
        list.push_back(comparisons.empty() ? targetJson(outcome)
                                           : withComparison(targetJson(outcome), comparisons[list.size()]));
    return list;
}

Value targetChangeJson(const balance::TargetChange& change)
{
    return withComparison(Value::Map{{"scenario", change.scenario.text()},
                                     {"before", change.before ? targetJson(*change.before) : Value()},
                                     {"after", targetJson(change.after)}},
                          change.comparison);
}

Value metricsJson(std::span<const MetricSummary> metrics)
{
    Value::Map byName;
    for (const MetricSummary& summary : metrics)
        byName.push_back({summary.metric.toString(), summaryJson(summary)});
    return byName;
}

std::string keyOf(const balance::Economy& economy, rules::ActionIndex action)
{
    const rules::CompiledAction& compiled = economy.catalog()[action];
    if (compiled.kind == rules::ActionKind::Craft)
        return economy.idOf(action);
    return std::string(balance::keyOf(compiled.kind)) + '(' + economy.idOf(action) +
           (compiled.goods ? ',' + economy.idOf(compiled.goods->item) : "") + ')';
}

Value amountsJson(const balance::Economy& economy, std::span<const balance::ItemAmount> amounts)
{
    Value::Map byId;
    byId.reserve(amounts.size());
    for (const auto [item, amount] : amounts)
        byId.push_back({economy.idOf(item), balance::tidied(amount)});
    return byId;
}

} // namespace craftwright::cli
