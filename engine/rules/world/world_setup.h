// What never changes in a scenario's world, with ids as indices. Every run of the scenario reads the same setup.
#pragma once

#include "engine/rules/areas/area_index.h"
#include "engine/rules/world/character.h"

namespace craftwright::rules {

struct alignas(cacheLine) OwnerSetup {
    OwnerKind kind = OwnerKind::Storage;
    InventoryIndex inventory{};
    /// The same as `inventory`, unless it is a placement whose station has one.
    InventoryIndex outputInventory{};
    /// Of a placement.
    StationIndex station{};

    // Crafters and placements.
    std::optional<OwnerIndex> deliversTo;
    QueueIndex firstQueue{};
    std::uint32_t copies = 0;
    Count maxQueue;
    Overflow overflow = Overflow::Wait;
    bool cancelsWhenStationLost = true;
    bool requiresKnownRecipes = false;
    /// It takes from or delivers to a placement to which it has no access.
    bool isLockedOut = false;
    std::vector<OwnerIndex> takesFrom;

    OwnerId id;
    Character character;
    StreamKey stream;
    std::vector<ItemCount> stock;
    Position position;
    /// Of a crafter: how late its requests reach the server. The rules leave the delay to their caller.
    Time latency{};

    // Placements.
    std::uint32_t tier = 0;
    bool placed = true;
    /// Stands nowhere until a crafter builds it, wherever that crafter is.
    bool isBuildSite = false;
    std::optional<KeyIndex> key;
    std::optional<std::vector<OwnerIndex>> access;

    bool admits(OwnerIndex crafter) const { return !access || std::ranges::count(*access, crafter) > 0; }
    auto queues() const
    {
        return std::views::iota(number(firstQueue), number(firstQueue) + copies) |
               std::views::transform([](std::uint32_t position) { return QueueIndex{position}; });
    }
};

struct InventorySetup {
    OwnerIndex owner{};
    std::optional<InventorySpec> room;
};

class WorldSetup {
public:
    /// The scenario must have no validation errors. The catalog must outlive the setup.
    WorldSetup(Catalog& catalog, const Scenario& scenario);

    const Catalog& catalog() const { return *m_catalog; }
    const ScenarioId& scenario() const { return m_scenario; }
    /// Storages, placements, then crafters, each in the scenario's order; then, if a crafter has goals, a build site
    /// for each station that has a build cost.
    const Table<OwnerIndex, OwnerSetup>& owners() const { return m_owners; }
    const OwnerSetup& operator[](OwnerIndex owner) const { return m_owners[owner]; }
    std::optional<OwnerIndex> find(const OwnerId& id) const;
    /// For a reference that validation has checked.
    OwnerIndex indexOf(const OwnerId& id) const;

    const Table<InventoryIndex, InventorySetup>& inventories() const { return m_inventories; }
    const Symbols<KeyIndex>& keys() const { return m_keys; }
    const std::shared_ptr<const AreaIndex>& areas() const { return m_areas; }
    const Conditions& conditionsOf(AreaSlot area) const { return m_areaConditions[area]; }

private:
    OwnerSetup& add(OwnerKind kind, const Owner& owner, const std::optional<InventorySpec>& room);
    OwnerSetup& addPlacement(const Placement& placement);
    void addCrafter(Catalog& catalog, const Crafter& crafter);
    void addBuildSites();
    void connect(const Owner& owner, const std::vector<OwnerId>& takesFrom, const OwnerId& deliversTo);
    void addQueues(OwnerSetup& owner, Count copies, Count maxQueue);

    const Catalog* m_catalog;
    ScenarioId m_scenario;
    Table<OwnerIndex, OwnerSetup> m_owners;
    NameMap<OwnerIndex> m_ownerIndices;
    Table<InventoryIndex, InventorySetup> m_inventories;
    std::uint32_t m_queueCount = 0;
    Symbols<KeyIndex> m_keys;
    std::shared_ptr<const AreaIndex> m_areas;
    Table<AreaSlot, Conditions> m_areaConditions;
};

} // namespace craftwright::rules
