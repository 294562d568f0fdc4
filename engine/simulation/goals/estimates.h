// What players with goals know before a run starts: how things are made, what they roughly cost, and what the scenario
// may bring by itself.
#pragma once

#include "engine/simulation/automation.h"
#include "engine/simulation/goals/player_setup.h"
#include "engine/simulation/goals/way.h"
#include "engine/simulation/script.h"

namespace craftwright::simulation {

/// An action, and the experience that a round of it grants in some skill.
using Trainer = std::pair<const CompiledAction*, Experience>;

/// None of them tests a station or the number of rounds.
bool isWithinPlayersMeans(const rules::Conditions& conditions);

class Estimates {
public:
    Estimates(const rules::WorldSetup& setup, const Scenario& scenario, const std::vector<ScriptLine>& script,
              const Automation& automation);
    Estimates(const Estimates&) = delete;
    Estimates& operator=(const Estimates&) = delete;

    /// In the scenario's order.
    const std::vector<PlayerSetup>& players() const { return m_players; }

    /// Gathering first, then the recipes.
    const std::vector<Way>& waysTo(ItemIndex item) const { return m_items[item].ways; }
    /// The time that one whole item takes from nothing, to rank choices by. Very long for what cannot be had.
    Seconds costOf(ItemIndex item) const { return m_items[item].cost; }
    /// False only if no amount of work or waiting brings any.
    bool isObtainable(ItemIndex item) const { return m_items[item].isObtainable; }

    /// The scenario's placements that suit it, then the stations that a player could build. None if it works by hand.
    const std::vector<Site>& sitesFor(const CompiledAction& action) const { return m_sites[action.index]; }
    /// Those with `unlock_when`.
    const std::vector<BookIndex>& booksWith(RecipeIndex recipe) const { return m_books[recipe]; }
    std::span<const Trainer> trainersOf(SkillIndex skill) const;
    std::span<const AreaSlot> areasTagged(const Tag& tag) const;
    /// False only if a condition asks for an area that the level lacks.
    bool hasAreasFor(const CompiledAction& action) const;

    /// A player builds only what has a build cost.
    bool isBuildable(StationIndex station) const;
    /// The script places, builds or upgrades it.
    bool isRaisedByScript(OwnerIndex placement) const { return m_raisedByScript.get(placement); }

private:
    struct ItemEstimate {
        std::vector<Way> ways;
        Seconds cost;
        bool isObtainable = false;
    };

    void addPlayer(const Crafter& crafter, const std::vector<ScriptLine>& script, const Automation& automation);
    void indexWays(const CompiledAction& action);
    void indexSites(const CompiledAction& action);
    void indexAreas();
    /// The best that any player could make of the way at the start.
    Probability oddsOf(Way way) const;
    void priceSupplies();
    // These return whether anything became obtainable, or clearly cheaper.
    bool priceOutputs(const CompiledAction& action);
    bool offer(ItemIndex index, Seconds cost, bool isObtainable);

    const rules::WorldSetup* m_setup;
    const Catalog* m_catalog;
    std::vector<PlayerSetup> m_players;
    Table<ItemIndex, ItemEstimate> m_items;
    Table<rules::ActionIndex, std::vector<Site>> m_sites;
    Table<RecipeIndex, std::vector<BookIndex>> m_books;
    IndexMap<SkillIndex, std::vector<Trainer>> m_trainers;
    NameMap<std::vector<AreaSlot>> m_areasByTag;
    IndexMap<OwnerIndex, bool> m_raisedByScript;
};

} // namespace craftwright::simulation
