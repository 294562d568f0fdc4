// Where a player has to stand.
#pragma once

#include "engine/simulation/goals/estimates.h"

namespace craftwright::simulation {

/// Whether it passes depends on where one stands.
bool concernsAreas(const rules::CompiledCondition& condition);

/// The point nearest to `from` that is within `range` of `target`.
Position approach(Position from, Position target, Centimetres range);

/// The nearest place found that is within the station's range and passes the conditions that concern areas.
std::optional<Position> findSpot(const World& world, const Estimates& estimates, OwnerIndex who,
                                 const rules::Conditions& conditions, std::optional<OwnerIndex> station);

} // namespace craftwright::simulation
