// What a simulation found, in users' terms: ids as they are spelt in the project, seconds, and whole or fractional
// units. The same project, scenario and seed give the same result on any number of threads.
#pragma once

#include "engine/model/scenarios/outcomes.h"
#include "engine/simulation/trace_event.h"

namespace craftwright::simulation {

/// A quantity over the runs at one time.
struct Band {
    double mean = 0;
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;

    bool operator==(const Band&) const = default;
};

/// `stock(WHO,I)` at each sample time; or, over the interval that ends there, the mean `queue_length(WHO)` or
/// `produced(I)` in units per second, and for a vendor's currency every other flow in the same way. Series that are 0
/// throughout are left out.
struct Series {
    Metric metric;
    std::vector<Band> points;

    bool operator==(const Series&) const = default;
};

enum class Activity { Crafting, Blocked, Gathering, Walking, Unfuelled };

/// A stretch of run 0 that one queue or player spent on one thing.
struct TimelineSpan {
    OwnerId who;
    /// Which of a machine's copies, from 0.
    std::size_t copy = 0;
    Activity activity = Activity::Crafting;
    /// The display name of the recipe, item or destination.
    std::string label;
    Seconds start;
    Seconds end;

    bool operator==(const TimelineSpan&) const = default;
};

/// A goal that a crafter had not reached when some runs ended.
struct UnreachedGoal {
    OwnerId who;
    /// Its subject, which need not be an item.
    ItemId item;
    /// The share of all runs that ended so.
    double share = 0;
    /// A sentence that says what the crafter lacked, or that time ran out.
    std::string cause;

    bool operator==(const UnreachedGoal&) const = default;
};

/// What a player with goals is doing.
enum class Pursuit { Harvesting, Crafting, Walking, Waiting, Away };

/// "harvesting"
std::string_view pursuitKey(Pursuit pursuit);

/// A mean over the runs.
struct TimeUse {
    OwnerId who;
    Pursuit pursuit = Pursuit::Waiting;
    /// The id of what it works on, walks to or waits for, and its display name. Empty if there is nothing.
    std::string subject;
    std::string name;
    Seconds time;

    bool operator==(const TimeUse&) const = default;
};

/// The way from one goal of a team to the next.
struct Leg {
    /// Who leads the team.
    OwnerId who;
    /// The goal's subject, and its display name.
    std::string subject;
    std::string name;
    /// Of the leader, largest first.
    std::vector<TimeUse> uses;

    bool operator==(const Leg&) const = default;
};

inline constexpr std::size_t mostWalkthroughSteps = 5000;

struct WalkthroughStep {
    OwnerId who;
    /// When it began.
    Seconds time;
    std::string text;
    bool isGoal = false;

    bool operator==(const WalkthroughStep&) const = default;
};

struct SimulationResult {
    ScenarioId scenario;
    Count runs;
    Seed seed;
    Seconds duration;
    Seconds warmup;
    /// By kind, then by id. Metrics that are 0 or unset in every run are left out, unless a target names them.
    std::vector<MetricSummary> metrics;
    std::vector<TargetOutcome> targets;
    std::vector<UnreachedGoal> unreachedGoals;
    /// A sentence that names what holds production back; empty if nothing works in the scenario.
    std::string bottleneck;
    /// Of each player, largest first. A player's add up to the time of its last goal, or the duration if it missed one.
    std::vector<TimeUse> timeUse;
    /// In the order of the goals.
    std::vector<Leg> legs;
    /// Of run 0.
    std::vector<WalkthroughStep> walkthrough;
    /// When the last goal of any run was reached. Nothing if there are no players, or a run missed a goal.
    std::optional<Seconds> playEnds;

    std::vector<TraceEvent> trace;
    /// The trace reached its limit, and later events are missing.
    bool traceIsCut = false;

    /// From 0 to the duration or the end of play, evenly.
    std::vector<Seconds> sampleTimes;
    std::vector<Series> series;
    /// Series are taken from the first runs only, to bound their memory: this many.
    Count sampledRuns;

    std::vector<TimelineSpan> timeline;
    /// The timeline reached its limit, and later spans are missing.
    bool timelineIsCut = false;

    /// No run rolled any dice, so another seed would give the same.
    bool isLuckFree = false;

    /// Null if it is left out.
    const MetricSummary* find(const Metric& metric) const;
    bool targetsMet() const;
    bool operator==(const SimulationResult&) const = default;
};

/// The display name of the subject of a goal.
const std::string& nameOfGoal(const SimulationResult& result, const std::string& subject);

/// It is the time played to a goal, by a player who takes no breaks.
bool repeatsAnother(const SimulationResult& result, const MetricSummary& summary);

/// The times to goals, by crafter, in the order in which they are reached.
std::vector<const MetricSummary*> milestonesOf(const SimulationResult& result);

} // namespace craftwright::simulation
