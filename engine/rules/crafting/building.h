// Building and upgrading stations. Each takes no time, and is paid from the payer's sources, all or nothing.
#pragma once

#include "engine/model/base/result.h"
#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// Adds a placement where the crafter stands, with the id that WorldSetup::idForBuilt gives.
Result<OwnerIndex, Verdict> buildNew(World& world, StationIndex station, OwnerIndex crafter);
/// Builds a placement that does not stand. It keeps its place, tier and stock.
Verdict build(World& world, OwnerIndex placement, OwnerIndex crafter);
/// Raises it by one tier.
Verdict upgrade(World& world, OwnerIndex placement, OwnerIndex payer);

} // namespace craftwright::rules
