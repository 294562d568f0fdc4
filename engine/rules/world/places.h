// Changes to what stands where: stations, crafters and areas.
#pragma once

#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// Places or destroys it, free of charge. It keeps its tier and stock, and jobs notice when their round ends.
void setPlaced(World& world, OwnerIndex placement, bool placed);
/// Places it for its build cost, paid from the crafter's sources. A build site goes where the crafter stands.
Verdict build(World& world, OwnerIndex placement, OwnerIndex crafter);
/// Raises it by one tier, paid from the payer's sources.
Verdict upgrade(World& world, OwnerIndex placement, OwnerIndex payer);

/// Sets off in a straight line; with no time, is there at once.
void walk(World& world, OwnerIndex crafter, Position to, Time takes = {});

// These do nothing to an area that is removed.
void moveArea(World& world, AreaSlot area, Position centre);
void removeArea(World& world, AreaSlot area);

} // namespace craftwright::rules
