// A project as the rules read it: ids as indices, inheritance resolved, amounts as exact units, drafts left out.
// Once a world is set up, the catalog is only read, by any number of threads.
#pragma once

#include "engine/model/base/assertion.h"
#include "engine/model/records/project.h"
#include "engine/rules/catalog/inheritance.h"
#include "engine/rules/catalog/needs.h"
#include "engine/rules/catalog/symbols.h"
#include "engine/rules/world/dice.h"

#include <map>

namespace craftwright::rules {

struct ItemCount {
    ItemIndex item{};
    Units count;
};

struct CompiledCondition {
    ConditionType type = ConditionType::TagQuery;
    bool negated = false;
    TagQuery all;
    TagQuery any;
    TagQuery none;
    ItemCount held;
    SkillIndex skill{};
    QuestIndex quest{};
    QuestStateIndex state{};
    std::vector<CompiledCondition> of;
    const Condition* written = nullptr;
};

using Conditions = std::vector<CompiledCondition>;

struct CompiledItem {
    Grain grain = Grain::Whole;
    Units stack;
    GridSize size;
    TagSet tags;
    InheritedFields inherited;
    /// What serves as the tool to gather it.
    ItemSet gatherTools;
    const Item* written = nullptr;
};

struct CompiledOutput {
    ItemIndex item{};
    Units least;
    Units most;
    Probability chance;
    bool rollsStats = false;
};

struct CompiledRecipe {
    Needs needs;
    /// The same, if there is nothing to choose and so nothing to plan, as in most recipes.
    std::optional<std::vector<FixedLine>> fixedLines;
    std::vector<CompiledOutput> outputs;
    std::vector<CompiledOutput> failureOutputs;
    /// From the round's start, at speed 1. A recipe without stages has one.
    std::vector<Seconds> stageEnds;
    /// The first of those, to the microsecond.
    Time firstStageEnd{};
    std::uint32_t lastStage = 0;
    TagQuery stationTags;
    Conditions conditions;
    std::vector<std::pair<SkillIndex, Experience>> grants;
    std::optional<SkillIndex> checkSkill;
    /// One of its outputs does.
    bool tracksMaterials = false;
    /// Every round uses up all that it took, and makes the same plain items.
    bool isPlain = true;
    StreamKey stream;
    const Recipe* written = nullptr;
};

struct CompiledBook {
    std::vector<RecipeIndex> recipes;
    Conditions unlockWhen;
    const Book* written = nullptr;
};

struct Tier {
    Factor speed;
    Factor quality;
    TagSet tags;
    /// Of reaching it: the build cost for tier 0.
    std::vector<ItemCount> cost;
};

struct CompiledStation {
    std::vector<Tier> tiers;
    const Station* written = nullptr;
};

class Catalog {
public:
    /// The project must have no validation errors.
    explicit Catalog(Project project);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    const Project& project() const { return m_index.project(); }
    const Settings& settings() const { return project().head.settings; }

    const Table<ItemIndex, CompiledItem>& items() const { return m_items; }
    const Table<RecipeIndex, CompiledRecipe>& recipes() const { return m_recipes; }
    const Table<BookIndex, CompiledBook>& books() const { return m_books; }
    const Table<StationIndex, CompiledStation>& stations() const { return m_stations; }
    const CompiledItem& operator[](ItemIndex item) const { return m_items[item]; }
    const CompiledRecipe& operator[](RecipeIndex recipe) const { return m_recipes[recipe]; }
    const CompiledBook& operator[](BookIndex book) const { return m_books[book]; }
    const CompiledStation& operator[](StationIndex station) const { return m_stations[station]; }
    /// The books that have `unlock_when`.
    const std::vector<BookIndex>& earnedBooks() const { return m_earnedBooks; }
    const std::vector<RecipeIndex>& reactions() const { return m_reactions; }

    std::optional<ItemIndex> find(const ItemId& id) const { return lookUp(m_itemIndices, id.text()); }
    std::optional<RecipeIndex> find(const RecipeId& id) const { return lookUp(m_recipeIndices, id.text()); }
    std::optional<BookIndex> find(const BookId& id) const { return lookUp(m_bookIndices, id.text()); }
    std::optional<StationIndex> find(const StationId& id) const { return lookUp(m_stationIndices, id.text()); }
    /// For a reference that validation has checked.
    template <TextRole Role>
    auto indexOf(const Name<Role>& id) const
    {
        const auto index = find(id);
        CW_ASSERT(index.has_value());
        return *index;
    }

    const std::string& displayName(ItemIndex item) const { return m_items[item].written->displayName(); }
    std::string displayName(RecipeIndex recipe) const;

    Units unitsOf(ItemIndex item, Amount amount) const { return toUnits(amount, m_items[item].grain); }
    Amount amountOf(ItemIndex item, Units units) const { return toAmount(units, m_items[item].grain); }
    /// One whole item.
    Units one(ItemIndex item) const { return unitsOf(item, Amount{1}); }
    /// In item order.
    std::vector<ItemCount> compile(const Stock& stock) const;

    // A scenario brings names of its own, so these add to the catalog. The conditions must outlive the result.
    Conditions compile(const std::vector<Condition>& conditions);
    TagSet tagSet(std::span<const Tag> tags);
    Symbols<SkillIndex> skills;
    Symbols<QuestIndex> quests;
    Symbols<QuestStateIndex> questStates;

private:
    template <class Index>
    static std::optional<Index> lookUp(const NameMap<Index>& indices, std::string_view id)
    {
        const Index* index = indices.find(id);
        return index ? std::optional(*index) : std::nullopt;
    }

    void compileItems();
    CompiledRecipe compileRecipe(const Recipe& recipe);
    Needs compileNeeds(const Recipe& recipe);
    Option compileOption(const Ingredient& option, const Ingredient& line);
    std::vector<CompiledOutput> compileOutputs(const std::vector<Output>& outputs) const;
    CompiledStation compileStation(const Station& station);
    TagQuery query(std::span<const Tag> tags);
    /// The items that can be held and have all the tags; only the divisible ones for Grain::Fine.
    ItemSet itemsWith(std::span<const Tag> tags, Grain finest);

    RecordIndex m_index;
    Table<ItemIndex, CompiledItem> m_items;
    Table<RecipeIndex, CompiledRecipe> m_recipes;
    Table<BookIndex, CompiledBook> m_books;
    Table<StationIndex, CompiledStation> m_stations;
    std::vector<BookIndex> m_earnedBooks;
    std::vector<RecipeIndex> m_reactions;
    NameMap<ItemIndex> m_itemIndices;
    NameMap<RecipeIndex> m_recipeIndices;
    NameMap<BookIndex> m_bookIndices;
    NameMap<StationIndex> m_stationIndices;

    Symbols<TagIndex> m_tags;
    std::map<TagIndex, std::vector<ItemIndex>> m_itemsByTag;
    // What the item sets point into.
    std::vector<ItemIndex> m_everyItem;
    std::map<std::pair<TagQuery, Grain>, std::vector<ItemIndex>> m_itemsByQuery;
};

} // namespace craftwright::rules
