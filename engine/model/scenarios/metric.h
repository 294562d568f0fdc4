// The names of what a simulation measures: `produced(Axe)`, `stock(smith,Iron)`.
#pragma once

#include "engine/model/base/names.h"
#include "engine/model/base/result.h"

namespace craftwright {

enum class MetricKind {
    Produced,
    Consumed,
    Given,
    Gathered,
    PickedUp,
    Taken,
    Unmet,
    Dropped,
    Stock,
    Held,
    Stat,
    Rounds,
    Refused,
    First,
    Goal,
    Busy,
    Starved,
    Blocked,
    Gathering,
    Walking,
    QueueLength,
    JobTime,
    Broken,
    Spoiled,
    Bought,
    Sold,
    Spent,
    Earned,
    Burnt,
    Played
};

enum class MetricUnit { Number, Seconds, Share };

struct MetricInfo {
    MetricKind kind;
    std::string_view key;
    std::string_view label;
    /// What each argument names.
    std::vector<TextRole> arguments;
    MetricUnit unit = MetricUnit::Number;
};

/// Every metric, in the order of MetricKind.
std::span<const MetricInfo> allMetrics();
const MetricInfo& metricInfo(MetricKind kind);

/// Its second argument is the subject of a goal, which need not be an item.
constexpr bool isOfGoal(MetricKind kind)
{
    return kind == MetricKind::Goal || kind == MetricKind::Played;
}

/// A time that may never come.
constexpr bool isMoment(MetricKind kind)
{
    return kind == MetricKind::First || isOfGoal(kind);
}

struct Metric {
    MetricKind kind = MetricKind::Produced;
    std::vector<std::string> arguments;

    std::string toString() const;
    /// Without case.
    bool operator==(const Metric& other) const;
};

/// Checks the name and the number of arguments, but not what the arguments refer to.
Result<Metric> parseMetric(std::string_view text);

} // namespace craftwright
