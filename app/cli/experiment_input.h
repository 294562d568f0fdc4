// What sweep, sensitivity and tune read from their arguments.
#pragma once

#include "app/cli/project_input.h"
#include "engine/balance/experiments/experiment.h"

namespace craftwright::cli {

struct ExperimentInput {
    /// Its targets are those of `--metric` and `--target`, else the scenario's.
    balance::Experiment experiment;
    /// Those of `--vary`.
    std::vector<balance::Knob> knobs;
};

/// Has printed its reasons by the time it fails.
Result<ExperimentInput, ExitStatus> experimentOf(const Invocation& call);

/// PROJECT, the command's own, and those that all three share.
std::vector<Parameter> experimentParameters(std::vector<Parameter> own);
Parameter metricParameter();

} // namespace craftwright::cli
