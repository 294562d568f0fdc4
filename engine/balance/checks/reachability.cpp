// What players can reach, as a graph of facts. Some hold if all that they rest on do, others if any does.
#include "engine/balance/checks/economy_checks.h"
#include "engine/rules/world/character.h"

namespace craftwright::balance {
namespace {

enum class FactIndex : std::uint32_t {};
enum class Rule { All, Any };

struct Fact {
    Rule rule = Rule::All;
    /// Completes "needs": "the recipe Axe", "the tool Hammer". Empty for one that only joins others.
    std::string name;
    /// Completes "which", if it rests on nothing and so cannot hold.
    std::string_view lack;
    std::vector<FactIndex> grounds;
    std::vector<FactIndex> consequences;
    std::size_t groundsHeld = 0;
    bool holds = false;
};

class Reach {
public:
    explicit Reach(const Economy& economy) : m_economy(economy), m_catalog(economy.catalog())
    {
        // Items come first, then recipes, so that their indices give their facts.
        for (const ItemIndex item : m_catalog.items().indices())
            add(Rule::Any, economy.nameOf(item), "is not raw and has no recipe");
        for (const RecipeIndex recipe : m_catalog.recipes().indices())
            add(Rule::All, "the recipe " + economy.nameOf(recipe));
        addStations();
        addBooks();
        for (const ItemIndex item : m_catalog.items().indices())
            addGathering(item);
        for (const RecipeIndex recipe : m_catalog.recipes().indices())
            addRecipe(recipe);
        propagate();
    }

    std::map<ItemIndex, std::string> unreachable() const
    {
        std::map<ItemIndex, std::string> links;
        for (const ItemIndex item : m_catalog.items().indices()) {
            if (!m_facts[factOf(item)].holds && !m_catalog[item].written->abstract)
                links[item] = missingLink(item);
        }
        return links;
    }

private:
    static FactIndex factOf(ItemIndex item) { return FactIndex{rules::number(item)}; }
    FactIndex factOf(RecipeIndex recipe) const
    {
        return FactIndex{rules::number(m_catalog.items().next()) + rules::number(recipe)};
    }

    FactIndex add(Rule rule, std::string name = {}, std::string_view lack = {})
    {
        return m_facts.add({rule, std::move(name), lack});
    }
    void rest(FactIndex fact, FactIndex ground)
    {
        m_facts[fact].grounds.push_back(ground);
        m_facts[ground].consequences.push_back(fact);
    }

    FactIndex anyOf(rules::ItemSet items, const std::string& name)
    {
        if (items.size() == 1)
            return factOf(items.front());
        const auto [known, isNew] = m_itemSets.try_emplace(std::pair(items.size(), name), m_facts.next());
        if (isNew) {
            add(Rule::Any, name, "does not exist");
            for (const ItemIndex item : items)
                rest(known->second, factOf(item));
        }
        return known->second;
    }

    void addGathering(ItemIndex item)
    {
        const Item& written = *m_catalog[item].written;
        if (!written.raw)
            return;
        const FactIndex gathering = add(Rule::All, "gathering it");
        rest(factOf(item), gathering);
        if (written.gather && !written.gather->tool.empty())
            rest(gathering, anyOf(m_catalog[item].gatherTools, "a tool tagged " + tagsText(written.gather->tool)));
    }

    static std::string tagsText(std::span<const Tag> tags)
    {
        std::vector<std::string> texts;
        std::ranges::transform(tags, std::back_inserter(texts), &Tag::text);
        return join(texts, " and ");
    }

    void addStations()
    {
        for (const StationIndex station : m_catalog.stations().indices()) {
            for (std::size_t level = 0; const rules::Tier& tier : m_catalog[station].tiers) {
                const FactIndex built = add(Rule::All, "the station " + m_economy.nameOf(Workplace{station, level}));
                if (level++ > 0)
                    rest(built, m_tiers.back().second);
                for (const rules::ItemCount& part : tier.cost)
                    rest(built, factOf(part.item));
                m_tiers.emplace_back(&tier, built);
            }
        }
    }

    /// A book that nothing in the data unlocks is taken to be handed out by the game.
    void addBooks()
    {
        const std::vector<BookId>& defaults = m_catalog.settings().defaultBooks;
        for (const rules::CompiledBook& book : m_catalog.books()) {
            const FactIndex learnt = add(Rule::All, "the book " + book.written->displayName());
            if (std::ranges::count(defaults, BookId(book.written->id)) == 0)
                restOnConditions(learnt, book.unlockWhen);
            for (const RecipeIndex recipe : book.recipes)
                m_books[recipe].push_back(learnt);
        }
        const auto teach = [&](const RecipeId& id) {
            if (const std::optional<RecipeIndex> recipe = m_catalog.find(id))
                m_books[*recipe].push_back(add(Rule::All));
        };
        for (const Scenario& scenario : m_catalog.project().all<Scenario>()) {
            for (const Crafter& crafter : scenario.crafters)
                std::ranges::for_each(crafter.recipes, teach);
            for (const Action& action : scenario.script) {
                if (action.verb == Verb::Unlock)
                    teach(action.recipe);
            }
        }
    }

    /// Quests, tags, areas and skills that no recipe trains are the rest of the game's business, and taken to pass. So
    /// is any negated condition.
    void restOnConditions(FactIndex fact, const rules::Conditions& conditions)
    {
        for (const rules::CompiledCondition& condition : conditions) {
            const std::optional<ConditionType> type = condition.negated ? std::nullopt : std::optional(condition.type);
            FactIndex ground{};
            if (type == ConditionType::HasItem) {
                ground = factOf(condition.held.item);
            } else if (type == ConditionType::Skill &&
                       *condition.written->level > rules::Skills(m_catalog.settings()).level(condition.skill)) {
                ground = trainingIn(condition.skill);
            } else if (type == ConditionType::AnyOf) {
                ground = add(Rule::Any, condition.of.empty() ? "one of no conditions" : "", "cannot pass");
                restOnConditions(ground, condition.of);
            } else {
                ground = add(Rule::All);
            }
            rest(fact, ground);
        }
    }

    FactIndex trainingIn(rules::SkillIndex skill)
    {
        if (const FactIndex* known = m_training.find(skill))
            return *known;
        const FactIndex trained = m_training[skill] = add(Rule::Any, "practice in " + m_catalog.skills.name(skill));
        for (const RecipeIndex recipe : m_catalog.recipes().indices()) {
            const auto& grants = m_catalog[recipe].grants;
            if (std::ranges::any_of(grants, [&](const auto& grant) { return grant.first == skill; }))
                rest(trained, factOf(recipe));
        }
        if (m_facts[trained].grounds.empty())
            m_facts[trained].rule = Rule::All;
        return trained;
    }

    void addRecipe(RecipeIndex index)
    {
        const rules::CompiledRecipe& recipe = m_catalog[index];
        const FactIndex fact = factOf(index);
        for (const auto* outputs : {&recipe.outputs, &recipe.failureOutputs}) {
            for (const rules::CompiledOutput& output : *outputs) {
                if (output.chance.value > 0)
                    rest(factOf(output.item), fact);
            }
        }
        for (const rules::Line& line : recipe.needs.lines) {
            const FactIndex filled = add(Rule::Any);
            rest(fact, filled);
            for (const rules::OptionIndex option : line.options()) {
                const rules::Option& way = recipe.needs.options[option];
                rest(filled, anyOf(way.items, way.isFixed() ? "" : "an item tagged " + tagsText(way.written->tags)));
            }
        }
        if (!recipe.stationTags.empty())
            rest(fact, stationFor(recipe));
        if (!m_catalog.books().empty()) {
            const std::vector<FactIndex> books = m_books.get(index);
            const FactIndex known = add(Rule::Any, books.empty() ? "a book that teaches it" : "", "does not exist");
            rest(fact, known);
            for (const FactIndex book : books)
                rest(known, book);
        }
        restOnConditions(fact, recipe.conditions);
    }

    FactIndex stationFor(const rules::CompiledRecipe& recipe)
    {
        const auto [known, isNew] = m_stations.try_emplace(recipe.stationTags, m_facts.next());
        if (isNew) {
            add(Rule::Any, "a station tagged " + tagsText(recipe.written->stationTags), "does not exist");
            for (const auto& [tier, built] : m_tiers) {
                if (tier->tags.hasAll(recipe.stationTags)) {
                    rest(known->second, built);
                    m_facts[known->second].name.clear();
                }
            }
        }
        return known->second;
    }

    void propagate()
    {
        std::vector<FactIndex> held;
        const auto check = [&](FactIndex index) {
            Fact& fact = m_facts[index];
            if (!fact.holds && fact.groundsHeld >= (fact.rule == Rule::All ? fact.grounds.size() : 1)) {
                fact.holds = true;
                held.push_back(index);
            }
        };
        std::ranges::for_each(m_facts.indices(), check);
        for (std::size_t next = 0; next < held.size();) {
            for (const FactIndex consequence : m_facts[held[next++]].consequences) {
                ++m_facts[consequence].groundsHeld;
                check(consequence);
            }
        }
    }

    /// Follows what does not hold, to where it ends or comes round, or for as long as a sentence bears.
    std::string missingLink(ItemIndex item) const
    {
        constexpr std::size_t mostLinks = 6;
        std::vector<FactIndex> path{factOf(item)};
        std::vector<std::string> names;
        std::string ending;
        while (ending.empty() && names.size() < mostLinks) {
            const Fact& fact = m_facts[path.back()];
            const auto next =
                std::ranges::find_if(fact.grounds, [&](FactIndex ground) { return !m_facts[ground].holds; });
            if (next == fact.grounds.end() && names.empty())
                return "no recipe makes it, and it is not raw";
            if (next == fact.grounds.end()) {
                ending = ", which " + std::string(fact.lack);
                break;
            }
            if (!m_facts[*next].name.empty()) {
                names.push_back(m_facts[*next].name);
                if (std::ranges::count(path, *next) > 0)
                    ending = *next == path.front() ? " itself" : " again";
            }
            path.push_back(*next);
        }
        return names.front() + " needs " + join(std::span(names).subspan(1), ", which needs ") +
               (ending.empty() ? ", which is out of reach too" : ending);
    }

    const Economy& m_economy;
    const Catalog& m_catalog;
    Table<FactIndex, Fact> m_facts;
    std::vector<std::pair<const rules::Tier*, FactIndex>> m_tiers;
    rules::IndexMap<RecipeIndex, std::vector<FactIndex>> m_books;
    rules::IndexMap<rules::SkillIndex, FactIndex> m_training;
    std::map<rules::TagQuery, FactIndex> m_stations;
    /// By their size and name.
    std::map<std::pair<std::size_t, std::string>, FactIndex> m_itemSets;
};

} // namespace

std::map<ItemIndex, std::string> findUnreachable(const Economy& economy)
{
    return Reach(economy).unreachable();
}

} // namespace craftwright::balance
