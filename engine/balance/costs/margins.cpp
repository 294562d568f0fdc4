#include "engine/balance/costs/margins.h"

#include "engine/balance/costs/cost_weights.h"
#include "engine/balance/solver/solver_words.h"

#include <cmath>

namespace craftwright::balance {

std::optional<double> RecipeMargin::margin() const
{
    return worth ? std::optional(tidied(tidied(*worth, 9) - tidied(cost, 9), 9)) : std::nullopt;
}

Table<RecipeIndex, std::optional<RecipeMargin>> marginsOf(const Economy& economy, const Costs& costs)
{
    Table<RecipeIndex, std::optional<RecipeMargin>> margins(economy.catalog().recipes().size());
    Table<Good, double> poolCosts(economy.goodCount(), unlimited);
    // What feeds a pool comes before what takes from it.
    for (const Process& process : economy.processes()) {
        double sum = 0;
        for (const LineFill& use : process.uses) {
            const Cost* cost = costs.of(use.item);
            sum += use.spent > 0 ? use.spent * (cost ? cost->cost : unlimited) : 0;
        }
        for (const Process::PooledLine& line : process.pools)
            sum += poolCosts[line.pool];
        if (!process.action) {
            poolCosts[process.changes.back().good] = std::min(poolCosts[process.changes.back().good], sum);
            continue;
        }
        const std::optional<RecipeIndex> recipe = economy.recipeOf(process);
        if (!recipe)
            continue;
        const RecipeMargin margin{tidied(sum + extractedWeight(economy, process)), worthOf(economy, process.outputs)};
        const auto left = [](const RecipeMargin& each) { return each.worth.value_or(0) - each.cost; };
        std::optional<RecipeMargin>& best = margins[*recipe];
        if (std::isfinite(left(margin)) && (!best || left(margin) > left(*best)))
            best = margin;
    }
    return margins;
}

std::optional<double> worthOf(const Economy& economy, std::span<const ItemAmount> amounts)
{
    std::optional<double> worth;
    for (const auto [item, amount] : amounts) {
        if (const std::optional<double> value = economy.valueOf(item))
            worth = worth.value_or(0) + *value * amount;
    }
    return worth;
}

} // namespace craftwright::balance
