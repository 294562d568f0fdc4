// A catalog on average: what one round of each action takes and gives, as expected values.
//
// A line that several items can fill takes one unit of a pool, and each way to fill it is a process of its own that
// feeds the pool. So tags and alternatives need no special case in anything that works with processes.
#pragma once

#include "engine/balance/reachability.h"

#include <memory>

namespace craftwright::balance {

using rules::ActionIndex;
using rules::ActionKind;
using rules::Catalog;
using rules::Circumstances;
using rules::ItemAmount;
using rules::ItemIndex;
using rules::RecipeIndex;
using rules::StationIndex;
using rules::Table;
using rules::Workplace;

/// An item, or after the last item a pool.
enum class Good : std::uint32_t {};
enum class ProcessIndex : std::uint32_t {};

constexpr Good goodOf(ItemIndex item)
{
    return Good{rules::number(item)};
}

/// What one round needs to fill an ingredient line with one item. Fuel is a line after the last.
struct LineFill {
    enum class Role { Ingredient, Tool, Fuel };

    ItemIndex item{};
    /// What must be there.
    double needed = 0;
    /// What is gone afterwards, on average. Nothing of a catalyst, and of a tool what is worn away.
    double spent = 0;
    std::size_t line = 0;
    std::size_t alternative = 0;
    Role role = Role::Ingredient;

    /// It goes into the round, unlike wear and fuel, which only pay for it.
    bool isMaterial() const { return role == Role::Ingredient && spent > 0; }
};

struct Process {
    struct PooledLine {
        std::size_t line = 0;
        Good pool{};
        bool isFuel = false;
    };
    struct Change {
        Good good{};
        double amount = 0;
    };

    /// Nothing for one that feeds a pool. An action whose yield, speed or wear depends on what fills its lines has
    /// several processes.
    std::optional<ActionIndex> action;
    Circumstances circumstances;
    /// Of work; waiting for something to spoil is none.
    Seconds duration;
    std::vector<LineFill> uses;
    std::vector<PooledLine> pools;
    std::vector<ItemAmount> outputs;
    /// What its worn tools break into.
    std::vector<ItemAmount> remains;
    /// All of the above together, each good once and in order: positive for what it gives.
    std::vector<Change> changes;
    /// What it gives comes out of the world: its action says so, or it uses no material up.
    bool extracts = false;
    /// If so, its gains apart from the remains.
    std::vector<ItemAmount> extracted;

    double changeOf(Good good) const;
    bool takesMaterial() const;
};

/// How an action is usually done.
struct Practice {
    /// Nothing if no station suits it; it then has no process.
    std::optional<Workplace> workplace;
    /// Of a round there.
    Seconds duration;
    /// In its check's skill: the lowest at which a crafter may try it and, if practice gets there, can succeed.
    SkillLevel level;
    /// What a round gives or keeps depends on luck.
    bool isRandom = false;
};

class Economy {
public:
    /// Which processes it has.
    enum class Scope {
        /// Every action that moves items, as it is usually done.
        Usual,
        /// Of those, what players can reach. What is extracted is a raw material, so each output of an extraction has
        /// a process of its own, and bears no cost of the others. What they cannot count on, such as a quest's recipe,
        /// is there only for items that they cannot get otherwise.
        Reachable,
        /// Every action, also at the best station and at the lowest and highest level that players can reach.
        AnyCircumstances,
        /// The same, as if every unit had the best quality stat that crafting, luck or mixing could give it.
        BestUnits,
    };

    /// The project must have no validation errors. A recipe runs at the first suitable station of `preferred`, else at
    /// the fastest of those that need the fewest upgrades; one that needs no station, by hand. With `known`, players
    /// have those books and the default ones, and learn no others.
    explicit Economy(Project project, std::span<const StationId> preferred = {},
                     const std::optional<std::vector<BookId>>& known = {});
    /// It shares the catalog, but not the indices of processes and pools.
    Economy(const Economy& other, Scope scope);

    const Catalog& catalog() const { return m_game->catalog; }
    const Reachability& reach() const { return m_game->reach; }
    const Table<ProcessIndex, Process>& processes() const { return m_processes; }
    const Process& operator[](ProcessIndex process) const { return m_processes[process]; }
    /// Null for one that feeds a pool.
    const rules::CompiledAction* actionOf(const Process& process) const
    {
        return process.action ? &catalog()[*process.action] : nullptr;
    }
    /// Nothing unless it crafts whole rounds of one.
    std::optional<RecipeIndex> recipeOf(const Process& process) const;
    const Practice& practiceOf(ActionIndex action) const { return m_game->practices[action]; }
    const Practice& practiceOf(RecipeIndex recipe) const { return practiceOf(rules::actionOf(recipe)); }
    bool isUsual(ActionIndex action, Circumstances circumstances) const;
    /// Of a usual round on average, with ingredients that have no quality stat.
    double yieldOf(ActionIndex action, ItemIndex item) const;
    double yieldOf(RecipeIndex recipe, ItemIndex item) const { return yieldOf(rules::actionOf(recipe), item); }
    /// Not for fuel.
    const rules::Option& optionOf(ActionIndex action, const LineFill& use) const;
    /// Some recipe has too many combinations of rated ingredients, and the worst are left out.
    bool isAbridged() const { return m_isAbridged; }
    /// BestUnits made some unit better than its item.
    bool hasBetterUnits() const { return m_hasBetterUnits; }

    std::size_t goodCount() const { return m_makers.size(); }
    /// Nothing for a pool.
    std::optional<ItemIndex> itemOf(Good good) const;
    // The processes that leave more of it, and less.
    const std::vector<ProcessIndex>& makersOf(Good good) const { return m_makers[good]; }
    const std::vector<ProcessIndex>& takersOf(Good good) const { return m_takers[good]; }

    /// It is found or gathered within the scope, with no process to it: no tool that wears, and no source.
    bool isRaw(ItemIndex item) const;
    std::optional<double> valueOf(ItemIndex item) const { return catalog()[item].inherited.value; }
    const std::string& idOf(ItemIndex item) const { return catalog()[item].written->id.text(); }
    const std::string& idOf(RecipeIndex recipe) const { return catalog()[recipe].written->id.text(); }
    /// That of its record.
    const std::string& idOf(ActionIndex action) const { return catalog()[action].record->id.text(); }
    RecordRef recordOf(ActionIndex action) const;
    /// "Axe" for a recipe; "Buy Salt from Pedlar".
    std::string nameOf(ActionIndex action) const;
    /// Its own name, else its id: a recipe is never called by what it makes.
    template <class Index>
    const std::string& nameOf(Index index) const
    {
        return catalog()[index].written->displayName();
    }

private:
    struct Game {
        Game(Project project, std::span<const StationId> preferred, const std::optional<std::vector<BookId>>& books);

        Catalog catalog;
        std::optional<std::vector<BookId>> known;
        Reachability reach;
        Table<ActionIndex, Practice> practices;
    };
    class Builder;

    void addProcesses();

    std::shared_ptr<const Game> m_game;
    Scope m_scope = Scope::Usual;
    Table<ProcessIndex, Process> m_processes;
    Table<Good, std::vector<ProcessIndex>> m_makers;
    Table<Good, std::vector<ProcessIndex>> m_takers;
    bool m_isAbridged = false;
    bool m_hasBetterUnits = false;
};

} // namespace craftwright::balance
