// Shares rounds out among the placements of a site, so that they finish together.
#pragma once

#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

struct Berth {
    OwnerIndex placement{};
    /// Until it could start on them, a walk to it included.
    Seconds delay;
    /// What one more round adds.
    Seconds round;
    /// The player stands within its range.
    bool isNear = true;
    double rounds = 0;
};

/// Sets each berth's rounds, out of `ready` of the `all` that are left. Far ones keep their share of all, and get
/// rounds now only if no near one does.
void allot(std::vector<Berth>& berths, double ready, double all);

} // namespace craftwright::simulation
