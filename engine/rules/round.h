#pragma once

#include "engine/rules/world.h"

namespace craftwright::rules {

/// The most units of one output that a round rolls stats for.
inline constexpr Units mostRolledUnits{1'000'000};

/// Ends the running round of the queue's first job: rolls its check, uses up or hands back what it took, grants
/// experience, and puts its outputs into the queue's `held`. Needs an operation.
void resolveRound(World& world, QueueIndex index, std::optional<OwnerIndex> station);

/// Where units go back to: the inventory they came from while that is there, else the owner's own.
InventoryIndex returnAddress(const World& world, OwnerIndex owner, InventoryIndex source);

} // namespace craftwright::rules
