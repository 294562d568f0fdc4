#include "engine/simulation/saves.h"

#include "engine/rules/saves/save.h"
#include "engine/rules/world/owners.h"
#include "engine/rules/world/places.h"
#include "engine/simulation/run.h"

namespace craftwright::simulation {
namespace {

/// One crafter, and one station for each key that any scenario has.
Scenario worldOfAllStations(const Project& project, const OwnerId& crafter)
{
    Scenario world;
    world.id = RecordId("save check");
    world.crafters.emplace_back().id = RecordId(crafter.text());
    NameMap<bool> keys;
    NameMap<bool> ids;
    ids.insert(crafter.text(), true);
    for (const Scenario& scenario : project.all<Scenario>()) {
        for (const Placement& placement : scenario.placements) {
            const std::optional<std::string> key = placement.saveKey();
            if (scenario.draft || !key || !keys.insert(*key, true))
                continue;
            Placement& copy =
                world.placements.emplace_back(Placement{.station = placement.station, .key = SaveKey{key}});
            copy.id = placement.id;
            while (!ids.insert(copy.id.text(), true))
                copy.id = RecordId(copy.id.text() + '+');
        }
    }
    return world;
}

/// A station that the script places may well stand by the time of the save.
void placeScriptedStations(Scenario& scenario)
{
    for (const Action& action : scenario.script) {
        const auto placement = std::ranges::find(scenario.placements, RecordId(action.who.text()), &Placement::id);
        if (action.verb != Verb::Place || placement == scenario.placements.end())
            continue;
        const auto isRival = [&](const Placement& other) {
            return other.placed && other.saveKey() == placement->saveKey();
        };
        placement->placed |= std::ranges::none_of(scenario.placements, isRival);
    }
}

/// A player with goals may well have built them by the time of the save.
void placeWhatPlayersBuild(World& world)
{
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        const rules::OwnerSetup& setup = world.setup()[owner];
        if (setup.key && !world.findStation({.key = setup.key}) && isBuildable(world.catalog(), setup.station))
            rules::setPlaced(world, owner, true);
    }
    for (const rules::StationIndex station : world.catalog().stations().indices()) {
        Placement built{.station = world.catalog()[station].written->id};
        built.id = RecordId(world.setup().idForBuilt(station).text());
        if (isBuildable(world.catalog(), station) && !world.findStation({.key = world.internKey(built.id.text())})) {
            const bool isAdded = static_cast<bool>(rules::addPlacement(world, built));
            CW_ASSERT(isAdded);
        }
    }
}

template <class T, class Read>
Result<T, Diagnostic> readAt(const Project& project, const Scenario& scenario, Seconds time, const Read& read)
{
    const Result<std::unique_ptr<CompiledScenario>, Diagnostic> made = CompiledScenario::make(project, scenario);
    if (!made)
        return made.error();
    const CompiledScenario& compiled = **made;
    Run run(compiled, {compiled.scenario->seed});
    if (!run.advanceTo(rules::toTime(time)))
        return compiled.diagnose(run.world());
    return read(run.world());
}

} // namespace

Result<rules::SaveData, Diagnostic> saveAt(const Project& project, const Scenario& scenario, const OwnerId& crafter,
                                           Seconds time)
{
    return readAt<rules::SaveData>(project, scenario, time, [&](const World& world) {
        return rules::save(world, world.setup().indexOf(crafter));
    });
}

Result<std::vector<BookId>, Diagnostic> booksKnownAt(const Project& project, const Scenario& scenario, Seconds time)
{
    return readAt<std::vector<BookId>>(project, scenario, time, [](const World& world) {
        std::vector<BookId> books;
        for (const BookIndex book : world.catalog().books().indices()) {
            const BookId id = world.catalog()[book].written->id;
            const auto knowsIt = [&](OwnerIndex owner) { return world.knows(owner, book); };
            if (std::ranges::count(world.catalog().settings().defaultBooks, id) == 0 &&
                std::ranges::any_of(world.setup().owners().indices(), knowsIt))
                books.push_back(id);
        }
        return books;
    });
}

Result<std::vector<rules::LoadFinding>, Diagnostic> checkSave(const Project& project, const rules::SaveData& save)
{
    const auto* named = project.find<Scenario>(save.scenario.text());
    const bool isKnown =
        named && !named->draft && std::ranges::count(named->crafters, RecordId(save.crafter.text()), &Crafter::id) > 0;
    const OwnerId crafter = save.crafter.empty() ? OwnerId("player") : save.crafter;
    Scenario scenario = isKnown ? *named : worldOfAllStations(project, crafter);
    placeScriptedStations(scenario);
    const Result<std::unique_ptr<CompiledScenario>, Diagnostic> made = CompiledScenario::make(project, scenario);
    if (!made)
        return made.error();
    const CompiledScenario& compiled = **made;

    World world(compiled.setup, rules::StreamKey());
    world.begin();
    if (!compiled.teams.empty())
        placeWhatPlayersBuild(world);
    std::vector<rules::LoadFinding> findings = rules::load(world, compiled.setup.indexOf(crafter), save);
    if (world.fault())
        return compiled.diagnose(world);
    return findings;
}

} // namespace craftwright::simulation
