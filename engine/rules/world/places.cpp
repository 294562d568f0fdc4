#include "engine/rules/world/places.h"

namespace craftwright::rules {

void setPlaced(World& world, OwnerIndex placement, bool placed)
{
    const World::Operation operation(world);
    if (!world[placement].isRemoved() && std::exchange(world[placement].placed, placed) != placed)
        world.noteStationChange(placement);
}

void walk(World& world, OwnerIndex crafter, Position to, Time takes)
{
    if (world[crafter].isRemoved())
        return;
    const World::Operation operation(world);
    world[crafter].walk = {world.positionOf(crafter), to, world.now(), world.now() + takes};
    world.noteCrafterChange(crafter);
}

AreaSlot addArea(World& world, Catalog& catalog, const Area& area)
{
    CW_ASSERT(&catalog == &world.catalog());
    const World::Operation operation(world);
    const AreaSlot slot = world.changeAreas().add(std::make_shared<const Area>(area));
    // With the id that it got.
    world.changeSetup().addArea(catalog, slot, std::make_shared<const Area>(*world.areas()[slot]));
    world.noteAreaChange(EventKind::AreaAdded, slot);
    return slot;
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
