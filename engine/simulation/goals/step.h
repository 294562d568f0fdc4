// One thing that a player means to do.
#pragma once

#include "engine/simulation/goals/player_setup.h"

namespace craftwright::simulation {

enum class InputRole {
    Consume,
    /// A tool, in any of the player's sources.
    Keep,
    /// In its own inventory, for a condition.
    Hold,
};

struct Input {
    ItemIndex item{};
    InputRole role = InputRole::Consume;
    /// For the whole step, and for one round of it.
    Units all;
    Units once;
    // For planning: what it sets aside until the step is done, and what is gone then.
    Units reserved;
    Units spent;
};

struct Step {
    enum class Kind {
        /// action, item, rounds
        Gather,
        /// action, rounds, and site unless it is by hand
        Craft,
        /// action, site
        Build,
        /// action, and site with the tier that it reaches
        Upgrade,
        /// book: meet its conditions all at once
        Learn,
        /// item: bring the goal's units home
        Finish,
    };

    Kind kind = Kind::Finish;
    ItemIndex item{};
    const CompiledAction* action = nullptr;
    BookIndex book{};
    Rounds rounds;
    std::optional<Site> site;
    /// They decide where it is done. For Build, those of the recipe that the station is for.
    const rules::Conditions* conditions = nullptr;
    std::vector<Input> inputs;
};

} // namespace craftwright::simulation
