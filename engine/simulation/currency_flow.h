// What comes in and goes out of a currency over a simulation, and whether it piles up.
#pragma once

#include "engine/model/records/project.h"
#include "engine/simulation/results.h"

namespace craftwright::simulation {

struct CurrencyFlow {
    ItemId currency;
    // Means over the sampled runs, summed up to each sample time. Starting stock is no part of them.
    std::vector<Amount> cameIn;
    std::vector<Amount> wentOut;
};

/// For each vendor's currency that moved at all. The result needs its time series.
std::vector<CurrencyFlow> currencyFlowsOf(const SimulationResult& result, const Project& project);

enum class Trend { PilesUp, Drains, Level, AtRest };

/// Of the second half of a run, where a start from nothing no longer counts.
struct CurrencyTrend {
    Trend trend = Trend::AtRest;
    Amount cameIn;
    Amount wentOut;
};

/// It is level if in and out are within a tenth of each other.
CurrencyTrend trendOf(const CurrencyFlow& flow);

} // namespace craftwright::simulation
