#include "engine/balance/staging.h"

namespace craftwright::balance {

Placement& placeStation(Scenario& scenario, const Catalog& catalog, Workplace at, RecordId id)
{
    const Station& station = *catalog[*at.station].written;
    if (station.outputToStationInventory)
        scenario.overrides[PathText("station(" + station.id.text() + ").output_to_station_inventory")] = false;
    Placement& placement = scenario.placements.emplace_back();
    placement.id = std::move(id);
    placement.station = station.id;
    placement.tier = {static_cast<std::int64_t>(at.tier)};
    return placement;
}

rules::Qualification qualifyFor(Scenario& scenario, const Catalog& catalog, const RecipeRate& step)
{
    const rules::CompiledRecipe& recipe = catalog[step.recipe];
    const SkillName skill(recipe.checkSkill ? catalog.skills.name(*recipe.checkSkill) : "");
    auto qualification = rules::qualificationFor(catalog.project(), recipe.writtenConditions, skill);
    const Area* area = qualification ? qualification->area : nullptr;
    if (area && scenario.level.empty())
        scenario.level = area->level;
    if (!qualification || (area && !equalIgnoringCase(area->level, scenario.level))) {
        scenario.overrides[PathText("recipe(" + recipe.written->id.text() + ").conditions")] = Value::List();
        qualification.emplace();
    }
    if (recipe.checkSkill)
        qualification->skills[skill] = step.circumstances.level;
    return *qualification;
}

void pinLines(Scenario& scenario, const Catalog& catalog, RecipeIndex index, std::span<const RecipeRate::Share> chosen)
{
    const Recipe& recipe = *catalog[index].written;
    for (std::size_t position = 0; position < recipe.ingredients.size(); ++position) {
        Ingredient line = recipe.ingredients[position];
        const std::vector<Ingredient> options = std::exchange(line.anyOf, {});
        if (!line.item.empty())
            continue;
        std::vector<Ingredient> pinned;
        for (const auto& [use, share] : chosen) {
            if (use.line != position)
                continue;
            Ingredient& option = pinned.emplace_back(options.empty() ? line : options[use.alternative]);
            option.tags.clear();
            option.item = catalog[use.item].written->id;
        }
        if (options.empty())
            line = {};
        line.anyOf = std::move(pinned);
        const bool isPlain = options.empty() && line.anyOf.size() == 1;
        const std::string path = "recipe(" + recipe.id.text() + ").ingredients[" + std::to_string(position) + ']';
        scenario.overrides[PathText(path)] = toValue(isPlain ? line.anyOf.front() : line);
    }
}

double mostOf(const Catalog& catalog, RecipeIndex recipe, ItemIndex item)
{
    rules::Units most;
    for (const rules::CheckResult result : rules::checkResults)
        most = std::max(most, bestYieldOn(catalog[recipe], result, item, {1}));
    return catalog.amountOf(item, most).value;
}

} // namespace craftwright::balance
