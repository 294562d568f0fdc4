// A small smithy, of which a test writes only what differs. Each part is JSON without its outer brackets.
#pragma once

#include "tests/support/json.h"

namespace craftwright::testing {

struct Situation {
    // Records, beside the usual ones or in place of those with their id. The usual items are Axe and Hammer (which do
    // not stack), Coal, Gem, Ingot, Iron, Nail, Oak and Pine (tagged Item.Wood.*) and Water (divisible). The usual
    // recipe is Axe: 2 Iron, in 4 seconds.
    std::string items;
    std::string recipes;
    std::string books;
    std::string areas;
    std::string lootTables;
    std::string sources;
    std::string vendors;
    std::string settings;
    /// Fields of the station Forge, which is tagged Station.Forge.
    std::string station;
    /// Records beside it.
    std::string stations;
    /// Fields of its placement `forge`.
    std::string forge;
    /// Fields of the crafter `smith`, who knows every recipe.
    std::string smith;
    /// Fields of the scenario Test, which lasts 100 seconds. Lists are added to.
    std::string scenario;
};

/// A validation error or an unknown key aborts the program.
Project projectFor(const Situation& situation);
const Scenario& scenarioOf(const Project& project);

} // namespace craftwright::testing
