#include "engine/balance/reachability.h"

#include "engine/balance/phrases.h"
#include "engine/rules/actions/qualification.h"
#include "engine/rules/world/character.h"
#include "engine/validation/codes.h"

namespace craftwright::balance {

using rules::ActionKind;
using rules::CheckResult;
using rules::CompiledAction;

class Reachability::Builder {
public:
    explicit Builder(Reachability& graph) : m_graph(graph), m_catalog(*graph.m_catalog), m_facts(graph.m_facts) {}

    void build(Start start)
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
            if (isGift || (written.raw && !m_catalog[item].gathering))
                grant(factOf(item));
        }
        for (const Scenario& scenario : m_catalog.project().all<Scenario>()) {
            if (start == Start::AsInScenarios && !scenario.draft)
                grantContents(scenario);
        }
    }

private:
    std::string nameOf(const CompiledAction& action) const
    {
        if (action.raises)
            return "the station " + workplaceText(m_catalog, *action.raises);
        return action.kind == ActionKind::Gather ? "gathering " + action.record->displayName()
                                                 : "the recipe " + action.record->displayName();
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

    void grant(FactIndex fact) { m_facts[fact].holds = true; }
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
        if (skill.practice && level <= topLevel())
            return *skill.practice;
        return add(Rule::Any, m_catalog.skills.name(index) + " level " + std::to_string(level.value),
                   skill.practice ? "is above the highest of skill_levels" : "no practice reaches");
    }

    void addBooks()
    {
        const std::vector<BookId>& defaults = m_catalog.settings().defaultBooks;
        for (const rules::CompiledBook& book : m_catalog.books()) {
            const FactIndex learnt = add(Rule::All, "the book " + book.written->displayName());
            if (std::ranges::count(defaults, BookId(book.written->id)) == 0)
                restOnConditions(learnt, book.written->unlockWhen);
            for (const RecipeIndex recipe : book.recipes)
                m_teachers[recipe].push_back(learnt);
        }
        const auto teach = [&](const RecipeId& id) {
            if (const std::optional<RecipeIndex> recipe = m_catalog.find(id))
                m_teachers[*recipe].push_back(m_always);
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
        case ConditionType::InArea:
            return entering(condition.tag);
        case ConditionType::AnyOf: {
            const FactIndex any = add(Rule::Any, condition.of.empty() ? "one of no conditions" : "", "cannot pass");
            restOnConditions(any, condition.of);
            return any;
        }
        default:
            return m_always;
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
        const std::string name =
            (kind == ActionKind::Gather ? "a tool tagged " : "an item tagged ") + tagsText(option.written->tags);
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
        if (!action.worksByHand())
            rest(fact, stationFor(action));
        if (action.kind == ActionKind::Craft && !m_catalog.books().empty()) {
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

    void addOutputs(const CompiledAction& action, CheckResult result, LevelRange levels)
    {
        if (outputsOn(action, result).empty())
            return;
        FactIndex fact = m_graph.factOf(action.index);
        if (action.check || !action.qualityStat.empty()) {
            const FactIndex done = std::exchange(fact, add(Rule::All));
            const FactIndex yields = add(Rule::All, nameOf(action));
            rest(fact, done);
            rest(fact, yields);
            rest(yields, rolling(action, result, levels));
            if (!action.qualityStat.empty())
                rest(yields, yieldingSomething(action));
        }
        for (const rules::CompiledOutput& output : outputsOn(action, result)) {
            if (output.chance.value > 0 && output.most)
                rest(factOf(output.item), fact);
        }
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
                rest(any, at.station ? standing(at) : m_always);
        }
        return any;
    }

    FactIndex stationFor(const CompiledAction& action)
    {
        const auto [known, isNew] = m_stations.try_emplace(action.stationTags, m_facts.next());
        if (isNew) {
            const std::span<const Tag> tags = m_catalog[action.recipe()].written->stationTags;
            add(Rule::Any, action.stations.empty() ? "a station tagged " + tagsText(tags) : "", "does not exist");
            for (const Workplace at : workplacesOf(m_catalog, action))
                rest(known->second, standing(at));
        }
        return known->second;
    }

    Reachability& m_graph;
    const Catalog& m_catalog;
    Table<FactIndex, Fact>& m_facts;
    FactIndex m_always{};
    rules::IndexMap<RecipeIndex, std::vector<FactIndex>> m_teachers;
    std::map<rules::TagQuery, FactIndex> m_stations;
    NameMap<FactIndex> m_areas;
    std::vector<std::pair<const Area*, FactIndex>> m_openAreas;
    /// By their size and name.
    std::map<std::pair<std::size_t, std::string>, FactIndex> m_itemSets;
};

Reachability::Reachability(const Catalog& catalog, Start start) : m_catalog(&catalog)
{
    Builder(*this).build(start);
    propagate();
}

bool Reachability::stands(Workplace at) const
{
    return !at.station || canDo((*m_catalog)[*at.station].tiers[at.tier].raising->index);
}

SkillLevel Reachability::highestLevel(rules::SkillIndex index) const
{
    const Skill& skill = m_skills[index];
    if (!skill.practice)
        return std::max(skill.given, skill.asked);
    const SkillLevel top{std::ssize(m_catalog->settings().skillLevels)};
    return m_facts[*skill.practice].holds ? std::max(skill.given, top) : skill.given;
}

void Reachability::propagate()
{
    std::vector<FactIndex> held;
    std::ranges::copy_if(m_facts.indices(), std::back_inserter(held),
                         [&](FactIndex fact) { return m_facts[fact].holds; });
    const auto settle = [&](FactIndex index) {
        Fact& fact = m_facts[index];
        if (!fact.holds && fact.groundsHeld >= (fact.rule == Rule::All ? fact.grounds.size() : 1)) {
            fact.holds = true;
            held.push_back(index);
        }
    };
    std::ranges::for_each(m_facts.indices(), settle);
    for (std::size_t next = 0; next < held.size();) {
        for (const FactIndex consequence : m_facts[held[next++]].consequences) {
            ++m_facts[consequence].groundsHeld;
            settle(consequence);
        }
    }
}

/// Follows what does not hold, to where it ends or comes round, or for as long as a sentence bears.
std::string Reachability::missingLink(ItemIndex item) const
{
    constexpr std::size_t mostLinks = 6;
    std::vector<FactIndex> path{factOf(item)};
    std::vector<std::string> names;
    std::string ending;
    while (ending.empty() && names.size() < mostLinks) {
        const Fact& fact = m_facts[path.back()];
        const auto next = std::ranges::find_if(fact.grounds, [&](FactIndex ground) { return !m_facts[ground].holds; });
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

std::optional<LevelRange> levelsFor(const Catalog& catalog, const CompiledAction& action)
{
    const SkillName skill(action.checkSkill ? catalog.skills.name(*action.checkSkill) : "");
    LevelRange levels{action.checkSkill ? rules::Skills(catalog.settings()).level(*action.checkSkill) : SkillLevel()};
    if (action.conditions.empty())
        return levels;
    auto qualification = rules::qualificationFor(catalog.project(), action.writtenConditions, skill);
    if (!qualification)
        qualification = rules::qualificationAnywhere(catalog.project(), action.writtenConditions, skill);
    if (!qualification)
        return std::nullopt;
    if (const SkillLevel* asked = qualification->skills.find(skill))
        levels.lowest = std::max(levels.lowest, *asked);
    if (const SkillLevel* cap = qualification->skillCaps.find(skill))
        levels.highest = *cap;
    return levels;
}

} // namespace craftwright::balance
