#include "engine/rules/world/world.h"

namespace craftwright::rules {

Position Walk::at(Time time) const
{
    if (time >= arrival)
        return to;
    return between(from, to, toSeconds(time - start).value / toSeconds(arrival - start).value);
}

void World::listen(Listener* listener, EventKinds kinds)
{
    m_listener = listener;
    m_changeWatchers -= int{wants(EventKind::InventoryChanged)};
    m_wanted = listener ? kinds : EventKinds();
    m_changeWatchers += int{wants(EventKind::InventoryChanged)};
}

void World::begin()
{
    const Operation operation(*this);
    m_hasBegun = true;
    for (const OwnerIndex owner : m_owners.indices())
        handOutStock(owner, Flow::Start);
}

void World::halt(std::string_view code, std::string message)
{
    if (!m_fault)
        m_fault = {code, std::move(message)};
}

const StationTier& World::tierOf(OwnerIndex placement) const
{
    const OwnerState& state = m_owners[placement];
    return catalog()[state.setup->station].tiers[state.tier];
}

Units World::count(OwnerIndex owner, ItemIndex item) const
{
    const OwnerSetup& setup = *m_owners[owner].setup;
    const Units own = m_inventories[setup.inventory].count(item);
    return setup.outputInventory == setup.inventory ? own : own + m_inventories[setup.outputInventory].count(item);
}

bool World::hasRolledDice() const
{
    for (const OwnerState& owner : m_owners) {
        for (const auto& [action, dice] : owner.dice) {
            if (dice != unrolledDice(owner, action))
                return true;
        }
    }
    return m_scatter != Dice(m_luck / StreamKey("scatter"));
}

} // namespace craftwright::rules
