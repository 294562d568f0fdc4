#include "engine/rules/world/world_setup.h"

namespace craftwright::rules {

WorldSetup::WorldSetup(Catalog& catalog, const Scenario& scenario)
    : m_catalog(&catalog),
      m_scenario(scenario.id),
      m_areas(std::make_shared<const AreaIndex>(catalog.project(), scenario.level))
{
    for (const AreaSlot area : m_areas->slots())
        m_areaConditions.add(catalog.compile((*m_areas)[area]->conditions));

    for (const Storage& storage : scenario.storages)
        add(OwnerKind::Storage, storage, storage.inventory);
    for (const Placement& placement : scenario.placements)
        addPlacement(placement);
    for (const Crafter& crafter : scenario.crafters)
        addCrafter(catalog, crafter);
    if (std::ranges::any_of(scenario.crafters, [](const Crafter& crafter) { return !crafter.goals.empty(); }))
        addBuildSites();

    for (const Placement& placement : scenario.placements) {
        connect(placement, placement.takesFrom, placement.deliversTo);
        if (placement.access) {
            auto& access = m_owners[indexOf(placement.id)].access.emplace();
            for (const OwnerId& crafter : *placement.access)
                access.push_back(indexOf(crafter));
        }
    }
    for (const Crafter& crafter : scenario.crafters)
        connect(crafter, crafter.takesFrom, crafter.deliversTo);
}

std::optional<OwnerIndex> WorldSetup::find(const OwnerId& id) const
{
    const OwnerIndex* index = m_ownerIndices.find(id.text());
    return index ? std::optional(*index) : std::nullopt;
}

OwnerIndex WorldSetup::indexOf(const OwnerId& id) const
{
    const std::optional<OwnerIndex> index = find(id);
    CW_ASSERT(index.has_value());
    return *index;
}

OwnerSetup& WorldSetup::add(OwnerKind kind, const Owner& owner, const std::optional<InventorySpec>& room)
{
    const InventoryIndex inventory = m_inventories.add({m_owners.next(), room});
    const OwnerIndex index = m_owners.add({.kind = kind,
                                           .inventory = inventory,
                                           .outputInventory = inventory,
                                           .id = owner.id,
                                           .character = {Skills(m_catalog->settings())},
                                           .stream = StreamKey(owner.id.text()),
                                           .stock = m_catalog->compile(owner.stock)});
    m_ownerIndices.insert(owner.id.text(), index);
    return m_owners[index];
}

OwnerSetup& WorldSetup::addPlacement(const Placement& placement)
{
    const StationIndex stationIndex = m_catalog->indexOf(placement.station);
    const Station& station = *(*m_catalog)[stationIndex].written;
    const OwnerIndex index = m_owners.next();
    OwnerSetup& owner = add(OwnerKind::Placement, placement, station.inventory);
    if (station.outputInventory)
        owner.outputInventory = m_inventories.add({index, station.outputInventory});
    owner.position = placement.position;
    owner.station = stationIndex;
    owner.tier = static_cast<std::uint32_t>(placement.tier.value);
    owner.placed = placement.placed;
    if (const std::optional<std::string> key = placement.saveKey(); key && !key->empty())
        owner.key = m_keys.intern(*key);
    addQueues(owner, placement.copies, placement.maxQueue);
    return owner;
}

void WorldSetup::addCrafter(Catalog& catalog, const Crafter& crafter)
{
    OwnerSetup& owner = add(OwnerKind::Crafter, crafter, crafter.inventory);
    owner.position = crafter.position;
    owner.latency = toTime(crafter.latency);
    owner.overflow = crafter.overflow;
    owner.cancelsWhenStationLost = crafter.cancelWhenStationLost;
    owner.requiresKnownRecipes = crafter.requireKnownRecipes;
    addQueues(owner, Count{1}, crafter.maxQueue);

    CharacterChange::compile(catalog, crafter.skills, crafter.tags, crafter.quests).applyTo(owner.character);
    for (const RecipeId& recipe : crafter.recipes)
        owner.character.recipes[catalog.indexOf(recipe)] = true;
    for (const auto* books : {&catalog.settings().defaultBooks, &crafter.books}) {
        for (const BookId& id : *books) {
            const BookIndex book = catalog.indexOf(id);
            owner.character.books[book] = true;
            for (const RecipeIndex recipe : catalog[book].recipes)
                owner.character.recipes[recipe] = true;
        }
    }
}

void WorldSetup::addBuildSites()
{
    for (const CompiledStation& station : m_catalog->stations()) {
        if (station.tiers.front().cost.empty())
            continue;
        Placement site{.station = station.written->id, .placed = false};
        site.id = station.written->id;
        while (find(site.id))
            site.id = RecordId(site.id.text() + " new");
        addPlacement(site).isBuildSite = true;
    }
}

void WorldSetup::connect(const Owner& owner, const std::vector<OwnerId>& takesFrom, const OwnerId& deliversTo)
{
    const OwnerIndex index = indexOf(owner.id);
    OwnerSetup& setup = m_owners[index];
    const auto reach = [&](const OwnerId& id) {
        const OwnerIndex other = indexOf(id);
        setup.isLockedOut |= setup.kind == OwnerKind::Crafter && !m_owners[other].admits(index);
        return other;
    };
    for (const OwnerId& id : takesFrom)
        setup.takesFrom.push_back(reach(id));
    if (!deliversTo.empty())
        setup.deliversTo = reach(deliversTo);
}

void WorldSetup::addQueues(OwnerSetup& owner, Count copies, Count maxQueue)
{
    owner.firstQueue = QueueIndex{m_queueCount};
    owner.copies = static_cast<std::uint32_t>(copies.value);
    owner.maxQueue = maxQueue;
    m_queueCount += owner.copies;
}

} // namespace craftwright::rules
