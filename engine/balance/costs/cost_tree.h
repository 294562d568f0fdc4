#pragma once

#include "engine/balance/costs/costs.h"

namespace craftwright::balance {

/// One line of the tree behind a cost. An item's children are the ways it is got, and a recipe's its ingredients.
struct CostNode {
    enum class Kind {
        Item,
        /// It is taken raw.
        RawItem,
        /// Its children stand under an earlier line of the same item: one above it in a loop, or an earlier branch.
        RepeatedItem,
        Tool,
        /// Or any other action.
        Recipe,
        /// It is run for another item, under which its ingredients stand.
        RepeatedRecipe,
    };

    Kind kind = Kind::Item;
    /// Children follow their parent, one level deeper.
    std::size_t depth = 0;
    ItemIndex item{};
    ActionIndex action{};
    /// Units or rounds, for one unit of the root. Under an item that several lines need, they serve all of those.
    double amount = 0;
    LineFill::Role role = LineFill::Role::Ingredient;
    /// Of the rounds.
    Seconds time;

    bool isRecipe() const { return kind == Kind::Recipe || kind == Kind::RepeatedRecipe; }
};

/// Each item and recipe of the plan is unfolded once, so the tree is no larger than the plan.
std::vector<CostNode> treeOf(const Cost& cost);

/// "raw", "tool", "see above"; for a recipe, where it is crafted and for how long.
std::string remarkOn(const Economy& economy, const CostNode& node);

} // namespace craftwright::balance
