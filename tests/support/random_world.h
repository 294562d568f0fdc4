// Valid worlds and actions that mix every feature of the rules. Only for use within a RapidCheck property.
#pragma once

#include "tests/support/situation.h"

namespace craftwright::testing {

/// Has the crafters smith and other, the placements forge and mill, and the storage chest.
Situation randomSituation();
/// The fields of a script line for such a world.
std::string randomAction();

/// The same world, with wear, fuel, weight, spoilage, loot, sources, vendors, research and shared stations.
Situation randomSurvivalSituation();
std::string randomSurvivalAction();

} // namespace craftwright::testing
