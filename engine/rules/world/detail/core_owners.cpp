// How a world keeps the state of its owners in step with its setup.
#include "engine/rules/world/world.h"

namespace craftwright::rules::detail {

WorldCore::WorldCore(const WorldSetup& setup, StreamKey luck)
    : m_setup(&setup),
      m_catalog(&setup.catalog()),
      m_luck(luck),
      m_scatter(luck / StreamKey("scatter")),
      m_changeWatchers(m_catalog->earnedBooks().empty() && !m_catalog->hasSpoilage() ? 0 : 1)
{
    m_inventories.reserve(setup.inventories().size());
    m_waiting.reserve(setup.inventories().size());
    m_owners.reserve(setup.owners().size());
    createStates();
    for (OwnerState& owner : m_owners)
        refreshSources(owner);
    for (const BookId& book : m_catalog->settings().defaultBooks)
        m_books[m_catalog->indexOf(book)] = true;
    for (const AreaSlot area : setup.unplacedAreas())
        changeAreas().remove(area);
}

World& WorldCore::world()
{
    return static_cast<World&>(*this);
}

void WorldCore::createStates()
{
    while (m_inventories.size() < m_setup->inventories().size()) {
        m_inventories.add(Inventory(*m_catalog, m_setup->inventories()[m_inventories.next()].room, &m_now));
        m_waiting.add({});
    }
    while (m_owners.size() < m_setup->owners().size()) {
        const OwnerSetup& owner = (*m_setup)[m_owners.next()];
        const OwnerIndex index = m_owners.add({.setup = &owner,
                                               .placed = owner.placed,
                                               .tier = owner.tier,
                                               .character = owner.character,
                                               .walk = {owner.position, owner.position}});
        for (std::uint32_t copy = 0; copy < owner.copies; ++copy)
            m_owners[index].idleQueues.add(m_queues.add({.owner = index}));
        std::ranges::reverse(m_owners[index].idleQueues);
        if (owner.key)
            m_placementsByKey[*owner.key].push_back(index);
        for (const auto& [book, isKnown] : owner.character.books)
            m_books[book] |= isKnown;
    }
}

void WorldCore::noteKeyChange(OwnerIndex placement, std::optional<KeyIndex> before)
{
    if (before)
        std::erase(m_placementsByKey[*before], placement);
    if (const std::optional<KeyIndex> key = (*m_setup)[placement].key)
        m_placementsByKey[*key].push_back(placement);
}

void WorldCore::handOutStock(OwnerIndex owner, Flow flow)
{
    const OwnerSetup& setup = (*m_setup)[owner];
    for (const auto [item, count] : setup.stock) {
        if (enter(flow, {item, count}))
            addOrDrop(owner, setup.inventory, {item, count});
    }
    checkBooksOf(owner);
}

WorldSetup& WorldCore::changeSetup()
{
    if (!m_ownSetup) {
        m_ownSetup = std::make_unique<WorldSetup>(*m_setup);
        m_setup = m_ownSetup.get();
        for (const OwnerIndex owner : m_owners.indices())
            m_owners[owner].setup = &(*m_setup)[owner];
    }
    return *m_ownSetup;
}

AreaIndex& WorldCore::changeAreas()
{
    if (!m_ownAreas)
        m_ownAreas = *m_setup->areas();
    return *m_ownAreas;
}

void WorldCore::noteOwnerAdded(OwnerIndex owner)
{
    createStates();
    // Owners point into the tables of setups and inventories, which move when they outgrow their memory.
    const OwnerState& first = m_owners[OwnerIndex()];
    const bool haveMoved = first.setup != &(*m_setup)[OwnerIndex()] || first.sources.empty() ||
                           first.sources[0].inventory != &m_inventories[first.sources[0].index];
    for (OwnerIndex index = haveMoved ? OwnerIndex() : owner; index != m_owners.next(); index = successor(index)) {
        m_owners[index].setup = &(*m_setup)[index];
        refreshSources(m_owners[index]);
    }
    if (wants(EventKind::OwnerAdded)) {
        m_hasFollowUp = true;
        m_due.push_back({.kind = EventKind::OwnerAdded, .owner = owner});
    }
    if (m_hasBegun)
        handOutStock(owner, Flow::Given);
    // Loaded jobs that know its key now have it as their station.
    if (const std::optional<KeyIndex> key = (*m_setup)[owner].key; key && jobCount > 0)
        retryAllWaiters();
}

void WorldCore::noteOwnerRemoved(OwnerIndex owner)
{
    OwnerState& state = m_owners[owner];
    state.placed = false;
    state.character = {Skills(m_catalog->settings())};
    for (const InventoryIndex inventory : {state.setup->inventory, state.setup->outputInventory})
        m_inventories[inventory] = Inventory(*m_catalog, InventorySpec{.slots = Count()});
    if (state.setup->key)
        std::erase(m_placementsByKey[*state.setup->key], owner);
    if (wants(EventKind::OwnerRemoved)) {
        m_hasFollowUp = true;
        m_removedOwners.push_back(owner);
    }
    refreshLinks();
}

void WorldCore::refreshLinks()
{
    for (OwnerState& owner : m_owners)
        refreshSources(owner);
    retryAllWaiters();
}

void WorldCore::refreshSources(OwnerState& owner)
{
    owner.sources.clear();
    const auto include = [&](InventoryIndex inventory) {
        if (std::ranges::count(owner.sources, inventory, &Source::index) == 0)
            owner.sources.add(&m_inventories[inventory], inventory);
    };
    include(owner.setup->inventory);
    for (const OwnerIndex other : owner.setup->takesFrom) {
        if (m_owners[other].placed)
            include((*m_setup)[other].outputInventory);
    }
}

Maybe<OwnerIndex> WorldCore::findStation(const StationLink& link) const
{
    if (link.placement)
        return m_owners[*link.placement].placed ? link.placement : std::nullopt;
    return link.key ? findByKey(*link.key) : std::nullopt;
}

Maybe<OwnerIndex> WorldCore::findByKey(KeyIndex key) const
{
    const std::vector<OwnerIndex>* placements = m_placementsByKey.find(key);
    const auto stands = [this](OwnerIndex placement) { return m_owners[placement].placed; };
    if (!placements || std::ranges::count_if(*placements, stands) != 1)
        return std::nullopt;
    return *std::ranges::find_if(*placements, stands);
}

Dice WorldCore::unrolledDice(const OwnerState& owner, ActionIndex action) const
{
    return Dice(m_luck / owner.setup->stream / (*m_catalog)[action].stream);
}

Dice& WorldCore::dice(OwnerIndex owner, ActionIndex action)
{
    std::optional<Dice>& dice = m_owners[owner].dice[action];
    if (!dice)
        dice = unrolledDice(m_owners[owner], action);
    return *dice;
}

void WorldCore::listMemoryOfStorage(OwnerIndex owner, MemoryList& memory) const
{
    memory.add(m_owners[owner].placed);
    memory.add(&(*m_setup)[owner], &(*m_setup)[owner].takesFrom);
}

void WorldCore::listMemoryOfWorker(OwnerIndex owner, MemoryList& memory) const
{
    const OwnerState& state = m_owners[owner];
    listMemoryOfStorage(owner, memory);
    memory.add(&state, &state.character);
    if (state.setup->copies != 1)
        return;
    const Queue& queue = m_queues[state.setup->firstQueue];
    memory.add(&queue, &queue.waitsFor);
    if (!queue.jobs.empty())
        memory.add(queue.jobs.front().portions.begin(), queue.jobs.front().portions.end());
}

} // namespace craftwright::rules::detail
