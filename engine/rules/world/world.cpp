#include "engine/rules/world/world.h"

namespace craftwright::rules {

Position Walk::at(Time time) const
{
    if (time >= arrival)
        return to;
    return between(from, to, toSeconds(time - start).value / toSeconds(arrival - start).value);
}

World::World(const WorldSetup& setup, StreamKey luck)
    : m_setup(&setup),
      m_catalog(&setup.catalog()),
      m_luck(luck),
      m_scatter(luck / StreamKey("scatter")),
      m_changeWatchers(m_catalog->earnedBooks().empty() ? 0 : 1),
      m_waiting(setup.inventories().size())
{
    m_inventories.reserve(setup.inventories().size());
    for (const InventorySetup& inventory : setup.inventories())
        m_inventories.add(Inventory(*m_catalog, inventory.room));

    m_owners.reserve(setup.owners().size());
    for (const OwnerSetup& owner : setup.owners()) {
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
    }
    refreshSources();
}

void World::begin()
{
    const Operation operation(*this);
    for (const OwnerIndex owner : m_owners.indices()) {
        for (const auto [item, count] : setup()[owner].stock) {
            if (enter(Flow::Start, {item, count}))
                addOrDrop(owner, setup()[owner].inventory, {item, count});
        }
        checkBooksOf(owner);
    }
}

void World::halt(std::string_view code, std::string message)
{
    if (!m_fault)
        m_fault = {code, std::move(message)};
}

const Tier& World::tierOf(OwnerIndex placement) const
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

Maybe<OwnerIndex> World::findStation(const StationLink& link) const
{
    if (link.placement)
        return m_owners[*link.placement].placed ? link.placement : std::nullopt;
    return link.key ? findStation(*link.key) : std::nullopt;
}

Maybe<OwnerIndex> World::findStation(KeyIndex key) const
{
    const std::vector<OwnerIndex>* placements = m_placementsByKey.find(key);
    const auto stands = [this](OwnerIndex placement) { return m_owners[placement].placed; };
    if (!placements || std::ranges::count_if(*placements, stands) != 1)
        return std::nullopt;
    return *std::ranges::find_if(*placements, stands);
}

KeyIndex World::internKey(std::string_view name)
{
    if (!m_ownKeys)
        m_ownKeys = setup().keys();
    return m_ownKeys->intern(name);
}

AreaIndex& World::changeAreas()
{
    if (!m_ownAreas)
        m_ownAreas = *setup().areas();
    return *m_ownAreas;
}

Dice& World::dice(OwnerIndex owner, RecipeIndex recipe)
{
    std::optional<Dice>& dice = m_owners[owner].dice[recipe];
    if (!dice)
        dice.emplace(m_luck / setup()[owner].stream / catalog()[recipe].stream);
    return *dice;
}

bool World::hasRolledDice() const
{
    for (const OwnerState& owner : m_owners) {
        for (const auto& [recipe, dice] : owner.dice) {
            if (dice != Dice(m_luck / owner.setup->stream / catalog()[recipe].stream))
                return true;
        }
    }
    return m_scatter != Dice(m_luck / StreamKey("scatter"));
}

bool World::enter(Flow flow, const Lot& lot)
{
    ItemAccount& account = m_ledger.items[lot.item];
    const Units entered = cappedSum(account.entered, lot.count);
    if (entered == Units::countless()) {
        haltOnOverflow(lot.item);
        return false;
    }
    account.entered = entered;
    account[flow] += lot.count;
    if (flow == Flow::Produced && !account.firstProduced)
        account.firstProduced = m_now;
    if (flow == Flow::Produced && lot.traits)
        noteStats(account, lot);
    if (lot.traits)
        bookTraits(flow, lot);
    return true;
}

void World::haltOnOverflow(ItemIndex item)
{
    halt(overflowCode, "The count of " + catalog().displayName(item) + " overflowed 64 bits.");
}

void World::noteStats(ItemAccount& account, const Lot& lot)
{
    for (const auto& [stat, value] : lot.traits->stats) {
        const double* usual = catalog()[lot.item].inherited.stats.find(stat);
        account.statOffsets[stat] += (value - (usual ? *usual : 0)) * catalog().amountOf(lot.item, lot.count).value;
    }
}

void World::bookTraits(Flow flow, const Lot& lot)
{
    if (flow < Flow::Consumed)
        watchStacks();
    forEachAttached(catalog(), lot, [&](ItemIndex item, Units count) {
        if (flow < Flow::Consumed)
            enter(flow, {item, count});
        else
            leave(flow, {item, count});
    });
}

void World::watchStacks()
{
    constexpr std::size_t lotsBetweenCounts = std::size_t{1} << 16U;
    if (++m_lotsWithTraits % lotsBetweenCounts != 0)
        return;
    std::size_t stacks = 0;
    for (const Inventory& inventory : m_inventories)
        stacks += inventory.stackCount();
    if (stacks > mostHeaps) {
        halt(endlessGrowthCode,
             "Inventories hold more than " + std::to_string(mostHeaps) +
                 " stacks, since units that differ do not stack. Take some away, or limit the room.");
    }
}

void World::noteUnmet(ItemIndex item, Units count)
{
    Units& unmet = m_ledger.items[item][Flow::Unmet];
    unmet = cappedSum(unmet, count);
    if (unmet == Units::countless())
        halt(overflowCode, "The unmet demand for " + catalog().displayName(item) + " overflowed 64 bits.");
}

void World::drop(OwnerIndex who, OwnerIndex near, const Lot& lot, Ground::Drop kind)
{
    leave(Flow::Dropped, lot);
    m_ground.drop(lot, positionOf(near), kind, catalog().settings().dropScatterRadius, m_scatter);
    if (m_ground.pileCount() > mostHeaps) {
        halt(endlessGrowthCode, "More than " + std::to_string(mostHeaps) + " piles lie on the ground, the last of " +
                                    catalog().displayName(lot.item) + ". Pick some up, or drop fewer.");
    }
    report({.kind = EventKind::Dropped, .owner = who, .item = lot.item, .change = lot.count});
}

void World::addOrDrop(OwnerIndex who, InventoryIndex inventory, const Lot& lot)
{
    if (const Units rest = lot.count - add(inventory, lot))
        drop(who, setup().inventories()[inventory].owner, {lot.item, rest, lot.traits});
}

void World::listMemoryOfStorage(OwnerIndex owner, MemoryList& memory) const
{
    memory.add(m_owners[owner].placed);
    memory.add(&setup()[owner], &setup()[owner].takesFrom);
}

void World::listMemoryOfWorker(OwnerIndex owner, MemoryList& memory) const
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

void World::refreshSources()
{
    for (OwnerState& owner : m_owners) {
        owner.sources.clear();
        const auto include = [&](InventoryIndex inventory) {
            if (std::ranges::count(owner.sources, inventory, &Source::index) == 0)
                owner.sources.add(&m_inventories[inventory], inventory);
        };
        include(owner.setup->inventory);
        for (const OwnerIndex other : owner.setup->takesFrom) {
            if (m_owners[other].placed)
                include(setup()[other].outputInventory);
        }
    }
}

} // namespace craftwright::rules
