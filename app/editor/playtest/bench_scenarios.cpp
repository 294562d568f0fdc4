#include "app/editor/playtest/bench_scenarios.h"

#include "app/editor/document/record_edits.h"
#include "engine/rules/catalog/inheritance.h"

namespace craftwright::editor {
namespace {

/// A grid if the game gives its items footprints, and else slots, with the first raw items in it.
void pack(Crafter& player, const Project& project)
{
    constexpr std::size_t mostKinds = 12;
    constexpr Count ofEach{10};
    const std::vector<rules::InheritedFields> inherited = rules::resolveItems(RecordIndex(project));
    GridSize room{8, 7};
    bool hasFootprints = false;
    for (std::size_t i = 0; i < inherited.size(); ++i) {
        const Item& item = project.all<Item>()[i];
        if (item.draft || item.abstract)
            continue;
        if (const auto size = inherited[i].size) {
            hasFootprints = true;
            room = {std::max(room.width, size->width), std::max(room.height, size->height)};
        }
        if (item.raw && player.stock.size() < mostKinds)
            player.stock[item.id] = {static_cast<double>(std::min(ofEach, inherited[i].stack.value_or(ofEach)).value)};
    }
    player.inventory.emplace();
    if (hasFootprints)
        player.inventory->grid = room;
    else
        player.inventory->slots = Count{40};
}

} // namespace

Scenario sandboxScenario(const Project& project)
{
    Scenario scenario;
    scenario.name = "Sandbox";
    scenario.duration = {3600};
    for (const Area& area : project.all<Area>()) {
        if (!area.draft && scenario.level.empty())
            scenario.level = area.level;
    }

    Crafter& player = scenario.crafters.emplace_back();
    player.id = RecordId("Player");
    player.requireKnownRecipes = !project.head.settings.defaultBooks.empty();
    pack(player, project);

    for (const Station& station : project.all<Station>()) {
        if (station.draft)
            continue;
        addPlacement(scenario, station);
        // Stations are at hand wherever a recipe's area takes the player.
        scenario.overrides[PathText("station(" + station.id.text() + ").use_range")] = 0;
    }
    return scenario;
}

Scenario withPlayer(Scenario scenario)
{
    if (scenario.crafters.empty()) {
        Crafter visitor;
        visitor.id = RecordId(freeOwnerId(scenario, "Visitor"));
        scenario.crafters.push_back(std::move(visitor));
    }
    return scenario;
}

} // namespace craftwright::editor
