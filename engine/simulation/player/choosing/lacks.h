#pragma once

#include "engine/simulation/player/choosing/standpoint.h"

namespace craftwright::simulation {

/// Why there is no plan for the standpoint's first goal, as what follows a player's name: "lacks Iron and a Forge".
std::string whyNoPlan(const Standpoint& standpoint);

/// "Iron", "a Forge", "the book Ironwork"
std::string nameOf(const Ways& ways, GoodAmount wanted);

} // namespace craftwright::simulation
