#include "engine/balance/phrases.h"
#include "engine/balance/reachability.h"
#include "engine/rules/world/character.h"
#include "engine/validation/codes.h"

namespace craftwright::balance {

using rules::CheckResult;
using rules::CompiledAction;

class Reachability::Builder {
public:
    Builder(Reachability& graph, Start start, const std::optional<std::vector<BookId>>& known)
        : m_graph(graph), m_catalog(*graph.m_catalog), m_facts(graph.m_facts), m_start(start), m_known(known)
    {
    }

    void build()
    {
        for (const ItemIndex item : m_catalog.items().indices())
            add(Rule::Any, m_catalog.displayName(item), "is not raw and has no recipe");
        for (const CompiledAction* action : m_catalog.actions())
            add(Rule::All, nameOf(*action));
        m_always = add(Rule::All);
        addSkills();
        addBooks();
        for (const CompiledAction* action : m_catalog.actions())
            addAction(*action);
        for (const ItemIndex item : m_catalog.items().indices()) {
            const Item& written = *m_catalog[item].written;
            const bool isGift = std::ranges::count(written.allow, validation::codes::unreachable) > 0;
            m_graph.m_countsOnGifts |= isGift;
            if (isGift || m_catalog[item].isFound())
                grant(factOf(item));
        }
        for (const Scenario& scenario : m_catalog.project().all<Scenario>()) {
            if (m_start == Start::AsInScenarios && !scenario.draft)
                grantContents(scenario);
        }
    }

private:
    std::string nameOf(const CompiledAction& action) const
    {
        if (action.raises)
            return "the station " + workplaceText(m_catalog, *action.raises);
        const std::string& name = action.record->displayName();
        switch (action.kind) {
        case ActionKind::Gather:
            return "gathering " + name;
        case ActionKind::Harvest:
            return "harvesting " + name;
        case ActionKind::Buy:
        case ActionKind::Sell:
            return "trading with " + name;
        case ActionKind::Spoil:
            return "letting " + name + " spoil";
        default:
            return "the recipe " + name;
        }
    }

    /// It holds, unless players are to go by their own means.
    FactIndex trusted()
    {
        m_graph.m_trustsTheGame = true;
        return m_start == Start::OwnMeans ? add(Rule::Any) : m_always;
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

    void grant(FactIndex fact) { m_facts[fact].holds = m_facts[fact].isGranted = true; }
    FactIndex standing(Workplace at) const
    {
        return m_graph.factOf(m_catalog[*at.station].tiers[at.tier].raising->index);
    }

    static std::string tagsText(std::span<const Tag> tags)
    {
        std::vector<std::string> texts;
        std::ranges::transform(tags, std::back_inserter(texts), &Tag::text);
        return join(texts, " and ");
    }

    void grantContents(const Scenario& scenario)
    {
        const auto grantStock = [this](const Owner& owner) {
            for (const auto& [item, amount] : owner.stock)
                grant(factOf(m_catalog.indexOf(item)));
        };
        std::ranges::for_each(scenario.storages, grantStock);
        std::ranges::for_each(scenario.crafters, grantStock);
        for (const Placement& placement : scenario.placements) {
            grantStock(placement);
            grant(standing({m_catalog.indexOf(placement.station), static_cast<std::size_t>(placement.tier.value)}));
        }
        for (const Action& line : scenario.script) {
            if (line.verb == Verb::Give)
                grant(factOf(m_catalog.indexOf(line.item)));
        }
    }

    void addSkills()
    {
        NameMap<SkillLevel> given;
        const auto give = [&](const Dictionary<SkillName, SkillLevel>& levels) {
            for (const auto& [skill, level] : levels)
                given[skill.text()] = std::max(given[skill.text()], level);
        };
        for (const Scenario& scenario : m_catalog.project().all<Scenario>()) {
            for (const Crafter& crafter : scenario.draft ? std::span<const Crafter>() : scenario.crafters)
                give(crafter.skills);
            for (const Action& line : scenario.draft ? std::span<const Action>() : scenario.script)
                give(line.skills);
        }
        const SkillLevel first = rules::Skills(m_catalog.settings()).level({});
        for (const rules::SkillIndex skill : m_catalog.skills.indices())
            m_graph.m_skills.add({std::max(first, given[m_catalog.skills.name(skill)])});
        for (const CompiledAction* action : m_catalog.actions()) {
            noteLevels(action->conditions);
            for (const auto& [index, experience] : action->grants) {
                std::optional<FactIndex>& practice = m_graph.m_skills[index].practice;
                if (experience.value <= 0 || topLevel() <= first)
                    continue;
                if (!practice)
                    practice = add(Rule::Any, "practice in " + m_catalog.skills.name(index));
                rest(*practice, m_graph.factOf(action->index));
            }
        }
        for (const rules::CompiledBook& book : m_catalog.books())
            noteLevels(book.unlockWhen);
    }

    void noteLevels(const rules::Conditions& conditions)
    {
        for (const rules::CompiledCondition& condition : conditions) {
            if (condition.type == ConditionType::Skill && !condition.negated) {
                SkillLevel& asked = m_graph.m_skills[condition.skill].asked;
                asked = std::max(asked, *condition.written->level);
            }
            noteLevels(condition.of);
        }
    }

    SkillLevel topLevel() const { return {std::ssize(m_catalog.settings().skillLevels)}; }

    FactIndex having(rules::SkillIndex index, SkillLevel level)
    {
        const Skill& skill = m_graph.m_skills[index];
        if (level <= skill.given || (!skill.practice && level <= skill.asked))
            return m_always;
        if (skill.practice && level <= topLevel()) {
            const FactIndex trained = add(Rule::All);
            m_facts[trained].gate = std::pair(index, level);
            rest(trained, *skill.practice);
            return trained;
        }
        return add(Rule::Any, m_catalog.skills.name(index) + " level " + std::to_string(level.value),
                   skill.practice ? "is above the highest of skill_levels" : "no practice reaches");
    }

    void addBooks()
    {
        const std::vector<BookId>& defaults = m_catalog.settings().defaultBooks;
        for (const rules::CompiledBook& book : m_catalog.books())
            m_books.add(add(Rule::Any, "the book " + book.written->displayName(), "is not known by then"));
        rules::IndexMap<rules::BookIndex, bool> isTaught;
        for (const rules::CompiledRecipe& recipe : m_catalog.recipes()) {
            for (const rules::BookIndex book : recipe.teaches)
                isTaught[book] = true;
        }
        for (const rules::BookIndex index : m_catalog.books().indices()) {
            const rules::CompiledBook& book = m_catalog[index];
            const BookId id = book.written->id;
            m_facts[m_books[index]].gate = index;
            if (std::ranges::count(defaults, id) > 0 || (m_known && std::ranges::count(*m_known, id) > 0)) {
                rest(m_books[index], m_always);
            } else if (!m_known && !book.unlockWhen.empty()) {
                const FactIndex earned = add(Rule::All);
                rest(m_books[index], earned);
                restOnConditions(earned, book.written->unlockWhen);
            } else if (!m_known && !isTaught.get(index)) {
                rest(m_books[index], trusted());
            }
            for (const RecipeIndex recipe : book.recipes)
                m_teachers[recipe].push_back(m_books[index]);
        }
        const auto teach = [&](const RecipeId& id) {
            if (const std::optional<RecipeIndex> recipe = m_known ? std::nullopt : m_catalog.find(id))
                m_teachers[*recipe].push_back(trusted());
        };
        for (const Scenario& scenario : m_catalog.project().all<Scenario>()) {
            for (const Crafter& crafter : scenario.crafters)
                std::ranges::for_each(crafter.recipes, teach);
            for (const Action& line : scenario.script) {
                if (line.verb == Verb::Unlock)
                    teach(line.recipe);
            }
        }
    }

    void restOnConditions(FactIndex fact, std::span<const Condition> conditions)
    {
        for (const Condition& condition : conditions)
            rest(fact, passing(condition));
    }

    /// A player can always be without something, so a negated condition passes.
    FactIndex passing(const Condition& condition)
    {
        if (condition.negated)
            return m_always;
        switch (*condition.type) {
        case ConditionType::HasItem:
            return factOf(m_catalog.indexOf(condition.item));
        case ConditionType::Skill: {
            const std::optional<rules::SkillIndex> skill = m_catalog.skills.find(condition.skill.text());
            return skill && m_graph.m_skills[*skill].practice ? having(*skill, *condition.level) : m_always;
        }
        case ConditionType::Knows:
            return m_books[m_catalog.indexOf(condition.book)];
        case ConditionType::Rounds:
            return condition.count.value <= static_cast<double>(m_catalog.settings().maxRoundsPerJob.value)
                       ? m_always
                       : add(Rule::Any, "a job of " + formatNumber(condition.count.value) + " rounds",
                             "is more than a job may have");
        case ConditionType::InArea:
            return entering(condition.tag);
        case ConditionType::AnyOf: {
            const FactIndex any = add(Rule::Any, condition.of.empty() ? "one of no conditions" : "", "cannot pass");
            restOnConditions(any, condition.of);
            return any;
        }
        default:
            return condition.testsStation() ||
                           (condition.type == ConditionType::TagQuery && condition.all.empty() && condition.any.empty())
                       ? m_always
                       : trusted();
        }
    }

    FactIndex entering(const Tag& tag)
    {
        if (m_catalog.project().all<Area>().empty())
            return m_always;
        if (const FactIndex* known = m_areas.find(tag.text()))
            return *known;
        const FactIndex any = m_areas[tag.text()] = add(Rule::Any, "an area tagged " + tag.text(), "does not exist");
        // Areas may ask for areas without end, so their conditions are not followed from here.
        const bool isOutermost = m_openAreas.empty();
        for (const Area& area : m_catalog.project().all<Area>()) {
            if (!area.draft && hasTag(area.tags, tag))
                rest(any, m_openAreas.emplace_back(&area, add(Rule::All)).second);
        }
        for (std::size_t next = 0; isOutermost && next < m_openAreas.size();) {
            const auto [area, admitted] = m_openAreas[next++];
            m_facts[admitted].gate = area;
            restOnConditions(admitted, area->conditions);
        }
        if (isOutermost)
            m_openAreas.clear();
        return any;
    }

    FactIndex filling(const rules::Option& option, ActionKind kind)
    {
        if (option.items.size() == 1)
            return factOf(option.items.front());
        const std::string name = (option.tool && kind != ActionKind::Craft ? "a tool tagged " : "an item tagged ") +
                                 tagsText(option.written->tags);
        const auto [known, isNew] = m_itemSets.try_emplace({option.items.size(), name}, m_facts.next());
        if (isNew) {
            add(Rule::Any, name, "does not exist");
            for (const ItemIndex item : option.items)
                rest(known->second, factOf(item));
        }
        return known->second;
    }

    void addAction(const CompiledAction& action)
    {
        const FactIndex fact = m_graph.factOf(action.index);
        if (action.raises && action.raises->tier > 0)
            rest(fact, standing({action.raises->station, action.raises->tier - 1}));
        for (const rules::Line& line : action.needs.lines) {
            if (line.size() == 1) {
                rest(fact, filling(action.needs.options[line.first], action.kind));
                continue;
            }
            const FactIndex filled = add(Rule::Any);
            rest(fact, filled);
            for (const rules::OptionIndex option : line.options())
                rest(filled, filling(action.needs.options[option], action.kind));
        }
        if (!action.worksByHand() || testsStation(action))
            rest(fact, stationFor(action));
        if (action.allowance && !action.allowance->rounds)
            rest(fact, add(Rule::Any, action.goods ? "a stock" : "a supply", "is 0"));
        else if (action.kind == ActionKind::BreakOff || (action.goods && steadyRateOf(action, {}) == 0.0))
            rest(fact, trusted());
        addRemains(action);
        if (action.isCrafted() && !m_catalog.books().empty()) {
            const std::vector<FactIndex> books = m_teachers.get(action.recipe());
            const FactIndex known = add(Rule::Any, books.empty() ? "a book that teaches it" : "", "does not exist");
            rest(fact, known);
            for (const FactIndex book : books)
                rest(known, book);
        }
        restOnConditions(fact, action.writtenConditions);
        const std::optional<LevelRange> levels = levelsFor(m_catalog, action);
        if (!levels)
            rest(fact, add(Rule::Any, "a crafter who passes all its conditions at once", "cannot be"));
        for (const CheckResult result : rules::checkResults)
            addOutputs(action, result, levels.value_or(LevelRange()));
    }

    /// What its tools break into.
    void addRemains(const CompiledAction& action)
    {
        for (const rules::Option& option : action.needs.options) {
            for (const ItemIndex tool : option.wear ? option.items : rules::ItemSet()) {
                const std::optional<ItemIndex> into = m_catalog[tool].breaksInto;
                if (!into || !m_catalog[tool].durability)
                    continue;
                const FactIndex worn = add(Rule::All, "wearing out " + m_catalog.displayName(tool));
                rest(worn, factOf(tool));
                rest(worn, m_graph.factOf(action.index));
                rest(factOf(*into), worn);
            }
        }
    }

    void addOutputs(const CompiledAction& action, CheckResult result, LevelRange levels)
    {
        const auto taught = result == CheckResult::Success && !m_known ? std::span(action.teaches)
                                                                       : std::span<const rules::BookIndex>();
        if (outputsOn(action, result).empty() && taught.empty())
            return;
        FactIndex fact = m_graph.factOf(action.index);
        if (action.check || action.qualityScalesCounts()) {
            const FactIndex done = std::exchange(fact, add(Rule::All));
            const FactIndex yields = add(Rule::All, nameOf(action));
            rest(fact, done);
            rest(fact, yields);
            rest(yields, rolling(action, result, levels));
            if (action.qualityScalesCounts())
                rest(yields, yieldingSomething(action));
        }
        for (const rules::CompiledOutput& output : outputsOn(action, result)) {
            if (output.chance.value > 0 && output.most)
                rest(factOf(output.item), fact);
        }
        for (const rules::BookIndex book : taught)
            rest(m_books[book], fact);
    }

    FactIndex rolling(const CompiledAction& action, CheckResult result, LevelRange levels)
    {
        if (oddsOf(action, result, levels.lowest).value > 0)
            return m_always;
        if (result == CheckResult::Failure)
            return add(Rule::Any, "a failed check", "cannot happen");
        const SkillLevel needed = action.check->lowestToSucceed();
        if (action.checkSkill && needed <= levels.highest.value_or(needed))
            return having(*action.checkSkill, needed);
        return add(Rule::Any,
                   "a roll of " +
                       std::to_string(action.check->difficulty - levels.highest.value_or(SkillLevel()).value) +
                       " on a d" + std::to_string(action.check->die.value),
                   "cannot happen");
    }

    FactIndex yieldingSomething(const CompiledAction& action)
    {
        const FactIndex any = add(Rule::Any, "a quality above 0", "its ingredients and stations cannot give");
        for (const Workplace at : workplacesOf(m_catalog, action)) {
            if (bestQualityOf(m_catalog, action, at).value > 0)
                rest(any, at.station ? working(at, action) : m_always);
        }
        return any;
    }

    /// It stands, and has fuel if the action needs any there.
    FactIndex working(Workplace at, const CompiledAction& action)
    {
        if (!at.station || energyFor(m_catalog, at, action.stageEnds.back()).value <= 0)
            return standing(at);
        const auto [fuelled, isNew] = m_fuelled.try_emplace(at, m_facts.next());
        if (isNew) {
            const rules::CompiledStation& station = m_catalog[*at.station];
            rest(add(Rule::All), standing(at));
            const FactIndex any = add(Rule::Any, "fuel for " + station.written->displayName(), "does not exist");
            rest(fuelled->second, any);
            for (const ItemIndex fuel : station.fuels)
                rest(any, factOf(fuel));
        }
        return fuelled->second;
    }

    FactIndex stationFor(const CompiledAction& action)
    {
        const std::pair key(action.stationTags, action.stageEnds.back().value > 0);
        const bool isLikeOthers = std::ranges::none_of(action.writtenConditions, &Condition::testsStation);
        if (const auto known = m_stations.find(key); isLikeOthers && known != m_stations.end())
            return known->second;
        const std::vector<Workplace> places = workplacesOf(m_catalog, action);
        const std::string lacking = action.stations.empty() && !action.worksByHand()
                                        ? "a station tagged " + tagsText(action.asRecipe->stationTags)
                                        : "a station that passes its conditions";
        const FactIndex any = add(Rule::Any, places.empty() ? lacking : "", "does not exist");
        for (const Workplace at : places)
            rest(any, working(at, action));
        if (isLikeOthers)
            m_stations[key] = any;
        return any;
    }

    Reachability& m_graph;
    const Catalog& m_catalog;
    Table<FactIndex, Fact>& m_facts;
    Start m_start;
    const std::optional<std::vector<BookId>>& m_known;
    FactIndex m_always{};
    Table<rules::BookIndex, FactIndex> m_books;
    std::map<Workplace, FactIndex> m_fuelled;
    rules::IndexMap<RecipeIndex, std::vector<FactIndex>> m_teachers;
    /// By their tags, and whether the rounds take time.
    std::map<std::pair<rules::TagQuery, bool>, FactIndex> m_stations;
    NameMap<FactIndex> m_areas;
    std::vector<std::pair<const Area*, FactIndex>> m_openAreas;
    /// By their size and name.
    std::map<std::pair<std::size_t, std::string>, FactIndex> m_itemSets;
};

void Reachability::addFacts(Start start, const std::optional<std::vector<BookId>>& known)
{
    Builder(*this, start, known).build();
}

} // namespace craftwright::balance
