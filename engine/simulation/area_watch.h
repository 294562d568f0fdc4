// Checks who is in the areas that have events, at multiples of the check interval. Only those are checked who walk, or
// for whom something has changed: players who stand still cost nothing.
#pragma once

#include "engine/rules/areas/occupancy.h"
#include "engine/simulation/trace.h"

#include <set>

namespace craftwright::simulation {

class AreaWatch {
public:
    static bool isNeeded(const World& world);

    AreaWatch(const World& world, Trace& trace);

    void notice(const Event& event);
    Time nextCheck() const;
    /// The check that is due now.
    CW_SIDE_PATH void check();

private:
    void recheckAll();

    const World* m_world;
    rules::Occupancy m_occupancy;
    /// An area's conditions may ask for items.
    bool m_mindsItems = false;
    /// The crafters that the next check looks at.
    std::set<OwnerIndex> m_due;
    Time m_lastCheck{-1};
};

} // namespace craftwright::simulation
