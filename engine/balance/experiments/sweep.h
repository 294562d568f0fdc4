#pragma once

#include "engine/balance/experiments/experiment.h"

namespace craftwright::balance {

inline constexpr std::size_t mostSweepPoints = 2500;

struct Sweep {
    struct Point {
        /// One for each knob.
        std::vector<double> values;
        /// One for each target; none if it could not be played.
        std::vector<TargetOutcome> outcomes;
        std::string failure;
        /// One for each outcome, against the baseline; none without that.
        std::vector<simulation::Comparison> changes;
    };

    std::vector<Knob> knobs;
    std::vector<Target> targets;
    /// The first knob changes fastest.
    std::vector<Point> points;
    /// One for each target, with every value as it is; none if that could not be played.
    std::vector<TargetOutcome> baseline;
};

Result<> checkSweepSize(std::span<const Knob> knobs);

/// Plays every combination of one or two knobs' values. Fails if none can be played.
Result<Sweep> sweep(const Experiment& experiment, std::vector<Knob> knobs, const Effort& effort = {});

} // namespace craftwright::balance
