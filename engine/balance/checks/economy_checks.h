// Faults of an economy as a whole. All are warnings, which a record's `allow` can accept.
#pragma once

#include "engine/balance/production.h"
#include "engine/model/records/diagnostic.h"

#include <stop_token>

namespace craftwright::balance {

/// Recipes that all consume something, and together, on average, lose nothing and gain something. None can be spared.
struct GainLoop {
    /// Its rates are rounds per lap.
    Production lap;
    std::vector<ItemAmount> gains;
    /// Of a lap, one round after another.
    Seconds duration;
};

struct GainLoops {
    /// The shortest first.
    std::vector<GainLoop> loops;
    /// The search ended at its limit, and there may be more.
    bool isCutShort = false;
};

/// A loop is passed over if one of its recipes allows `gain-loop`.
GainLoops findGainLoops(const Economy& economy, const std::stop_token& stop = {});

/// For each item that no chain from raw items and ingredient-free recipes can make, a clause that names the missing
/// link. Tools, stations' build and upgrade costs, books and conditions count.
std::map<ItemIndex, std::string> findUnreachable(const Economy& economy);

/// For each recipe that another beats or equals in every respect, that other.
std::map<RecipeIndex, RecipeIndex> findDominated(const Economy& economy);

/// The items that can be got, and have no use, value or stats.
std::vector<ItemIndex> findDeadEnds(const Economy& economy);

struct EconomyFindings {
    /// Of all four kinds, the loops first.
    Diagnostics diagnostics;
    GainLoops gainLoops;
    std::map<ItemIndex, std::string> unreachable;
};

EconomyFindings checkEconomy(const Economy& economy, const std::stop_token& stop = {});

/// "1 × Pack and 2 × Unpack"
std::string lapText(const Economy& economy, const GainLoop& loop);

} // namespace craftwright::balance
