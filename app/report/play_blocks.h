// What players with goals did, for the editor and the report alike.
#pragma once

#include "app/report/report.h"

namespace craftwright::report {

/// The answer in large type, what takes longest, and where the time goes. Empty without players.
std::vector<Block> forecastBlocks(const std::shared_ptr<const simulation::SimulationResult>& result);

Sheet walkthroughSheet(const simulation::SimulationResult& result);

std::vector<Block> pacingBlocks(const std::vector<simulation::Pace>& paces);

} // namespace craftwright::report
