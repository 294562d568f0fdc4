#pragma once

#include "engine/model/scenarios/action.h"
#include "engine/model/scenarios/owners.h"

namespace craftwright {

enum class Statistic { Mean, Sd, Min, P10, P50, P90, Max, Never };

/// "p90"
std::string_view statisticKey(Statistic statistic);

/// The bounds within which a statistic of a metric should stay.
struct Target : Object {
    MetricText metric;
    Statistic stat = Statistic::Mean;
    std::optional<double> min;
    std::optional<double> max;

    static const FieldTable& table();
    bool operator==(const Target&) const = default;
};

/// A small world and what happens in it.
struct Scenario : Record {
    static constexpr RecordKind kind = RecordKind::Scenario;

    std::string level;
    Seconds duration;
    Seconds warmup;
    Count runs{1};
    Seed seed{1};
    Dictionary<PathText, Value> overrides;
    std::vector<Storage> storages;
    std::vector<Placement> placements;
    std::vector<Crafter> crafters;
    std::vector<Action> script;
    std::vector<Target> targets;

    static const FieldTable& table();
    bool operator==(const Scenario&) const = default;
};

inline constexpr double maxRuns = 1'000'000;

} // namespace craftwright
