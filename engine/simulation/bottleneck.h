#pragma once

#include "engine/simulation/compiled_scenario.h"
#include "engine/simulation/results.h"

namespace craftwright::simulation {

/// One sentence, from the means of the metrics; empty if nobody works or waits for anything.
std::string nameBottleneck(const CompiledScenario& compiled, const SimulationResult& result);

} // namespace craftwright::simulation
