// What some runs yielded. Each thread fills its own, and they merge to the same result in any order.
#pragma once

#include "engine/simulation/distribution.h"
#include "engine/simulation/readings.h"
#include "engine/simulation/simulate.h"
#include "engine/simulation/time_use.h"

namespace craftwright::simulation {

/// Series are taken from this many runs at most.
inline constexpr Count mostSampledRuns{200};

/// With up to this many runs, every metric keeps its value in each. With more, only those that a target names do.
inline constexpr Count mostKeptRuns{1000};

class RunTotals {
public:
    /// The compiled scenario and the options must outlive it.
    RunTotals(const CompiledScenario& compiled, const SimulationOptions& options, Count runs, Seed seed,
              Time seriesEnd);

    /// Plays a run, and tells `advanced` now and then which further share of it is done. It ends early if that
    /// returns false, or a stop is requested. Fails if the run had to stop.
    std::optional<Diagnostic> play(Count number, const std::function<bool(double)>& advanced);
    void merge(RunTotals other);
    /// Of all runs, without the bottleneck.
    SimulationResult result() &&;

private:
    struct Shortfall {
        std::int64_t runs = 0;
        /// The cause is that of the earliest run.
        Count earliest;
        std::string cause;
    };

    struct Tally {
        Distribution values;
        bool keepsRuns = false;
        /// By run number, in any order.
        std::vector<std::pair<Count, double>> byRun;
    };

    Tally& tallyOf(const MetricKey& key);
    MetricSummary summaryOf(Metric metric, Tally tally) const;
    std::vector<Time> stopsOfRun(bool isSampled) const;
    void keepSample(std::size_t point, const Run& run, SeriesReader& series);
    void keepOutcome(Count number, Run& run, const rules::Ledger& warm);
    void addMetrics();
    void addTargets();

    const CompiledScenario* m_compiled;
    const SimulationOptions* m_options;
    std::vector<Time> m_sampleTimes;
    SimulationResult m_result;
    bool m_hasFirstRun = false;
    bool m_hasRolledDice = false;
    std::map<MetricKey, Tally> m_values;
    /// By point, then by run.
    std::map<MetricKey, std::vector<std::vector<double>>> m_samples;
    /// By crafter and goal.
    std::map<std::pair<OwnerIndex, std::string>, Shortfall> m_shortfalls;
    TimeTotals m_times;
    Time m_playEnds{};
    Readings m_readings;
};

} // namespace craftwright::simulation
