// What one player with goals wants, and what it can use.
#pragma once

#include "engine/simulation/vocabulary.h"

namespace craftwright::simulation {

/// Where a station stands, or may be built, and the tier that is needed there.
struct Site {
    StationIndex station{};
    /// One of the scenario's. Without it, a player builds the station where it stands.
    rules::Maybe<OwnerIndex> placement;
    std::size_t tier = 0;

    bool isSamePlace(const Site& other) const { return station == other.station && placement == other.placement; }
};

/// Each run has its own copy, which learns of the stations that are added.
struct PlayerSetup {
    OwnerIndex crafter{};
    std::vector<ItemCount> goals;
    Speed walkSpeed;
    /// The inventories in which its goals count: its own, those it takes from, and the one it delivers to.
    std::vector<InventoryIndex> stores;
    /// Those, then the inventories that stations offer to crafters.
    std::vector<InventoryIndex> reach;
    /// For each kind of station, the latest that was added during the run, by whomever.
    IndexMap<StationIndex, rules::Maybe<OwnerIndex>> added;

    // What may come if it waits. The lists are ascending.
    std::vector<ItemIndex> arrivingItems;
    std::vector<RecipeIndex> arrivingRecipes;
    bool isChangedByScript = false;

    /// Adds the inventory to `reach`, if the player has access.
    void include(const rules::WorldSetup& setup, InventoryIndex inventory);
    /// The same for those that a placement offers to crafters.
    void includeOffersOf(const rules::WorldSetup& setup, OwnerIndex owner);
    /// After an OwnerAdded or an OwnerRemoved.
    void noteOwner(const rules::WorldSetup& setup, OwnerIndex owner);
    /// Nothing while no station has been added for it.
    std::optional<OwnerIndex> placementAt(const Site& site) const
    {
        return (site.placement ? site.placement : added.get(site.station)).optional();
    }
};

} // namespace craftwright::simulation
