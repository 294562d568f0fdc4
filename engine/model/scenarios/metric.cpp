#include "engine/model/scenarios/metric.h"

#include <algorithm>

namespace craftwright {

std::span<const MetricInfo> allMetrics()
{
    using enum TextRole;
    static const std::vector<MetricInfo> metrics{
        {MetricKind::Produced, "produced", "Produced", {Item}},
        {MetricKind::Consumed, "consumed", "Consumed", {Item}},
        {MetricKind::Given, "given", "Given", {Item}},
        {MetricKind::Gathered, "gathered", "Gathered", {Item}},
        {MetricKind::PickedUp, "picked_up", "Picked up", {Item}},
        {MetricKind::Taken, "taken", "Taken", {Item}},
        {MetricKind::Unmet, "unmet", "Unmet demand", {Item}},
        {MetricKind::Dropped, "dropped", "Dropped", {Item}},
        {MetricKind::Stock, "stock", "Stock", {Owner, Item}},
        {MetricKind::Held, "held", "Held in jobs", {Item}},
        {MetricKind::Stat, "stat", "Mean stat", {Item, Stat}},
        {MetricKind::Rounds, "rounds", "Rounds", {Recipe}},
        {MetricKind::Refused, "refused", "Refused requests", {Owner}},
        {MetricKind::First, "first", "Time to first", {Item}, MetricUnit::Seconds},
        {MetricKind::Goal, "goal", "Time to goal", {Owner, Item}, MetricUnit::Seconds},
        {MetricKind::Busy, "busy", "Busy", {Owner}, MetricUnit::Share},
        {MetricKind::Starved, "starved", "Starved", {Owner}, MetricUnit::Share},
        {MetricKind::Blocked, "blocked", "Blocked", {Owner}, MetricUnit::Share},
        {MetricKind::Gathering, "gathering", "Gathering", {Owner}, MetricUnit::Share},
        {MetricKind::Walking, "walking", "Walking", {Owner}, MetricUnit::Share},
        {MetricKind::QueueLength, "queue_length", "Queue length", {Owner}},
        {MetricKind::JobTime, "job_time", "Job time", {Owner}, MetricUnit::Seconds},
        {MetricKind::Broken, "broken", "Broken", {Item}},
        {MetricKind::Spoiled, "spoiled", "Spoiled", {Item}},
        {MetricKind::Bought, "bought", "Bought", {Item}},
        {MetricKind::Sold, "sold", "Sold", {Item}},
        {MetricKind::Spent, "spent", "Spent", {Item}},
        {MetricKind::Earned, "earned", "Earned", {Item}},
        {MetricKind::Burnt, "burnt", "Burnt as fuel", {Item}},
        {MetricKind::Played, "played", "Time played to goal", {Owner, Item}, MetricUnit::Seconds},
    };
    return metrics;
}

const MetricInfo& metricInfo(MetricKind kind)
{
    return allMetrics()[static_cast<std::size_t>(kind)];
}

std::string Metric::toString() const
{
    return std::string(metricInfo(kind).key) + '(' + join(arguments, ",") + ')';
}

bool Metric::operator==(const Metric& other) const
{
    return kind == other.kind && std::ranges::equal(arguments, other.arguments, equalIgnoringCase);
}

Result<Metric> parseMetric(std::string_view text)
{
    text = trimmed(text);
    const auto open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')'))
        return Failure{inQuotes(text) + " is not a metric; write one like produced(Axe)"};

    const std::string_view key = trimmed(text.substr(0, open));
    const auto metrics = allMetrics();
    const auto info = std::ranges::find_if(metrics, [&](const MetricInfo& m) { return equalIgnoringCase(m.key, key); });
    if (info == metrics.end()) {
        std::vector<std::string> keys;
        for (const MetricInfo& known : metrics)
            keys.emplace_back(known.key);
        return Failure{"there is no metric " + inQuotes(key) + "; there are " + join(keys, ", ")};
    }

    Metric metric{info->kind};
    for (const std::string_view argument : split(text.substr(open + 1, text.size() - open - 2), ','))
        metric.arguments.emplace_back(trimmed(argument));
    if (metric.arguments.size() != info->arguments.size() || !std::ranges::all_of(metric.arguments, isValidId))
        return Failure{inQuotes(text) + " needs " + (info->arguments.size() == 1 ? "one name" : "two names") +
                       " in its brackets"};
    return metric;
}

} // namespace craftwright
