// Chooses each team's strategy for a scenario: it changes the tactics one at a time, and keeps what wins its trials.
// Its effort is counted in steps, so the choice does not depend on the machine.
#pragma once

#include "engine/simulation/player/players.h"

namespace craftwright::simulation {

class CompiledScenario;

/// One for each of its teams, in order.
std::vector<Casting> castOf(const CompiledScenario& compiled, const std::stop_token& stop);

} // namespace craftwright::simulation
