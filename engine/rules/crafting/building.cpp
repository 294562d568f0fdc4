#include "engine/rules/crafting/building.h"

#include "engine/rules/crafting/payment.h"
#include "engine/rules/world/places.h"

namespace craftwright::rules {

Result<OwnerIndex, Verdict> buildNew(World& world, StationIndex station, OwnerIndex crafter)
{
    const World::Operation operation(world);
    if (Verdict paid = detail::payFor(world, crafter, *world.catalog()[station].tiers.front().raising); !paid)
        return paid;
    const OwnerIndex placement = world.changeSetup().addBuilt(station, world.positionOf(crafter));
    world.noteOwnerAdded(placement);
    return placement;
}

Verdict build(World& world, OwnerIndex placement, OwnerIndex crafter)
{
    const OwnerState& state = world[placement];
    const CompiledStation& station = world.catalog()[state.setup->station];
    if (state.placed)
        return {Outcome::WrongStation, "The " + station.written->displayName() + " is there already."};
    if (state.isRemoved())
        return {Outcome::WrongStation, "The " + station.written->displayName() + " is gone for good."};
    const World::Operation operation(world);
    Verdict paid = detail::payFor(world, crafter, *station.tiers.front().raising);
    if (paid)
        setPlaced(world, placement, true);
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
    Verdict paid = detail::payFor(world, payer, *station.tiers[state.tier + 1].raising);
    if (paid) {
        ++state.tier;
        world.noteStationChange(placement);
    }
    return paid;
}

} // namespace craftwright::rules
