// Items that are containers. What is packed stays in its owner's stock and load, fills no recipe, and shares the fate
// of its container. It ages at the container's rate, and spoils once it is unpacked.
#pragma once

#include "engine/rules/crafting/verdict.h"
#include "engine/rules/world/world.h"

namespace craftwright::rules {

// Both work on one unit of the container in the crafter's own inventory: that of the given stack, else the first that
// can. They move up to `count`, as far as there is room.
Verdict pack(World& world, OwnerIndex crafter, ItemCount units, ItemIndex container, std::optional<StackId> stack = {});
/// Everything, if no units are named.
Verdict unpack(World& world, OwnerIndex crafter, std::optional<ItemCount> units, ItemIndex container,
               std::optional<StackId> stack = {});

} // namespace craftwright::rules
