// What players can reach from nothing, as a graph of facts: some hold if all that they rest on do, others if any does.
//
// The game is trusted with what the project does not model: quests, tags, books that nothing unlocks or teaches,
// stations without a build cost, skills that no recipe trains, areas if there are none, and items that allow
// `unreachable`.
#pragma once

#include "engine/rules/actions/expectation.h"
#include "engine/rules/containers/index_map.h"

namespace craftwright::balance {

class Reachability {
public:
    enum class Start {
        Nothing,
        /// Also with the items and stations that any scenario hands out.
        AsInScenarios,
        /// Without what a player cannot count on: quests, tags, books that the game hands out, a stock that never comes
        /// back, and what a cancelled stage leaves.
        OwnMeans,
    };

    /// The catalog must outlive it. With `known`, players have those books and the default ones, and no others.
    explicit Reachability(const rules::Catalog& catalog, Start start = Start::Nothing,
                          const std::optional<std::vector<BookId>>& known = {});

    bool has(rules::ItemIndex item) const { return m_facts[factOf(item)].holds; }
    /// Nothing gives it, whether or not that could be done.
    bool lacksAnyWay(rules::ItemIndex item) const { return m_facts[factOf(item)].grounds.empty(); }
    bool canDo(rules::ActionIndex action) const { return m_facts[factOf(action)].holds; }
    bool stands(rules::Workplace at) const;
    /// It stands, and there is fuel if it burns.
    bool works(rules::Workplace at) const;
    SkillLevel highestLevel(rules::SkillIndex index) const;
    /// Some items are only handed out, so what is reachable may still have no steady supply.
    bool countsOnGifts() const { return m_countsOnGifts; }
    /// Start::OwnMeans might reach less.
    bool trustsTheGame() const { return m_trustsTheGame; }
    /// Of an item that it does not have, a clause that names what is missing.
    std::string missingLink(rules::ItemIndex item) const;

private:
    friend class Progression;

    enum class FactIndex : std::uint32_t {};
    enum class Rule { All, Any };
    struct Fact {
        Rule rule = Rule::All;
        /// Completes "needs": "the recipe Axe", "the station Forge". Empty for one that only joins others.
        std::string name;
        /// Completes "which", if it rests on nothing and so cannot hold.
        std::string_view lack;
        std::vector<FactIndex> grounds;
        std::vector<FactIndex> consequences;
        std::size_t groundsHeld = 0;
        bool holds = false;
        /// It holds whatever its grounds.
        bool isGranted = false;
        /// It stands for knowing a book, for a level in a skill, or for being in an area.
        std::variant<std::monostate, rules::BookIndex, std::pair<rules::SkillIndex, SkillLevel>, const Area*> gate;
    };
    struct Skill {
        /// What a crafter starts with, or a scenario gives.
        SkillLevel given;
        /// The most that any condition asks for.
        SkillLevel asked;
        /// That some action which trains it can be done; nothing if none trains it.
        std::optional<FactIndex> practice;
    };
    class Builder;

    // Items come first, then actions, so that their indices give their facts.
    static FactIndex factOf(rules::ItemIndex item) { return FactIndex{rules::number(item)}; }
    FactIndex factOf(rules::ActionIndex action) const
    {
        return FactIndex{rules::number(m_catalog->items().next()) + rules::number(action)};
    }
    void addFacts(Start start, const std::optional<std::vector<BookId>>& known);
    void propagate();

    const rules::Catalog* m_catalog;
    rules::Table<FactIndex, Fact> m_facts;
    rules::Table<rules::SkillIndex, Skill> m_skills;
    bool m_countsOnGifts = false;
    bool m_trustsTheGame = false;
};

/// The levels in the skill of its check at which an action's conditions let a crafter do it.
struct LevelRange {
    SkillLevel lowest;
    std::optional<SkillLevel> highest;
};
/// Nothing if its conditions contradict one another.
std::optional<LevelRange> levelsFor(const rules::Catalog& catalog, const rules::CompiledAction& action);

} // namespace craftwright::balance
