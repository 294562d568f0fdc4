// The smallest change to some numbers that meets the targets. A change counts relative to the number's present value,
// summed over the numbers. What the search finds is tried on a seed that it has not seen; if that misses, the seed
// joins the search and another is drawn.
#pragma once

#include "engine/balance/experiments/experiment.h"

namespace craftwright::balance {

struct Tuning {
    enum class Status {
        AlreadyMet,
        Tuned,
        /// It meets the targets on the seeds of the search, but missed on each fresh one.
        Unconfirmed,
        /// The values are those that came nearest.
        NotFound,
    };

    Status status = Status::NotFound;
    std::vector<Knob> knobs;
    /// One for each knob.
    std::vector<double> values;
    /// Those values as a change to the project.
    std::vector<Edit> edits;
    // On the experiment's seed.
    std::vector<TargetOutcome> before;
    std::vector<TargetOutcome> after;
    /// On the last fresh seed; empty if none was tried.
    std::vector<TargetOutcome> confirmation;
    Seed freshSeed;
    /// What the edits do to each target; empty without any. On the fresh seed if there is one, since the search prefers
    /// values that were lucky on its own.
    std::vector<simulation::Comparison> changes;
    /// How often the scenario was played.
    Count trials;

    /// "tuned"
    std::string_view key() const;
    std::string verdict() const;
};

Result<Tuning> tune(const Experiment& experiment, std::vector<Knob> knobs, const Effort& effort = {});

} // namespace craftwright::balance
