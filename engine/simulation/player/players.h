// All the teams of one run, and which of them an event concerns.
#pragma once

#include "engine/simulation/player/acting/team_play.h"

#include <deque>
#include <set>

namespace craftwright::simulation {

/// A team, and the strategy that it sets out with.
struct Casting {
    const Team* team = nullptr;
    std::shared_ptr<const Strategy> strategy;
};

class Players {
public:
    Players(PlayContext context, std::span<const Casting> cast);
    Players(const Players&) = delete;
    Players& operator=(const Players&) = delete;
    ~Players() = default;

    const std::deque<TeamPlay>& teams() const { return m_teams; }
    /// The kinds of event that they must be told.
    static rules::EventKinds interests();

    void notice(const Event& event);
    /// The script has changed what the crafter is.
    void reconsider(OwnerIndex crafter);
    void ring(OwnerIndex crafter) { m_teams[teamOf(crafter)].ring(crafter); }
    void act(OwnerIndex crafter);
    void closeDiary();

private:
    std::size_t teamOf(OwnerIndex crafter) const { return m_watchers.find(crafter)->front(); }
    void wakeSleepers();
    void wakeCustomer(OwnerIndex crafter);
    void wakeAround(OwnerIndex machine);

    PlayContext m_context;
    std::deque<TeamPlay> m_teams;
    /// The teams that an owner belongs to, that have their stores with it, or that built it.
    IndexMap<OwnerIndex, std::vector<std::size_t>> m_watchers;
    /// The stations that a team has added, which no other uses.
    IndexMap<OwnerIndex, bool> m_isPrivate;
    /// Those that wait, which the scenario's placements and the ground may give something to do.
    std::set<std::size_t> m_sleepers;
    /// Those among them that wait for more than their own work.
    std::set<std::size_t> m_lightSleepers;
    std::optional<std::size_t> m_acting;
};

} // namespace craftwright::simulation
