// Plays a scenario many times through the rules and sums up the runs.
#pragma once

#include "engine/model/records/diagnostic.h"
#include "engine/model/records/project.h"
#include "engine/simulation/results.h"

#include <functional>
#include <stop_token>

namespace craftwright::simulation {

struct SimulationOptions {
    // Unset, these are the scenario's.
    std::optional<Count> runs;
    std::optional<Seed> seed;
    /// 0 uses every core.
    unsigned threads = 0;
    bool trace = false;
    bool timeline = false;
    /// Into how many intervals the time series divide the duration; 0 records none.
    std::size_t seriesIntervals = 0;
    /// They divide only the time that players with goals play, if they all reach them.
    bool seriesEndWithPlay = false;
    /// Ends the simulation promptly, with the code `cancelled`.
    std::stop_token stop;
    /// Called now and then with the share that is done, from any worker thread, never from two at once.
    std::function<void(double)> progress;
};

inline constexpr std::string_view cancelledCode = "cancelled";

/// The project must have no validation errors, and the scenario must exist and be no draft. The scenario's `set` is
/// applied here. Fails if a run had to stop, with the cause in the earliest such run.
Result<SimulationResult, Diagnostic> simulate(const Project& project, const ScenarioId& scenario,
                                              const SimulationOptions& options);

} // namespace craftwright::simulation
