// Puts the programme's answer in order: one stage for each gate, the cheapest first, and then one for the goal. Where
// a gate cannot be opened as the answer says, it asks again without that gate.
#pragma once

#include "engine/simulation/player/choosing/programme.h"
#include "engine/simulation/player/choosing/standpoint.h"
#include "engine/simulation/player/strategy.h"

#include <stop_token>

namespace craftwright::simulation {

/// `answers` must be of the same standpoint.
Strategy strategyFor(const Standpoint& standpoint, const Tactics& tactics, Answers& answers,
                     const std::stop_token& stop);

} // namespace craftwright::simulation
