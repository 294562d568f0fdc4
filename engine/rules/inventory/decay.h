// How units end without being used up: they spoil, or break. What they become takes their place.
#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules::detail {

// Both need an operation.
/// The units of the item in that inventory whose time has come.
void spoil(World& world, InventoryIndex inventory, ItemIndex item);
/// Up to `count` units of one stack lose that much, and break if nothing is left.
void wearDown(World& world, InventoryIndex inventory, const Stack& stack, Units count, Wear wear);

} // namespace craftwright::rules::detail
