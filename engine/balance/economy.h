// A catalog on average: what one round of each recipe takes and gives, as expected values.
//
// A line that several items can fill takes one unit of a pool, and each way to fill it is a process of its own that
// feeds the pool. So tags and alternatives need no special case in anything that works with processes.
#pragma once

#include "engine/balance/reachability.h"

#include <memory>

namespace craftwright::balance {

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

/// What one round needs to fill an ingredient line with one item.
struct LineFill {
    ItemIndex item{};
    /// What must be there.
    double needed = 0;
    /// What is gone afterwards, on average. Nothing of a tool or a catalyst.
    double spent = 0;
    std::size_t line = 0;
    std::size_t alternative = 0;
};

struct Process {
    struct PooledLine {
        std::size_t line = 0;
        Good pool{};
    };
    struct Change {
        Good good{};
        double amount = 0;
    };

    /// Nothing for one that feeds a pool. A recipe whose yield depends on what fills its lines has several processes.
    std::optional<RecipeIndex> recipe;
    Circumstances circumstances;
    Seconds duration;
    std::vector<LineFill> uses;
    std::vector<PooledLine> pools;
    std::vector<ItemAmount> outputs;
    /// All of the above together, each good once and in order: positive for what it gives.
    std::vector<Change> changes;
    /// What it gives comes out of the world: its recipe says so, or it uses nothing up.
    bool extracts = false;

    double changeOf(Good good) const;
};

/// How a recipe is usually crafted.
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
        /// Every recipe, as it is usually crafted.
        Usual,
        /// Of those, what players can reach. What is extracted is a raw material, so each output of an extraction has
        /// a process of its own, and bears no cost of the others.
        Reachable,
        /// Every recipe, also at the best station and at the lowest and highest level that players can reach.
        AnyCircumstances,
        /// The same, as if every unit had the best quality stat that crafting, luck or mixing could give it.
        BestUnits,
    };

    /// The project must have no validation errors. A recipe runs at the first suitable station of `preferred`, else at
    /// the fastest of those that need the fewest upgrades; one that needs no station, by hand.
    explicit Economy(Project project, std::span<const StationId> preferred = {});
    /// It shares the catalog, but not the indices of processes and pools.
    Economy(const Economy& other, Scope scope);

    const Catalog& catalog() const { return m_game->catalog; }
    const Reachability& reach() const { return m_game->reach; }
    const Table<ProcessIndex, Process>& processes() const { return m_processes; }
    const Process& operator[](ProcessIndex process) const { return m_processes[process]; }
    const Practice& practiceOf(RecipeIndex recipe) const { return m_game->practices[recipe]; }
    bool isUsual(RecipeIndex recipe, Circumstances circumstances) const;
    /// Of a usual round on average, with ingredients that have no quality stat.
    double yieldOf(RecipeIndex recipe, ItemIndex item) const;
    const rules::Option& optionOf(RecipeIndex recipe, const LineFill& use) const;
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

    /// It is found or gathered, within the scope.
    bool isRaw(ItemIndex item) const;
    std::optional<double> valueOf(ItemIndex item) const { return catalog()[item].inherited.value; }
    const std::string& idOf(ItemIndex item) const { return catalog()[item].written->id.text(); }
    const std::string& idOf(RecipeIndex recipe) const { return catalog()[recipe].written->id.text(); }
    /// Its own name, else its id: a recipe is never called by what it makes.
    template <class Index>
    const std::string& nameOf(Index index) const
    {
        return catalog()[index].written->displayName();
    }

private:
    struct Game {
        Game(Project project, std::span<const StationId> preferred);

        Catalog catalog;
        Reachability reach;
        Table<RecipeIndex, Practice> practices;
    };
    class Builder;

    std::shared_ptr<const Game> m_game;
    Scope m_scope = Scope::Usual;
    Table<ProcessIndex, Process> m_processes;
    Table<Good, std::vector<ProcessIndex>> m_makers;
    Table<Good, std::vector<ProcessIndex>> m_takers;
    bool m_isAbridged = false;
    bool m_hasBetterUnits = false;
};

} // namespace craftwright::balance
