// Luck or effect: how a statistic differs between two sets of runs, and how much of that luck alone could explain.
//
// Two sets of equally many runs are paired by run number. Where they share their luck, that narrows the interval; where
// they do not, as after a rename, it does no harm. docs/comparing.md has the methods and their measured coverage.
#pragma once

#include "engine/simulation/results.h"

namespace craftwright::simulation {

/// With fewer runs than this, no interval keeps its promise. That of a standard deviation needs twice as many.
inline constexpr Count fewestComparedRuns{5};

/// One metric in one set of runs.
struct Sample {
    /// Null for a metric that a result leaves out.
    const MetricSummary* summary = nullptr;
    Count runs;
    bool isLuckFree = false;
};

/// It points into the result.
Sample sampleOf(const SimulationResult& result, const Metric& metric);

struct Comparison {
    enum class Kind {
        /// Each run gave the same on both sides, or neither side has a value.
        Same,
        /// Neither side rolled any dice.
        Certain,
        /// The interval excludes 0; or it ends at 0, since every single run moved the same way.
        Effect,
        WithinLuck,
        TooFewRuns,
        /// The single runs were not kept, and the statistic needs them.
        Unknown,
    };

    Kind kind = Kind::Unknown;
    /// After less before. Unset if either has no value, as a time that never comes.
    std::optional<double> difference;
    /// Holds the true difference 95 times in 100. An end is infinite where a time may never come.
    std::optional<Interval> ci95;
    /// Where it is not settled: with this many runs on each side, a difference as large shows 4 times in 5. Unset where
    /// more runs would not help, or more than a scenario may have.
    std::optional<Count> runsToSettle;

    bool isSignificant() const { return kind == Kind::Certain || kind == Kind::Effect; }
    /// Of the difference times a factor above 0.
    Comparison scaled(double factor) const;
    /// "within_luck"
    std::string_view key() const;
};

Comparison compare(const Sample& before, const Sample& after, Statistic statistic);
/// Of a target's statistic. Its metric must be well-formed.
Comparison compare(const SimulationResult& before, const SimulationResult& after, const Target& target);

} // namespace craftwright::simulation
