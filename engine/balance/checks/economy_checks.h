// Faults of an economy as a whole. All are warnings, which a record's `allow` can accept.
#pragma once

#include "engine/balance/loops/loops.h"
#include "engine/model/records/diagnostic.h"

namespace craftwright::balance {

/// For each item that players cannot reach, a clause that names the missing link.
std::map<ItemIndex, std::string> findUnreachable(const Economy& economy);

/// For each recipe that another beats or equals in every respect, that other.
std::map<RecipeIndex, RecipeIndex> findDominated(const Economy& economy);

/// The items that can be got, and have no use, value or stats.
std::vector<ItemIndex> findDeadEnds(const Economy& economy);

/// A round or a starting stock that its inventory cannot hold.
struct Misfit {
    RecordRef record;
    FieldPath field;
    std::string cause;
};
std::vector<Misfit> findMisfits(const Catalog& catalog);

struct EconomyFindings {
    /// The loops first, in their order.
    Diagnostics diagnostics;
    Loops loops;
    std::map<ItemIndex, std::string> unreachable;

    /// The loop that a diagnostic is about; null if it is about none.
    const Loop* loopOf(const Diagnostic& diagnostic) const;
};

EconomyFindings checkEconomy(const Economy& economy, const std::stop_token& stop = {});

} // namespace craftwright::balance
