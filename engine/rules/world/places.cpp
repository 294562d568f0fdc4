#include "engine/rules/world/places.h"

namespace craftwright::rules {
namespace {

/// All or nothing. Needs an operation.
Verdict pay(World& world, OwnerIndex payer, const std::vector<ItemCount>& cost)
{
    const Catalog& catalog = world.catalog();
    std::vector<std::string> shortages;
    for (const auto [item, count] : cost) {
        Units have;
        for (const Source& source : world[payer].sources)
            have += source.inventory->count(item);
        if (have < count) {
            shortages.push_back(catalog.displayName(item) + " (" + formatNumber(catalog.amountOf(item, have).value) +
                                " of " + formatNumber(catalog.amountOf(item, count).value) + ')');
        }
    }
    if (!shortages.empty())
        return {Outcome::MissingIngredients, "Missing materials: " + join(shortages, ", ") + '.'};
    for (auto [item, count] : cost) {
        for (const Source& source : world[payer].sources)
            count -= world.take(source.index, item, count, [&](const Lot& lot) { world.leave(Flow::Consumed, lot); });
    }
    return {};
}

} // namespace

void setPlaced(World& world, OwnerIndex placement, bool placed)
{
    const World::Operation operation(world);
    if (std::exchange(world[placement].placed, placed) != placed)
        world.noteStationChange(placement);
}

Verdict build(World& world, OwnerIndex placement, OwnerIndex crafter)
{
    OwnerState& site = world[placement];
    const CompiledStation& station = world.catalog()[site.setup->station];
    if (site.placed)
        return {Outcome::WrongStation, "The " + station.written->displayName() + " is there already."};
    const World::Operation operation(world);
    Verdict paid = pay(world, crafter, station.tiers.front().cost);
    if (paid) {
        if (site.setup->isBuildSite)
            site.walk.to = world.positionOf(crafter);
        setPlaced(world, placement, true);
    }
    return paid;
}

Verdict upgrade(World& world, OwnerIndex placement, OwnerIndex payer)
{
    OwnerState& state = world[placement];
    const CompiledStation& station = world.catalog()[state.setup->station];
    if (!state.placed)
        return {Outcome::WrongStation, "The " + station.written->displayName() + " is not there."};
    if (state.tier + 1 == station.tiers.size())
        return {Outcome::TopTier, "The " + station.written->displayName() + " has no further upgrade."};
    const World::Operation operation(world);
    Verdict paid = pay(world, payer, station.tiers[state.tier + 1].cost);
    if (paid) {
        ++state.tier;
        world.noteStationChange(placement);
    }
    return paid;
}

void walk(World& world, OwnerIndex crafter, Position to, Time takes)
{
    const World::Operation operation(world);
    world[crafter].walk = {world.positionOf(crafter), to, world.now(), world.now() + takes};
    world.noteCrafterChange(crafter);
}

void moveArea(World& world, AreaSlot area, Position centre)
{
    if (!world.areas()[area])
        return;
    const World::Operation operation(world);
    world.changeAreas().move(area, centre);
    world.noteAreaChange(EventKind::AreaMoved, area);
}

void removeArea(World& world, AreaSlot area)
{
    if (!world.areas()[area])
        return;
    const World::Operation operation(world);
    world.changeAreas().remove(area);
    world.noteAreaChange(EventKind::AreaRemoved, area);
}

} // namespace craftwright::rules
