// The tasks of one stage, worked out from the rounds that the programme has granted.
#pragma once

#include "engine/simulation/player/choosing/outlook.h"
#include "engine/simulation/player/workload.h"

namespace craftwright::simulation {

using Quota = Table<WayIndex, double>;

/// Uses only `allowed` ways, in proportion to their quotas. Past those it turns to `makers`, if they are given, and
/// then to any way that has had a quota. Nothing if that does not reach the target.
std::optional<std::vector<Task>> draftTasks(const Ways& ways, const Goods& stock, GoodAmount target, const Quota& quota,
                                            const WayMask& allowed, const Makers* makers);

/// What the loops among the tasks could start from, and is not in stock, with the way that needs each. None if every
/// task can start.
std::vector<std::pair<GoodAmount, WayIndex>> missingStarters(const Ways& ways, const Goods& stock,
                                                             std::span<const Task> tasks);

/// Orders them as a Stage wants them, and marks loops and feeders.
void arrange(const Ways& ways, std::vector<Task>& tasks);

} // namespace craftwright::simulation
