#include "app/editor/simulate/starter_scenarios.h"

#include "app/editor/document/record_edits.h"
#include "engine/rules/actions/qualification.h"
#include "engine/rules/actions/station_tiers.h"

#include <cmath>

namespace craftwright::editor {
namespace {

Crafter sandboxPlayer()
{
    Crafter player;
    player.id = RecordId("Player");
    player.requireKnownRecipes = false;
    return player;
}

/// An item that fills the line, and how many; the item is empty if there is none.
std::pair<ItemId, Amount> supplyFor(const Document& document, const Ingredient& line)
{
    if (!line.anyOf.empty())
        return supplyFor(document, line.anyOf.front());
    for (const Item& item : document.project().all<Item>()) {
        if (!line.tags.empty() && !item.abstract && !item.draft && hasAllTags(document.tagsOf(item), line.tags))
            return {item.id, line.count};
    }
    return {line.item, line.count};
}

/// Adds a placement of the first station that suits the recipe, if it needs one. Returns the speed of crafting.
Factor placeStation(Scenario& scenario, const Document& document, const Recipe& recipe)
{
    for (const Station& station : document.project().all<Station>()) {
        const auto tier = recipe.stationTags.empty() || station.draft
                              ? std::nullopt
                              : rules::lowestTierWith(station, recipe.stationTags);
        if (!tier)
            continue;
        addPlacement(scenario, station).tier = {static_cast<std::int64_t>(*tier)};
        return rules::traitsAt(station, *tier).speed;
    }
    return {1};
}

std::string nameOfTiming(const Document& document, const ItemId& item)
{
    return "Time to " + document.index().displayName(RecordKind::Item, item.text());
}

Action repeated(Verb verb, const OwnerId& who, Seconds gap)
{
    Action action;
    action.verb = verb;
    action.who = who;
    action.every = gap;
    return action;
}

} // namespace

Value emptyScenario()
{
    Scenario scenario;
    scenario.duration = {600};
    scenario.runs = {20};
    scenario.crafters = {sandboxPlayer()};
    return withoutId(scenario);
}

Value scenarioReaching(const Document& document, const ItemId& item)
{
    Scenario scenario;
    scenario.name = nameOfTiming(document, item);
    scenario.duration = {10 * 3600};
    scenario.runs = {200};
    Crafter& player = scenario.crafters.emplace_back();
    player.id = RecordId("Player");
    player.isNewPlayer = true;
    player.goals.emplace_back().item = item;
    for (const Recipe& recipe : document.project().all<Recipe>()) {
        for (const Condition& condition : recipe.conditions) {
            if (condition.type == ConditionType::Skill && condition.level && !condition.negated &&
                document.project().head.settings.skillLevels.empty())
                player.skills[condition.skill] = std::max(player.skills[condition.skill], *condition.level);
        }
    }
    for (const Station& station : document.project().all<Station>()) {
        if (!station.draft && station.buildCost.empty())
            addPlacement(scenario, station);
    }
    return withoutId(scenario);
}

const Scenario* scenarioThatTimed(const Document& document, const ItemId& item)
{
    for (const Scenario& scenario : document.project().all<Scenario>()) {
        if (scenario.draft || scenario.crafters.size() != 1 || scenario.crafters.front().goals.size() != 1)
            continue;
        const Crafter& player = scenario.crafters.front();
        if (player.goals.front().item == item && (player.isNewPlayer || scenario.name == nameOfTiming(document, item)))
            return &scenario;
    }
    return nullptr;
}

std::vector<Edit> renewTiming(const Document& document, const Scenario& scenario)
{
    const Crafter& player = scenario.crafters.front();
    const auto fresh = fromValue<Scenario>(scenarioReaching(document, player.goals.front().item));
    Scenario renewed = scenario;
    renewed.crafters.front().isNewPlayer = true;
    renewed.crafters.front().skills = fresh.crafters.front().skills;
    for (Placement& placement : renewed.placements) {
        const auto* station = document.index().find<Station>(placement.station.text());
        placement.placed = station && station->buildCost.empty();
    }
    for (const Placement& placement : fresh.placements) {
        if (std::ranges::count(renewed.placements, placement.station, &Placement::station) == 0)
            addPlacement(renewed, *document.index().find<Station>(placement.station.text()));
    }
    const RecordRef record{RecordKind::Scenario, scenario.id};
    Value content = toValue(renewed);
    std::vector<Edit> edits;
    if (renewed.crafters != scenario.crafters)
        edits.emplace_back(SetField{record, "crafters", content["crafters"]});
    if (renewed.placements != scenario.placements)
        edits.emplace_back(SetField{record, "placements", content["placements"]});
    return edits;
}

Value scenarioCrafting(const Document& document, const Recipe& recipe)
{
    constexpr double roundsAtLeast = 200;
    Scenario scenario;
    scenario.name = "Crafting " + document.index().displayName(RecordKind::Recipe, recipe.id.text());
    scenario.runs = {50};
    Storage supply;
    supply.id = RecordId("Supply");
    Storage products;
    products.id = RecordId("Products");
    scenario.storages = {supply, products};
    const Factor speed = placeStation(scenario, document, recipe);
    const double round = recipe.roundDuration().value / speed.value;
    const Seconds gap{round > 0 && std::isfinite(round) ? std::ceil(round * 1000) / 1000 : 1};
    scenario.duration = {std::ceil(gap.value * roundsAtLeast / 600) * 600};

    for (const Ingredient& line : recipe.ingredients) {
        const auto [item, count] = supplyFor(document, line);
        if (item.empty())
            continue;
        scenario.storages.front().stock[item].value += count.value;
        if (line.tool || (!line.anyOf.empty() && line.anyOf.front().tool))
            continue;
        Action& delivery = scenario.script.emplace_back(repeated(Verb::Give, supply.id, gap));
        delivery.item = item;
        delivery.count = count;
        delivery.arrival = Arrival::Poisson;
    }

    // Automation has no player to pass conditions, and would never let time advance on an instant recipe.
    if (!scenario.placements.empty() && recipe.conditions.empty() && round > 0) {
        Placement& machine = scenario.placements.front();
        machine.takesFrom = {supply.id};
        machine.deliversTo = products.id;
        machine.automation.emplace_back().recipe = recipe.id;
        return withoutId(scenario);
    }
    Crafter& player = scenario.crafters.emplace_back(sandboxPlayer());
    player.takesFrom = {supply.id};
    player.deliversTo = products.id;
    if (const auto qualification = rules::qualificationFor(document.project(), recipe.conditions)) {
        qualification->applyTo(player);
        scenario.level = qualification->area ? qualification->area->level : "";
        for (Placement& placement : scenario.placements)
            placement.position = player.position;
    }
    Action& request = scenario.script.emplace_back(repeated(Verb::Craft, player.id, gap));
    request.recipe = recipe.id;
    if (!scenario.placements.empty())
        request.station = scenario.placements.front().id;
    return withoutId(scenario);
}

} // namespace craftwright::editor
