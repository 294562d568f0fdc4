#pragma once

#include "engine/balance/production.h"

namespace craftwright::balance {

/// The groups of steps that feed one another, by their positions in the production.
std::vector<std::vector<std::size_t>> loopsOf(const Production& production);

} // namespace craftwright::balance
