#include "engine/simulation/goals/player_setup.h"

namespace craftwright::simulation {

void PlayerSetup::include(const rules::WorldSetup& setup, InventoryIndex inventory)
{
    if (setup[setup.inventories()[inventory].owner].admits(crafter) && std::ranges::count(reach, inventory) == 0)
        reach.push_back(inventory);
}

void PlayerSetup::includeOffersOf(const rules::WorldSetup& setup, OwnerIndex owner)
{
    const rules::OwnerSetup& placement = setup[owner];
    if (placement.kind != OwnerKind::Placement)
        return;
    const rules::StationSettings& station = placement.settings;
    if (station.outputToStationInventory)
        include(setup, placement.outputInventory);
    if (station.useStationInventory)
        include(setup, placement.inventory);
}

void PlayerSetup::noteOwner(const rules::WorldSetup& setup, OwnerIndex owner)
{
    const rules::OwnerSetup& placement = setup[owner];
    if (placement.kind != OwnerKind::Placement || !placement.admits(crafter))
        return;
    if (!placement.isRemoved) {
        includeOffersOf(setup, owner);
        added[placement.station] = owner;
    } else if (added.get(placement.station) == rules::Maybe(owner)) {
        added[placement.station] = {};
    }
}

} // namespace craftwright::simulation
