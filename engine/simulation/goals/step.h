// One thing that a player means to do.
#pragma once

#include "engine/simulation/vocabulary.h"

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
    InputRole use = InputRole::Consume;
    /// For the whole step, and for one round of it.
    Units all;
    Units once;
    // For planning: what it sets aside until the step is done, and what is gone then.
    Units reserved;
    Units spent;
};

struct Step {
    enum class Kind {
        /// item, rounds
        Gather,
        /// recipe, rounds, station
        Craft,
        /// station
        Build,
        /// station, tier
        Upgrade,
        /// book: meet its conditions all at once
        Learn,
        /// item: bring the goal's units home
        Finish,
    };

    Kind kind = Kind::Finish;
    ItemIndex item{};
    RecipeIndex recipe{};
    BookIndex book{};
    Rounds rounds;
    std::optional<OwnerIndex> station;
    std::size_t tier = 0;
    /// They decide where it is done. For Build, those of the recipe that the station is for.
    const rules::Conditions* conditions = nullptr;
    std::vector<Input> inputs;
};

} // namespace craftwright::simulation
