// The charts of players with goals. Each is null if it has nothing to show.
#pragma once

#include "app/charts/chart.h"
#include "engine/simulation/pacing.h"

namespace craftwright::charts {

/// A bar for the way to each milestone, divided by what the player does.
std::unique_ptr<Chart> timeUseChart(const simulation::SimulationResult& result, const ChartColours& colours);

enum class Calendar { HoursPlayed, Days };

/// A bar for each pace, divided by milestone.
std::unique_ptr<Chart> pacingChart(std::span<const simulation::Pace> paces, Calendar calendar,
                                   const ChartColours& colours);

/// "Efficient, 1 h a day"
std::string paceLabel(const simulation::Pace& pace);
/// "Harvesting Coal"
std::string pursuitText(const simulation::TimeUse& use);

} // namespace craftwright::charts
