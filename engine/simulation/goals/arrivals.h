#pragma once

#include "engine/simulation/goals/estimates.h"

namespace craftwright::simulation {

/// Fills in what the script and the machines may bring to a player whose `reach` is known.
void foreseeArrivals(PlayerSetup& player, const rules::WorldSetup& setup, const std::vector<ScriptLine>& script,
                     const Automation& automation);

} // namespace craftwright::simulation
