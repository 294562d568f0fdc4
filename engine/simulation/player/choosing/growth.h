// How many machines of each kind are worth having.
#pragma once

#include "engine/simulation/player/choosing/programme.h"
#include "engine/simulation/player/strategy.h"

namespace craftwright::simulation {

/// The most placements that a team has of one kind by building.
inline constexpr double mostMachines = 100;

/// For the work that the answer gives them: the Standing goods of which more are wanted than there are, with the
/// numbers. `prices` has the time that one more takes.
std::vector<GoodAmount> machinesFor(const Question& question, const Answer& answer, const Outlook& prices,
                                    const Tactics& tactics);

} // namespace craftwright::simulation
