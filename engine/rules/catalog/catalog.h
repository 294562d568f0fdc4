// A project as the rules read it: ids as indices, inheritance resolved, amounts as exact units, drafts left out.
// Once a world is set up, the catalog is only read, by any number of threads.
#pragma once

#include "engine/model/base/assertion.h"
#include "engine/model/records/project.h"
#include "engine/rules/actions/compiled_action.h"
#include "engine/rules/catalog/inheritance.h"

#include <deque>
#include <map>

namespace craftwright::rules {

struct CompiledItem {
    Grain grain = Grain::Whole;
    Units stack;
    GridSize size;
    TagSet tags;
    InheritedFields inherited;
    /// What serves as the tool to gather it.
    ItemSet gatherTools;
    const Item* written = nullptr;
    /// Null if it has no `gather`.
    const CompiledAction* gathering = nullptr;
};

struct CompiledRecipe : CompiledAction {
    StreamKey stream;
    const Recipe* written = nullptr;
};

struct CompiledBook {
    std::vector<RecipeIndex> recipes;
    Conditions unlockWhen;
    const Book* written = nullptr;
};

struct StationTier {
    Factor speed;
    Factor quality;
    TagSet tags;
    /// Of reaching it: the build cost for tier 0.
    std::vector<ItemCount> cost;
    /// Building it, or upgrading to it.
    const CompiledAction* raising = nullptr;
};
/// Its name in the first release.
using Tier = StationTier;

struct CompiledStation {
    std::vector<StationTier> tiers;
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
    /// Everything that can be done.
    const Table<ActionIndex, const CompiledAction*>& actions() const { return m_actions; }
    const CompiledAction& operator[](ActionIndex action) const { return *m_actions[action]; }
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
    Units unitsOf(ItemIndex item, Amount amount, Rounding rounding) const
    {
        return toUnits(amount, m_items[item].grain, rounding);
    }
    Amount amountOf(ItemIndex item, Units units) const { return toAmount(units, m_items[item].grain); }
    /// One whole item.
    Units one(ItemIndex item) const { return unitsOf(item, Amount{1}); }
    /// In item order.
    std::vector<ItemCount> compile(const Stock& stock) const { return compile(stock, Rounding::Given); }
    std::vector<ItemCount> compile(const Stock& stock, Rounding rounding) const;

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
    void compileOtherActions();
    CompiledAction compileAction(ActionKind kind, const Record& record, const Recipe& recipe);
    /// Of an action that is no recipe, but is written as one.
    CompiledAction& addAction(ActionKind kind, const Record& record, Recipe recipe);
    std::span<const Workplace> stationsWith(std::span<const Tag> tags);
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
    Table<ActionIndex, const CompiledAction*> m_actions;
    std::deque<std::pair<Recipe, CompiledAction>> m_otherActions;
    std::vector<BookIndex> m_earnedBooks;
    std::vector<RecipeIndex> m_reactions;
    NameMap<ItemIndex> m_itemIndices;
    NameMap<RecipeIndex> m_recipeIndices;
    NameMap<BookIndex> m_bookIndices;
    NameMap<StationIndex> m_stationIndices;

    Symbols<TagIndex> m_tags;
    std::map<TagIndex, std::vector<ItemIndex>> m_itemsByTag;
    /// By the tags of their top tiers.
    std::map<TagIndex, std::vector<StationIndex>> m_stationsByTag;
    // What the spans of actions point into.
    std::map<TagQuery, std::vector<Workplace>> m_stationsByQuery;
    std::vector<ItemIndex> m_everyItem;
    std::map<std::pair<TagQuery, Grain>, std::vector<ItemIndex>> m_itemsByQuery;
};

} // namespace craftwright::rules
