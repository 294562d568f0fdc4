#include "engine/simulation/player/choosing/standpoint.h"

namespace craftwright::simulation {

Standpoint::Standpoint(const World& world, const Setting& setting, const Estate& estate, std::size_t goalsReached)
    : team(&estate.team()),
      ways(std::make_shared<Ways>(waysOf(world, setting, estate))),
      firstGoal(goalsReached),
      extraQueues(ways->goods.size())
{
    Holdings holdings;
    estate.count(*ways, holdings);
    stock = std::move(holdings.expected);
    for (const GoodIndex good : ways->goods.indices()) {
        stock[good] = std::max(0.0, stock[good]);
        if ((*ways)[good].kind != Good::Kind::Standing)
            continue;
        const Site& site = ways->sites[SiteIndex{(*ways)[good].subject}];
        for (const OwnerIndex placement : estate.placementsOf(site.station))
            extraQueues[good] +=
                estate.serves(site, (*ways)[good].tier, placement) ? world.setup()[placement].copies - 1 : 0;
    }
}

} // namespace craftwright::simulation
