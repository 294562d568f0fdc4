// Picks what a player does next: first what takes it no time, then what it set out for, then work where it stands, and
// only then a walk. Machines are kept fed before all else.
#pragma once

#include "engine/simulation/player/acting/porter.h"
#include "engine/simulation/player/scheduling/allotment.h"
#include "engine/simulation/player/scheduling/docket.h"

namespace craftwright::simulation {

struct Offer {
    OpenStage* stage = nullptr;
    Task* task = nullptr;
    double rounds = 0;
    /// Where it is done. Nothing by hand, or for a station that is built where the player stands.
    std::optional<OwnerIndex> station;
    /// For unattended stations: all that get some of the rounds.
    std::vector<Berth> berths;
    /// Nothing else needs to be looked at between its rounds.
    bool isSteady = false;
};

class Dispatcher {
public:
    /// `passedOver` are the ways that have just failed.
    Dispatcher(const Scene& scene, Docket& docket, std::span<const WayIndex> passedOver)
        : m_scene(scene), m_world(scene.world), m_docket(docket), m_ways(docket.ways()), m_passedOver(passedOver)
    {
    }

    /// `errand` is what the player has walked for, and `place` where it has just worked.
    std::optional<Offer> next(rules::Maybe<WayIndex> errand, rules::Maybe<PlaceIndex> place);
    /// After `next` has found nothing: something could be done but for a full queue.
    bool waitsForQueue() const { return m_waitsForQueue; }

private:
    enum class Rank { AtOnce, Errand, WorthTheWalk, Here, Away, LastResort };

    enum class Scope { All, ThisSpot, MachinesAtHand, Feeding };

    struct Candidate {
        Offer offer;
        Rank rank = Rank::Here;
        /// Within a rank, the least comes first.
        std::array<double, 3> order{};
    };

    /// What a stage's tasks have in common.
    struct Temper {
        /// Machines, a queue or respawns go on by themselves, and must be kept at it.
        bool hasMachineWork = false;
        /// Some supply or stock will have to come back.
        bool isRationed = false;
        /// Everything advances in step, one round at a time.
        bool isStepwise = false;
        /// It is done only until an earlier stage can go on.
        bool fillsWait = false;
    };

    std::optional<Candidate> bestOf(std::size_t urgency, rules::Maybe<WayIndex> errand, Scope scope);
    std::optional<Candidate> forIdleMachines(std::size_t urgency);
    std::optional<Candidate> beforeLeaving(std::size_t urgency, PlaceIndex place);
    Temper temperOf(const OpenStage& stage) const;
    bool mayBeReady(const Way& way) const;
    bool mayDo(const OpenStage& stage, const Way& way) const;
    std::optional<Candidate> consider(std::size_t urgency, std::size_t task, Temper temper);
    void rank(Candidate& candidate, Temper temper) const;
    void keepFresh(Candidate& candidate) const;
    bool spreadOut(Candidate& candidate, double walk) const;
    bool chooseStation(Offer& offer, const Way& way) const;
    bool chooseBerths(std::size_t urgency, Offer& offer, const Way& way);
    double roundsAtOnce(const Offer& offer, const Way& way, Temper temper) const;
    bool weighWalk(Candidate& candidate, Temper temper) const;
    bool isNeededSooner(std::size_t urgency, const Way& way);
    Seconds walkTo(Position place) const;

    const Scene& m_scene;
    const World& m_world;
    Docket& m_docket;
    const Ways& m_ways;
    std::span<const WayIndex> m_passedOver;
    bool m_waitsForQueue = false;
};

/// What so many rounds of a task need at hand.
std::vector<Wanted> wantedFor(const Scene& scene, const Docket& docket, const Offer& offer, double rounds);

} // namespace craftwright::simulation
