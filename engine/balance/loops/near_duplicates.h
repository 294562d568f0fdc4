#pragma once

#include "engine/balance/loops/loops.h"

namespace craftwright::balance {

/// Keeps the first of each group of loops of one kind that one mend would break: those that have half their recipes in
/// common with it, and three or more that share one recipe. The order stays.
std::vector<Loop> withoutNearDuplicates(std::vector<Loop> loops);

} // namespace craftwright::balance
