#include "engine/simulation/player/players.h"

namespace craftwright::simulation {

Players::Players(PlayContext context, std::span<const Casting> cast) : m_context(std::move(context))
{
    for (const Casting& casting : cast) {
        for (const Member& member : casting.team->members)
            m_watchers[member.crafter].push_back(m_teams.size());
        m_teams.emplace_back(m_context, *casting.team, casting.strategy);
    }
    for (std::size_t team = 0; team < cast.size(); ++team) {
        for (const InventoryIndex store : cast[team].team->stores) {
            std::vector<std::size_t>& watchers = m_watchers[m_context.world.setup().inventories()[store].owner];
            if (watchers.empty() || (watchers.front() != team && watchers.back() != team))
                watchers.push_back(team);
        }
    }
}

rules::EventKinds Players::interests()
{
    using enum EventKind;
    return {InventoryChanged, Dropped,     QueueChanged, Unlocked,   StationChanged, CrafterChanged,
            AreaMoved,        AreaRemoved, AreaAdded,    OwnerAdded, OwnerRemoved,   GatheringChanged,
            BookLearnt,       AreaChanged, Crafted,      Cancelled};
}

void Players::notice(const Event& event)
{
    using enum EventKind;
    if (!interests().has(event.kind))
        return;
    if (event.kind == Crafted || event.kind == Cancelled) {
        if (event.requester && m_teams.size() > 1)
            wakeCustomer(*event.requester);
        return;
    }
    const bool isOfArea =
        event.kind == AreaMoved || event.kind == AreaRemoved || event.kind == AreaAdded || event.kind == AreaChanged;
    const bool isOfNobody = isOfArea || event.kind == Dropped;
    const std::vector<std::size_t>* watchers = isOfNobody ? nullptr : m_watchers.find(event.owner);
    if (event.kind == OwnerAdded && m_acting) {
        m_watchers[event.owner].push_back(*m_acting);
        m_isPrivate[event.owner] = true;
    } else if ((event.kind == OwnerAdded || event.kind == StationChanged) && !m_isPrivate.get(event.owner)) {
        for (TeamPlay& team : m_teams)
            team.notice(event);
    } else if (watchers) {
        for (const std::size_t team : *watchers)
            m_teams[team].notice(event);
    } else if (!isOfNobody && m_teams.size() > 1 && m_context.world.setup()[event.owner].isUnattended) {
        wakeAround(event.owner);
    } else if (isOfNobody || m_context.world.setup()[event.owner].kind != OwnerKind::Crafter) {
        wakeSleepers();
    }
}

/// Waking a whole crowd for each round of a shared machine would take time by the square of its size.
void Players::wakeAround(OwnerIndex machine)
{
    for (const QueueIndex queue : m_context.world.setup()[machine].queues()) {
        if (const auto& jobs = m_context.world[queue].jobs; !jobs.empty() && jobs.front().requester)
            wakeCustomer(*jobs.front().requester);
    }
    for (const std::size_t team : m_lightSleepers)
        m_teams[team].wake();
}

void Players::wakeCustomer(OwnerIndex crafter)
{
    if (m_watchers.find(crafter))
        m_teams[teamOf(crafter)].wake();
}

void Players::wakeSleepers()
{
    for (const std::size_t team : m_sleepers)
        m_teams[team].wake();
}

void Players::reconsider(OwnerIndex crafter)
{
    const std::vector<std::size_t>* watchers = m_watchers.find(crafter);
    if (watchers && m_teams[watchers->front()].team().has(crafter))
        m_teams[watchers->front()].reconsider();
}

void Players::act(OwnerIndex crafter)
{
    const std::size_t team = teamOf(crafter);
    m_acting = team;
    m_teams[team].act(crafter);
    m_acting.reset();
    if (m_teams[team].isWaiting())
        m_sleepers.insert(team);
    else
        m_sleepers.erase(team);
    if (m_teams[team].isWaiting() && !m_teams[team].awaitsOwnWork())
        m_lightSleepers.insert(team);
    else
        m_lightSleepers.erase(team);
}

void Players::closeDiary()
{
    for (TeamPlay& team : m_teams)
        team.closeDiary();
}

} // namespace craftwright::simulation
