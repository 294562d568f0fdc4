// Narrows down where a loop can lie.
#pragma once

#include "engine/balance/economy.h"

namespace craftwright::balance {

/// Ascending.
using Processes = std::vector<ProcessIndex>;

/// Drops the processes that take what none of the others makes, until none does.
void dropStarved(const Economy& economy, Processes& processes);

/// What it needs and changes: goods that it leaves less of, and items that it takes and gives more of.
std::vector<Good> inputsOf(const Process& process);
/// Of those, what goes into it. Fuel and wear only pay for a round: a forge that burns what its wares buy is no loop.
std::vector<Good> materialsOf(const Process& process);

/// The groups of processes that all feed one another. One that multiplies its own ingredient may be a group alone.
std::vector<Processes> circuitsOf(const Economy& economy, std::span<const ProcessIndex> processes,
                                  std::vector<Good> (*feeding)(const Process&) = inputsOf);

/// For each good, the processes on its cycles of up to three steps, if they are no more than `most`. Each group once.
std::vector<Processes> shortCircuitsOf(const Economy& economy, std::span<const ProcessIndex> processes,
                                       std::size_t most);

Processes without(const Economy& economy, Processes processes, std::span<const ActionIndex> actions);

} // namespace craftwright::balance
