// Which tools a round works with, where that matters. A tool stays in its inventory: it is chosen as the round starts,
// the fastest and then the most worn, and loses its uses as the round ends.
#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules::detail {

struct ChosenTools {
    std::vector<ItemIndex> items;
    /// What divides the duration.
    Factor speed{1};
};

/// Nothing if a line has no tool left.
std::optional<ChosenTools> chooseTools(const World& world, const Work& work, Sources sources);

/// Wears the tools of the chosen items, or others if those have gone. False, and no change, if a line has none. Needs
/// an operation.
bool wearTools(World& world, const Work& work, Sources sources, std::span<const ItemIndex> chosen);

} // namespace craftwright::rules::detail
