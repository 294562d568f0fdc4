#pragma once

#include "engine/balance/loops/loops.h"

namespace craftwright::balance {

/// "1 × Pack and 2 × Unpack (at Lathe, tier 1)", with whatever is not as usual.
std::string lapText(const Economy& economy, const Loop& loop);

/// "2 Iron", or "5 XP in Smithing"; of so many laps.
std::string gainText(const Economy& economy, const Loop& loop, double laps = 1);

/// The gain of one crafter in a minute; empty if a lap takes no time.
std::string gainPerMinuteText(const Economy& economy, const Loop& loop);

/// "A lap of … gains …": whole sentences, but for the last full stop.
std::string loopText(const Economy& economy, const Loop& loop);

} // namespace craftwright::balance
