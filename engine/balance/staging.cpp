#include "engine/balance/staging.h"

#include "engine/balance/phrases.h"

namespace craftwright::balance {
namespace {

bool testsRequest(std::span<const Condition> conditions)
{
    return std::ranges::any_of(conditions, [](const Condition& each) {
        return each.testsStation() || each.perRound || each.type == ConditionType::Rounds || testsRequest(each.of);
    });
}

void liftConditions(Scenario& scenario, const rules::CompiledAction& action)
{
    if (action.kind == ActionKind::Gather) {
        scenario.overrides[PathText(pathOf(action) + ".gather.area")] = "";
        return;
    }
    scenario.overrides[PathText(pathOf(action) + ".conditions")] = Value::List();
    if (!action.isCrafted())
        scenario.overrides[PathText(pathOf(action) + ".area")] = "";
}

} // namespace

std::string pathOf(const rules::CompiledAction& action)
{
    return std::string(kindKey(recordKindOf(action.kind))) + '(' + action.record->id.text() + ')';
}

Action orderFor(const Catalog& catalog, ActionIndex index, Amount rounds)
{
    const rules::CompiledAction& action = catalog[index];
    const RecordId& id = action.record->id;
    if (action.goods)
        return {.verb = action.kind == ActionKind::Buy ? Verb::Buy : Verb::Sell,
                .item = catalog[action.goods->item].written->id,
                .count = rounds,
                .vendor = id};
    if (action.kind == ActionKind::Harvest)
        return {.verb = Verb::Harvest, .count = rounds, .source = id};
    if (action.kind == ActionKind::Gather)
        return {.verb = Verb::Gather, .item = id, .count = rounds};
    return {.verb = Verb::Craft, .recipe = id, .count = rounds};
}

void pinFuels(Scenario& scenario, const Catalog& catalog, std::span<const ActionRate> steps)
{
    std::map<ItemIndex, Value::List> tagsOfFuels;
    for (const ActionRate& step : steps) {
        const std::optional<StationIndex> station = step.circumstances.at.station;
        for (const auto& [use, share] : step.fillings) {
            if (use.role != LineFill::Role::Fuel || !station || catalog[*station].fuels.size() < 2)
                continue;
            const Value tag = "ChosenFuel.Station" + std::to_string(rules::number(*station) + 1);
            scenario.overrides[PathText("station(" + catalog[*station].written->id.text() + ").burns.tags")] =
                Value::List{tag};
            if (Value::List& tags = tagsOfFuels[use.item]; std::ranges::count(tags, tag) == 0)
                tags.push_back(tag);
        }
    }
    for (auto& [item, tags] : tagsOfFuels) {
        for (const Tag& own : catalog[item].written->tags)
            tags.emplace_back(own.text());
        scenario.overrides[PathText("item(" + catalog[item].written->id.text() + ").tags")] = std::move(tags);
    }
}

Placement& placeStation(Scenario& scenario, const Catalog& catalog, Workplace at, RecordId id)
{
    const Station& station = *catalog[*at.station].written;
    if (station.outputToStationInventory)
        scenario.overrides[PathText("station(" + station.id.text() + ").output_to_station_inventory")] = false;
    if (station.unattended)
        scenario.overrides[PathText("station(" + station.id.text() + ").unattended")] = false;
    Placement& placement = scenario.placements.emplace_back();
    placement.id = std::move(id);
    placement.station = station.id;
    placement.tier = {static_cast<std::int64_t>(at.tier)};
    return placement;
}

rules::Qualification qualifyFor(Scenario& scenario, const Catalog& catalog, const ActionRate& step)
{
    const rules::CompiledAction& recipe = catalog[step.action];
    const SkillName skill(recipe.checkSkill ? catalog.skills.name(*recipe.checkSkill) : "");
    auto qualification = rules::qualificationFor(catalog.project(), recipe.writtenConditions, skill);
    const Area* area = qualification ? qualification->area : nullptr;
    if (area && scenario.level.empty())
        scenario.level = area->level;
    if (!qualification || (area && !equalIgnoringCase(area->level, scenario.level)) || (area && !area->placed) ||
        testsRequest(recipe.writtenConditions)) {
        liftConditions(scenario, recipe);
        qualification.emplace();
    }
    if (recipe.checkSkill)
        qualification->skills[skill] = step.circumstances.level;
    return *qualification;
}

void pinLines(Scenario& scenario, const Catalog& catalog, ActionIndex index, std::span<const ActionRate::Share> chosen)
{
    if (catalog[index].kind == ActionKind::Gather)
        return;
    const Recipe& recipe = *catalog[index].asRecipe;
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
        const std::string path = pathOf(catalog[index]) + ".ingredients[" + std::to_string(position) + ']';
        scenario.overrides[PathText(path)] = toValue(isPlain ? line.anyOf.front() : line);
    }
}

double mostOf(const Catalog& catalog, ActionIndex action, ItemIndex item)
{
    rules::Units most;
    for (const rules::CheckResult result : rules::checkResults)
        most = std::max(most, bestYieldOn(catalog[action], result, item, {1}));
    return catalog.amountOf(item, most).value;
}

} // namespace craftwright::balance
