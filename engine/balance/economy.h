// A catalog on average: what one round of each recipe takes and gives, as expected values.
//
// A line that several items can fill takes one unit of a pool, and each way to fill it is a process of its own that
// feeds the pool. So tags and alternatives need no special case in anything that works with processes.
#pragma once

#include "engine/rules/catalog/catalog.h"

namespace craftwright::balance {

using rules::Catalog;
using rules::ItemIndex;
using rules::RecipeIndex;
using rules::StationIndex;
using rules::Table;

/// An item, or after the last item a pool.
enum class Good : std::uint32_t {};
enum class ProcessIndex : std::uint32_t {};

constexpr Good goodOf(ItemIndex item)
{
    return Good{rules::number(item)};
}

/// Units per round, per second or per unit made, as its holder says.
struct ItemAmount {
    ItemIndex item{};
    double amount = 0;
};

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

/// By hand if it has no station.
struct Workplace {
    std::optional<StationIndex> station;
    std::size_t tier = 0;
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
    std::vector<LineFill> uses;
    std::vector<PooledLine> pools;
    std::vector<ItemAmount> outputs;
    /// All of the above together, each good once: positive for what it gives.
    std::vector<Change> changes;
};

/// How a recipe is crafted.
struct Practice {
    /// Nothing if no station suits it; it then has no process.
    std::optional<Workplace> workplace;
    /// Of a round there.
    Seconds duration;
    /// In its check's skill: the level that a crafter starts with, or that its conditions ask for.
    SkillLevel level;
    /// What a round gives or keeps depends on luck.
    bool isRandom = false;
};

class Economy {
public:
    /// The project must have no validation errors. A recipe runs at the first suitable station of `preferred`, else at
    /// the fastest of those that need the fewest upgrades; one that needs no station, by hand.
    explicit Economy(Project project, std::span<const StationId> preferred = {});

    const Catalog& catalog() const { return m_catalog; }
    const Table<ProcessIndex, Process>& processes() const { return m_processes; }
    const Process& operator[](ProcessIndex process) const { return m_processes[process]; }
    const Practice& practiceOf(RecipeIndex recipe) const { return m_practices[recipe]; }
    Seconds durationOf(ProcessIndex process) const;
    // Of a round on average, before quality.
    std::vector<ItemAmount> outputsOf(RecipeIndex index) const;
    double yieldOf(RecipeIndex recipe, ItemIndex item) const;
    /// The ways to fill one line.
    using Ways = std::vector<LineFill>;
    Ways waysToFill(RecipeIndex index, std::size_t line) const;
    const rules::Option& optionOf(RecipeIndex recipe, const LineFill& use) const;

    std::size_t goodCount() const { return m_makers.size(); }
    /// Nothing for a pool.
    std::optional<ItemIndex> itemOf(Good good) const;
    // The processes that leave more of it, and less.
    const std::vector<ProcessIndex>& makersOf(Good good) const { return m_makers[good]; }
    const std::vector<ProcessIndex>& takersOf(Good good) const { return m_takers[good]; }

    bool isRaw(ItemIndex item) const { return m_catalog[item].written->raw; }
    std::optional<double> valueOf(ItemIndex item) const { return m_catalog[item].inherited.value; }
    const std::string& idOf(ItemIndex item) const { return m_catalog[item].written->id.text(); }
    const std::string& idOf(RecipeIndex recipe) const { return m_catalog[recipe].written->id.text(); }
    template <class Index>
    std::string nameOf(Index index) const
    {
        return m_catalog.displayName(index);
    }
    /// "Forge", "Forge, tier 1" or "by hand"
    std::string nameOf(const Workplace& workplace) const;

private:
    std::optional<Workplace> workplaceFor(const rules::TagQuery& tags, std::span<const StationId> preferred) const;
    void addRecipe(RecipeIndex index);
    void addRatedVariants(RecipeIndex index, std::vector<Ways> lines);
    Good poolOf(const Ways& ways);
    void add(Process process, std::optional<Good> feeds = {});

    Catalog m_catalog;
    Table<RecipeIndex, Practice> m_practices;
    Table<ProcessIndex, Process> m_processes;
    Table<Good, std::vector<ProcessIndex>> m_makers;
    Table<Good, std::vector<ProcessIndex>> m_takers;
    /// Lines that can be filled in the same ways share a pool.
    std::map<std::vector<std::tuple<ItemIndex, double, double, std::size_t>>, Good> m_pools;
};

/// The lowest level of a skill with which the condition can pass.
SkillLevel levelDemandedBy(const Condition& condition, const SkillName& skill);

} // namespace craftwright::balance
