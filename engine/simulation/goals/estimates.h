// What players with goals know before a run starts: how things are made, what they roughly cost, and what the scenario
// may bring by itself.
#pragma once

#include "engine/simulation/automation.h"
#include "engine/simulation/script.h"

#include <deque>

namespace craftwright::simulation {

struct PlayerSetup {
    OwnerIndex crafter{};
    std::vector<ItemCount> goals;
    Speed walkSpeed;
    /// The inventories in which its goals count: its own, those it takes from, and the one it delivers to.
    std::vector<InventoryIndex> stores;
    /// Those, then the inventories that stations offer to crafters.
    std::vector<InventoryIndex> reach;

    // What may come if it waits. The lists are ascending.
    std::vector<ItemIndex> arrivingItems;
    std::vector<RecipeIndex> arrivingRecipes;
    bool isChangedByScript = false;
};

/// A recipe as the means to an item.
struct Way {
    RecipeIndex recipe{};
    /// The item comes from a failed check.
    bool byFailure = false;

    const std::vector<rules::CompiledOutput>& outputs(const Catalog& catalog) const
    {
        return byFailure ? catalog[recipe].failureOutputs : catalog[recipe].outputs;
    }
    bool operator==(const Way&) const = default;
};

/// A placement that suits a recipe from this tier on.
struct Site {
    OwnerIndex placement{};
    std::size_t tier = 0;
};

class Estimates {
public:
    Estimates(const rules::WorldSetup& setup, const Scenario& scenario, const std::vector<ScriptLine>& script,
              const Automation& automation);
    Estimates(const Estimates&) = delete;
    Estimates& operator=(const Estimates&) = delete;

    /// In the scenario's order.
    const std::vector<PlayerSetup>& players() const { return m_players; }

    const std::vector<Way>& waysTo(ItemIndex item) const { return m_items[item].ways; }
    /// The time that one whole item takes from nothing, to rank choices by. Very long for what cannot be had.
    Seconds costOf(ItemIndex item) const { return m_items[item].cost; }
    /// False only if no amount of work or waiting brings any.
    bool isObtainable(ItemIndex item) const { return m_items[item].isObtainable; }
    /// Its gathering area, as a condition.
    const rules::Conditions& gatherConditions(ItemIndex item) const { return m_items[item].gatherConditions; }

    const std::vector<Site>& sitesFor(RecipeIndex recipe) const { return m_recipes[recipe].sites; }
    /// Those with `unlock_when`.
    const std::vector<BookIndex>& booksWith(RecipeIndex recipe) const { return m_recipes[recipe].books; }
    std::span<const std::pair<RecipeIndex, Experience>> trainersOf(SkillIndex skill) const;
    std::span<const AreaSlot> areasTagged(const Tag& tag) const;

    /// A player builds only what has a build cost.
    bool isBuildable(OwnerIndex placement) const;
    /// The script places or upgrades it.
    bool isRaisedByScript(OwnerIndex placement) const { return m_raisedByScript.get(placement); }

private:
    struct ItemEstimate {
        std::vector<Way> ways;
        Seconds cost;
        bool isObtainable = false;
        rules::Conditions gatherConditions;
    };
    struct RecipeEstimate {
        std::vector<Site> sites;
        std::vector<BookIndex> books;
    };

    void addPlayer(const Crafter& crafter, const std::vector<ScriptLine>& script, const Automation& automation);
    void indexRecipe(RecipeIndex index);
    void indexAreas();
    void priceSupplies();
    // These return whether anything became obtainable, or clearly cheaper.
    bool priceGathering(ItemIndex item);
    bool priceOutputs(RecipeIndex index);
    bool offer(ItemIndex index, Seconds cost, bool isObtainable);

    const rules::WorldSetup* m_setup;
    const Catalog* m_catalog;
    std::vector<PlayerSetup> m_players;
    Table<ItemIndex, ItemEstimate> m_items;
    Table<RecipeIndex, RecipeEstimate> m_recipes;
    IndexMap<SkillIndex, std::vector<std::pair<RecipeIndex, Experience>>> m_trainers;
    NameMap<std::vector<AreaSlot>> m_areasByTag;
    IndexMap<OwnerIndex, bool> m_raisedByScript;
    std::deque<Condition> m_gatherAreas;
};

/// The mean amount of an item that a round with these outputs gives.
Amount meanYield(const Catalog& catalog, const std::vector<rules::CompiledOutput>& outputs, ItemIndex item);

} // namespace craftwright::simulation
