// Using one item on another.
#pragma once

#include "engine/rules/crafting/crafting.h"

namespace craftwright::rules {

/// The recipe whose reaction names the two items or their ancestors. The most specific wins: the fewest steps up in
/// all, then the fewest for `main`, then the earliest id.
std::optional<RecipeIndex> findReaction(const Catalog& catalog, ItemIndex main, ItemIndex secondary);

/// Crafts that recipe once. Both items must be held, and lines that accept either take it rather than another.
Verdict use(World& world, OwnerIndex crafter, ItemIndex main, ItemIndex secondary,
            std::optional<OwnerIndex> station = {});

} // namespace craftwright::rules
