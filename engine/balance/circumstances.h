// Where, and at which level, the balancing tools take a recipe to be crafted.
#pragma once

#include "engine/balance/economy.h"

namespace craftwright::balance {

Table<ActionIndex, Practice> usualPractices(const Catalog& catalog, const Reachability& reach,
                                            std::span<const StationId> preferred);

/// The usual circumstances first. What a round gives is linear in its odds and never worse at a better quality, so the
/// lowest and highest level at the best station stand for all others. Empty if no crafter can pass its conditions.
std::vector<Circumstances> extremesOf(const Catalog& catalog, const Reachability& reach,
                                      const rules::CompiledAction& action, const Practice& usual);

/// For each item, the most of the stat that a unit can have: by luck, and by what ingredients and attachments add.
Table<ItemIndex, std::optional<double>> bestRatings(const Catalog& catalog, const StatName& stat);

} // namespace craftwright::balance
