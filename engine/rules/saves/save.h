#pragma once

#include "engine/rules/saves/save_data.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

SaveData save(const World& world, OwnerIndex crafter);

/// Replaces the crafter's inventory, recipes, queue and constructions in one operation. The first job goes on with its
/// saved progress, and jobs find their stations by key. A job whose recipe is gone is refunded after the queue is
/// replaced. The save must have no damage.
std::vector<LoadFinding> load(World& world, OwnerIndex crafter, const SaveData& save);

} // namespace craftwright::rules
