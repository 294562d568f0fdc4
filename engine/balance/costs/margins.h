#pragma once

#include "engine/balance/costs/costs.h"

namespace craftwright::balance {

/// Of one round on average, as it is usually crafted, with the ingredients that leave the most.
struct RecipeMargin {
    /// Of what it uses up or extracts, in raw materials.
    double cost = 0;
    /// The value of all its outputs, by-products and those of failures too. Nothing if none has one.
    std::optional<double> worth;

    std::optional<double> margin() const;
};

/// Nothing for a recipe that has no station, or an ingredient without a cost.
Table<RecipeIndex, std::optional<RecipeMargin>> marginsOf(const Economy& economy, const Costs& costs);

/// Nothing if none of them has a value.
std::optional<double> worthOf(const Economy& economy, std::span<const ItemAmount> amounts);

} // namespace craftwright::balance
