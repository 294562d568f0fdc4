// How a world ends an operation: its events, and the operations that follow from it.
#include "engine/rules/knowledge.h"
#include "engine/rules/queue.h"

namespace craftwright::rules {

void World::listen(Listener* listener, EventKinds kinds)
{
    m_listener = listener;
    m_wanted = listener ? kinds : EventKinds();
    m_changesMatter = wants(EventKind::InventoryChanged) || !catalog().earnedBooks().empty();
}

void World::report(const Event& event)
{
    if (!wants(event.kind))
        return;
    m_hasSequel = true;
    m_reported.push_back(event);
}

void World::announceChange(QueueIndex queue)
{
    m_hasSequel = m_queues[queue].hasChanged = true;
    m_changedQueues.push_back(queue);
}

void World::announceChange(InventoryIndex inventory, ItemIndex item, Units change)
{
    const OwnerIndex owner = setup().inventories()[inventory].owner;
    if (wants(EventKind::InventoryChanged)) {
        m_hasSequel = true;
        m_due.push_back({.kind = EventKind::InventoryChanged,
                         .owner = owner,
                         .inventory = inventory,
                         .item = item,
                         .change = change,
                         .total = m_inventories[inventory].count(item)});
    }
    if (change <= Units() && m_waitingQueues > 0)
        offerRoom(inventory);
    checkBooksOf(owner);
}

void World::noteCrafterChange(OwnerIndex crafter)
{
    report({.kind = EventKind::CrafterChanged, .owner = crafter});
    checkBooksOf(crafter);
}

void World::noteStationChange(OwnerIndex placement)
{
    report({.kind = EventKind::StationChanged, .owner = placement});
    refreshSources();
    // Waiting outputs may have another destination now.
    for (const InventoryIndex inventory : m_waiting.indices())
        offerRoom(inventory);
}

void World::noteAreaChange(EventKind kind, AreaSlot area)
{
    report({.kind = kind, .area = area});
    for (const OwnerIndex owner : m_owners.indices())
        checkBooksOf(owner);
}

void World::awaitRoom(QueueIndex queue, InventoryIndex inventory)
{
    m_queues[queue].waitsFor = inventory;
    m_waiting[inventory].queues.push_back(queue);
    ++m_waitingQueues;
}

void World::stopAwaitingRoom(QueueIndex queue)
{
    m_waitingQueues -= std::erase(m_waiting[m_queues[queue].waitsFor].queues, queue);
}

void World::offerRoom(InventoryIndex inventory)
{
    RoomWaiters& waiters = m_waiting[inventory];
    if (!waiters.queues.empty() && !std::exchange(waiters.isDue, true)) {
        m_hasSequel = true;
        m_roomOffers.extend() = inventory;
    }
}

void World::checkBooksOf(OwnerIndex owner)
{
    OwnerState& state = m_owners[owner];
    if (!catalog().earnedBooks().empty() && state.isCrafter() && !std::exchange(state.mayUnlock, true)) {
        m_hasSequel = true;
        m_bookChecks.extend() = owner;
    }
}

void World::finishOperation()
{
    for (const Event& event : m_reported)
        m_due.push_back(event);
    m_reported.clear();
    for (const QueueIndex queue : m_changedQueues) {
        m_queues[queue].hasChanged = false;
        m_due.push_back({.kind = EventKind::QueueChanged, .owner = m_queues[queue].owner, .queue = queue});
    }
    m_changedQueues.clear();

    if (std::exchange(m_isSettling, true))
        return;
    do
        fireEvents();
    while (followUp());
    m_isSettling = m_hasSequel = false;
}

void World::fireEvents()
{
    // By position and by value, since a listener's call adds to the list.
    for (std::size_t next = 0; next != m_due.size();) {
        const Event event = m_due[next++];
        m_listener->notice(event);
    }
    m_due.clear();
}

bool World::followUp()
{
    if (!m_retries.empty()) {
        const QueueIndex queue = m_retries.front();
        m_retries.dropFront();
        deliverHeld(*this, queue);
    } else if (!m_roomOffers.empty()) {
        RoomWaiters& waiters = m_waiting[m_roomOffers.front()];
        m_roomOffers.dropFront();
        waiters.isDue = false;
        for (const QueueIndex queue : waiters.queues)
            m_retries.extend() = queue;
    } else if (!m_bookChecks.empty()) {
        const OwnerIndex crafter = m_bookChecks.front();
        m_bookChecks.dropFront();
        m_owners[crafter].mayUnlock = false;
        learnEarnedBooks(*this, crafter);
    } else {
        return false;
    }
    return true;
}

} // namespace craftwright::rules
