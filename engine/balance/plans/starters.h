#pragma once

#include "engine/balance/production.h"

namespace craftwright::balance {

/// What must be there to get the steps going, if the `outside` items arrive by themselves. Those are in item order.
std::vector<ItemAmount> startersOf(const Economy& economy, const Production& production,
                                   std::span<const ItemAmount> outside);

} // namespace craftwright::balance
