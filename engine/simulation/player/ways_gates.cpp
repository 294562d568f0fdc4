// Conditions as the goods that they ask for. What play cannot change counts as it stands now.
#include "engine/rules/world/conditions.h"
#include "engine/rules/world/knowledge.h"
#include "engine/simulation/player/ways_builder.h"

namespace craftwright::simulation {

WaysBuilder::Drafts WaysBuilder::gated(Drafts drafts, const rules::Conditions& conditions, int depth)
{
    for (const rules::CompiledCondition& condition : conditions)
        drafts = gated(std::move(drafts), condition, false, depth);
    return drafts;
}

WaysBuilder::Drafts WaysBuilder::gated(Drafts drafts, const rules::CompiledCondition& condition, bool isNegated,
                                       int depth)
{
    const bool isBarred = isNegated != condition.negated;
    const auto ask = [&](GoodAmount gate) {
        for (Way& way : drafts)
            way.gates.push_back(gate);
        return std::move(drafts);
    };
    if (condition.written->testsStation())
        return drafts;
    if (condition.type == ConditionType::AnyOf) {
        Drafts alternatives;
        for (const rules::CompiledCondition& part : condition.of) {
            if (isBarred)
                drafts = gated(std::move(drafts), part, true, depth);
            else if (alternatives.size() < mostDrafts)
                std::ranges::move(gated(drafts, part, false, depth), std::back_inserter(alternatives));
        }
        return isBarred ? drafts : alternatives;
    }
    if (condition.type == ConditionType::InArea)
        return isBarred ? drafts : gatedByArea(drafts, condition, depth);
    if (condition.type == ConditionType::Rounds) {
        const Rounds least{static_cast<std::int64_t>(std::ceil(condition.written->count.value))};
        if (isBarred ? least <= rules::oneRound : least.value > m_catalog.settings().maxRoundsPerJob.value)
            return ask({lack(rules::demandOf(m_catalog, condition)), 1});
        for (Way& way : drafts)
            way.bundle = isBarred ? way.bundle : std::max(way.bundle, least);
        return drafts;
    }
    if (condition.type == ConditionType::HasItem && !isBarred) {
        const auto [item, count] = condition.held;
        for (Way& way : drafts)
            way.inputs.push_back({goodOf(item), Input::Role::Carried, m_catalog.amountOf(item, count).value});
        return drafts;
    }
    if (rules::passes(m_world, m_leader.crafter, condition) != isNegated)
        return drafts;
    if (condition.type == ConditionType::Skill && !isBarred)
        return ask(gateOfLevel(condition.skill, condition.written->level.value_or(SkillLevel())));
    if (condition.type == ConditionType::Knows && !isBarred)
        return ask({good({Good::Kind::Book, number(condition.book)}), 1});
    return ask({lack(isNegated ? "the opposite of " + rules::demandOf(m_catalog, condition)
                               : rules::demandOf(m_catalog, condition)),
                1});
}

WaysBuilder::Drafts WaysBuilder::gatedByArea(const Drafts& drafts, const rules::CompiledCondition& condition, int depth)
{
    const std::span areas = m_setting.terrain.areasTagged(condition.written->tag);
    const auto isFree = [&](AreaSlot area) { return m_world.setup().conditionsOf(area).empty(); };
    if (depth > 0 || std::ranges::any_of(areas, isFree))
        return drafts;
    Drafts alternatives;
    for (const AreaSlot area : areas) {
        if (alternatives.size() < mostDrafts)
            std::ranges::move(gated(drafts, m_world.setup().conditionsOf(area), depth + 1),
                              std::back_inserter(alternatives));
    }
    if (areas.empty()) {
        alternatives = drafts;
        for (Way& way : alternatives)
            way.gates.push_back({lack("an area tagged " + condition.written->tag.text()), 1});
    }
    return alternatives;
}

GoodAmount WaysBuilder::gateOfLevel(SkillIndex skill, SkillLevel level)
{
    const rules::Skills& skills = m_world[m_leader.crafter].character.skills;
    if (const std::optional<Experience> start = skills.startOf(level); start && skills.level(skill) < level)
        return {good({Good::Kind::Experience, number(skill)}), start->value};
    return {good({Good::Kind::Level, number(skill)}), static_cast<double>(level.value)};
}

std::optional<GoodAmount> WaysBuilder::gateOfRecipe(RecipeIndex recipe)
{
    if (rules::knows(m_world[m_leader.crafter], recipe))
        return std::nullopt;
    const std::vector<BookIndex>& books = m_booksByRecipe[recipe];
    if (books.size() == 1 && !m_isTaughtByScript.get(recipe))
        return GoodAmount{good({Good::Kind::Book, number(books.front())}), 1};
    const GoodIndex known = good({Good::Kind::Recipe, number(recipe)});
    for (const BookIndex book : books) {
        add({.kind = Way::Kind::Assign,
             .gates = {{good({Good::Kind::Book, number(book)}), 1}},
             .brings = {{known, 1}},
             .worker = Worker::Nobody});
    }
    return GoodAmount{known, 1};
}

GoodAmount WaysBuilder::gateOfGoal(const CompiledGoal& goal)
{
    if (goal.station.station)
        return {standing(siteFor(*goal.station.station, nullptr), goal.station.tier), 1};
    if (goal.written->subjectRole() == TextRole::Book)
        return {good({Good::Kind::Book, number(goal.book)}), 1};
    if (goal.written->subjectRole() == TextRole::Skill)
        return gateOfLevel(goal.skill, goal.written->level);
    return {goodOf(goal.units.item), m_catalog.amountOf(goal.units.item, goal.units.count).value};
}

void WaysBuilder::addLearning(BookIndex book)
{
    const rules::Conditions& conditions = m_catalog[book].unlockWhen;
    Way draft{.kind = Way::Kind::Learn,
              .subject = m_catalog[book].written,
              .where = std::ranges::any_of(conditions, concernsAreas) ? &conditions : nullptr,
              .brings = {{good({Good::Kind::Book, number(book)}), 1}}};
    locate(draft);
    for (Way& way : gated({draft}, conditions))
        add(std::move(way));
}

} // namespace craftwright::simulation
