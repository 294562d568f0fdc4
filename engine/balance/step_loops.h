#pragma once

#include "engine/balance/flow.h"

namespace craftwright::balance {

/// The groups of steps that feed one another, by their positions in the flow.
std::vector<std::vector<std::size_t>> loopsOf(const Flow& flow);

} // namespace craftwright::balance
