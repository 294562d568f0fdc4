// Which numbers move a metric most. Each is played a tenth lower and a tenth higher; a count, by at least one.
#pragma once

#include "engine/balance/experiments/experiment.h"

namespace craftwright::balance {

struct Sensitivity {
    struct Probe {
        double value = 0;
        double result = 0;
    };
    struct Influence {
        Knob knob;
        /// A side that cannot be played is the knob as it is.
        Probe lower;
        Probe higher;
        /// The change in the metric for a tenth more, on the line through the two.
        double effect = 0;
        /// Of the two probes, scaled like the effect.
        simulation::Comparison comparison;
    };

    Target target;
    double baseline = 0;
    /// The strongest first.
    std::vector<Influence> influences;
    /// How many more numbers take part in the scenario than were tried.
    std::size_t untried = 0;

    bool isMovedBy(const Influence& influence) const
    {
        return influence.lower.result != baseline || influence.higher.result != baseline;
    }
};

/// Of the experiment's first target. Without knobs, tries the times, amounts, chances and speeds of all that takes part
/// in the scenario, the most used first.
Result<Sensitivity> sensitivity(Experiment experiment, std::vector<Knob> knobs, const Effort& effort = {});

} // namespace craftwright::balance
