#include "engine/simulation/area_watch.h"

#include "engine/rules/world/conditions.h"

namespace craftwright::simulation {

using rules::Crossing;

bool AreaWatch::isNeeded(const World& world)
{
    return std::ranges::any_of(world.areas().slots(),
                               [&](AreaSlot slot) { return world.areas()[slot]->events != AreaEvents::None; });
}

AreaWatch::AreaWatch(const World& world, Trace& trace)
    : m_world(&world),
      m_occupancy([&trace](const Crossing& crossing) {
          // A crafter keeps its pawn, so counting by pawn would only say the same again.
          if (crossing.countedBy == Crossing::CountedBy::Player) {
              trace.noteCrossing(OwnerIndex{number(crossing.player)},
                                 crossing.way == Crossing::Way::Entered ? "entered" : "left", crossing.area);
          }
      }),
      m_mindsItems(std::ranges::any_of(world.areas().slots(),
                                       [&](AreaSlot slot) { return !world.setup().conditionsOf(slot).empty(); }))
{
    suspectAll();
}

void AreaWatch::notice(const Event& event)
{
    if (event.kind == EventKind::AreaRemoved)
        m_occupancy.removeArea(event.area);
    if (event.kind == EventKind::AreaRemoved || event.kind == EventKind::AreaMoved)
        suspectAll();
    else if (event.kind == EventKind::CrafterChanged ||
             (event.kind == EventKind::InventoryChanged && m_mindsItems && (*m_world)[event.owner].isCrafter()))
        m_suspects.insert(event.owner);
}

Time AreaWatch::nextCheck() const
{
    if (m_suspects.empty())
        return rules::forever;
    const Time earliest = std::max(m_world->now(), m_lastCheck + Time(1));
    return (earliest + rules::areaCheckInterval - Time(1)) / rules::areaCheckInterval * rules::areaCheckInterval;
}

void AreaWatch::check()
{
    m_lastCheck = m_world->now();
    for (const OwnerIndex crafter : m_suspects) {
        std::vector<AreaSlot> inside;
        for (const rules::AreaHit& hit : rules::areasAround(*m_world, crafter)) {
            if (hit.area->events != AreaEvents::None)
                inside.push_back(hit.slot);
        }
        m_occupancy.check(rules::PlayerKey{number(crafter)}, rules::PawnKey{number(crafter)}, std::move(inside));
    }
    std::erase_if(m_suspects, [this](OwnerIndex crafter) { return (*m_world)[crafter].walk.arrival <= m_lastCheck; });
}

void AreaWatch::suspectAll()
{
    for (const OwnerIndex owner : m_world->setup().owners().indices()) {
        if ((*m_world)[owner].isCrafter())
            m_suspects.insert(owner);
    }
}

} // namespace craftwright::simulation
