// Chooses each team's strategy for a scenario: it makes candidates from different tactics, and plays each a few times
// with that team alone. The luck of these trials is fixed, and their effort is counted in steps, so the choice depends
// on neither the seed nor the machine.
#pragma once

#include "engine/simulation/player/players.h"

namespace craftwright::simulation {

class CompiledScenario;

/// One for each of its teams, in order.
std::vector<Casting> castOf(const CompiledScenario& compiled, const std::stop_token& stop);

} // namespace craftwright::simulation
