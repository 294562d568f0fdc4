// Carries out one offer through the rules, or says what must come first.
#pragma once

#include "engine/simulation/player/scheduling/dispatcher.h"

namespace craftwright::simulation {

struct Deed {
    enum class Kind {
        /// rounds, and the station if it used one
        Begun,
        /// place
        MustWalk,
        /// Its request is on its way to the server.
        MustWait,
        /// obstacle
        Failed,
    };

    Kind kind = Kind::Failed;
    double rounds = 0;
    std::optional<OwnerIndex> station;
    Position place;
    /// As a clause.
    std::string obstacle;
};

class Hands {
public:
    Hands(const Scene& scene, const Docket& docket, const Offer& offer)
        : m_scene(scene),
          m_world(scene.world),
          m_docket(docket),
          m_offer(offer),
          m_way(docket.ways()[offer.task->way]),
          m_porter(scene)
    {
    }

    /// `hasWaited`: for the latency of this request.
    Deed perform(bool hasWaited);

private:
    std::optional<Deed> fetch();
    Deed harvest();
    Deed trade();
    Deed raise();
    Deed craft();
    /// Returns the rounds that it queued, or why it could not.
    Result<double, Verdict> queueAt(std::optional<OwnerIndex> station, double rounds, const rules::Needs& needs);
    /// Returns the rounds that the station then has fuel for.
    double fuel(OwnerIndex station, double rounds);

    const Scene& m_scene;
    World& m_world;
    const Docket& m_docket;
    const Offer& m_offer;
    const Way& m_way;
    Porter m_porter;
    /// As many as it can carry the things for.
    double m_rounds = 0;
    std::vector<Wanted> m_wanted;
};

} // namespace craftwright::simulation
