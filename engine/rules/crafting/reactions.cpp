#include "engine/rules/crafting/reactions.h"

namespace craftwright::rules {
namespace {

using Generations = IndexMap<ItemIndex, std::optional<std::size_t>>;

/// The item and its ancestors, each with the fewest steps up to it.
Generations ancestryOf(const Catalog& catalog, ItemIndex item)
{
    Generations generations;
    generations[item] = 0;
    std::vector<ItemIndex> found{item};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const std::size_t steps = *generations.get(found[next]) + 1;
        for (const ItemId& id : catalog[found[next]].written->parents) {
            const ItemIndex parent = catalog.indexOf(id);
            if (!generations.get(parent)) {
                generations[parent] = steps;
                found.push_back(parent);
            }
        }
    }
    return generations;
}

/// The needs with each line that accepts one of the pair narrowed to those. The pair must outlive the result.
Needs narrowedTo(Needs needs, ItemSet pair)
{
    for (const Line line : needs.lines) {
        const auto acceptsEither = [&](OptionIndex index) {
            return needs.options[index].accepts(pair.front()) || needs.options[index].accepts(pair.back());
        };
        if (std::ranges::none_of(line.options(), acceptsEither))
            continue;
        for (const OptionIndex index : line.options()) {
            Option& option = needs.options[index];
            const ItemSet upper = option.accepts(pair.front()) ? pair : pair.subspan(1);
            option.items = option.accepts(pair.back()) || upper.empty() ? upper : upper.first(upper.size() - 1);
        }
    }
    return needs;
}

} // namespace

std::optional<RecipeIndex> findReaction(const Catalog& catalog, ItemIndex main, ItemIndex secondary)
{
    const Generations mains = ancestryOf(catalog, main);
    const Generations secondaries = ancestryOf(catalog, secondary);
    std::optional<RecipeIndex> best;
    std::pair<std::size_t, std::size_t> bestSteps;
    for (const RecipeIndex recipe : catalog.reactions()) {
        const Reaction& reaction = *catalog[recipe].written->reaction;
        const auto mainSteps = mains.get(catalog.indexOf(reaction.main));
        const auto secondarySteps = secondaries.get(catalog.indexOf(reaction.secondary));
        if (!mainSteps || !secondarySteps)
            continue;
        const std::pair steps{*mainSteps + *secondarySteps, *mainSteps};
        if (!best || steps < bestSteps) {
            best = recipe;
            bestSteps = steps;
        }
    }
    return best;
}

Verdict use(World& world, OwnerIndex crafter, ItemIndex main, ItemIndex secondary, std::optional<OwnerIndex> station)
{
    const Catalog& catalog = world.catalog();
    const std::optional<RecipeIndex> recipe = findReaction(catalog, main, secondary);
    if (!recipe) {
        return {Outcome::UnknownRecipe,
                "Using " + catalog.displayName(main) + " on " + catalog.displayName(secondary) + " does nothing."};
    }
    const Request request{crafter, *recipe, oneRound, station};
    if (const Outcome outcome = checkPreconditions(world, request); outcome != Outcome::Ok)
        return explain(world, request, outcome);
    for (const ItemIndex item : {main, secondary}) {
        if (world.count(crafter, item) < Units{main == secondary ? 2 : 1})
            return {Outcome::MissingIngredients, "You hold too little " + catalog.displayName(item) + '.'};
    }

    std::vector pair{main, secondary};
    sortUnique(pair);
    const Needs narrowed = narrowedTo(catalog[*recipe].needs, pair);
    Outcome outcome = craft(world, request, narrowed);
    if (outcome != Outcome::Ok)
        outcome = craft(world, request);
    return outcome == Outcome::Ok ? Verdict() : explain(world, request, outcome);
}

} // namespace craftwright::rules
