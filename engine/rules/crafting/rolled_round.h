// The end of a round with a check, luck, loot, quality, stats or materials.
#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules::detail {

/// Where a round's results go.
struct Yield {
    /// Whose queue or hands it is in.
    OwnerIndex holder{};
    Flow flow = Flow::Produced;
    std::vector<Lot>& lots;
};

/// Rolls it, and uses up or hands back what it took. Returns whether it succeeded. Needs an operation.
CW_SIDE_PATH bool rollRound(World& world, const Work& work, Factor stationQuality, const Yield& yield);

} // namespace craftwright::rules::detail
