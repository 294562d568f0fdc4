// What an action needs beside items: to be known, its conditions and check, and a station.
#include "engine/rules/world/conditions.h"
#include "engine/rules/world/knowledge.h"
#include "engine/simulation/goals/goal_search.h"

namespace craftwright::simulation {

using rules::CompiledCondition;

namespace {

/// As deep as the rules let areas depend on areas.
constexpr std::size_t deepestAreaChain = 4;

} // namespace

bool GoalSearch::knows(const CompiledAction& action) const
{
    if (action.kind != ActionKind::Craft)
        return true;
    const RecipeIndex recipe = action.recipe();
    return rules::knows(m_world[m_player.crafter], recipe) ||
           std::ranges::any_of(m_estimates.booksWith(recipe),
                               [this](BookIndex book) { return m_sketch.hasLearnt(book); });
}

bool GoalSearch::earn(BookIndex book)
{
    Step step{.kind = Step::Kind::Learn, .book = book, .conditions = &m_catalog[book].unlockWhen};
    if (step.conditions->empty() || std::ranges::count(m_prerequisites, book) > 0)
        return false;
    // Only a book that asks for books can come round to itself without an item or a skill on the way.
    m_prerequisites.resize(m_prerequisites.size() + (m_catalog.hasResearch() ? 1 : 0), book);
    const bool isEarned = attempt(step, [&] { return meet(*step.conditions, step); });
    m_prerequisites.resize(m_prerequisites.size() - (m_catalog.hasResearch() ? 1 : 0));
    if (isEarned) {
        m_sketch.learn(book);
        m_sketch.add(std::move(step));
    }
    return isEarned;
}

bool GoalSearch::learn(const CompiledAction& action)
{
    if (knows(action))
        return true;
    const RecipeIndex recipe = action.recipe();
    if (std::ranges::any_of(m_estimates.booksWith(recipe), [this](BookIndex book) { return earn(book); }))
        return true;
    const bool mayArrive = std::ranges::binary_search(m_player.arrivingRecipes, recipe);
    if (m_mode < (mayArrive ? SearchMode::Awaiting : SearchMode::Explaining))
        return false;
    m_sketch.assume("the recipe " + action.record->displayName());
    return true;
}

SkillLevel GoalSearch::levelFor(const CompiledAction& action) const
{
    return action.checkSkill ? m_sketch.skills().level(*action.checkSkill) : SkillLevel();
}

bool GoalSearch::canPassCheck(Way way)
{
    const CompiledAction& action = *way.action;
    if (rules::oddsOf(action, way.result, levelFor(action)).value > 0)
        return true;
    if (!action.check || way.result == CheckResult::Failure)
        return false;
    if (!action.checkSkill) {
        if (m_mode == SearchMode::Explaining)
            m_sketch.assume("a check for " + action.record->displayName() + " that a roll can pass");
        return m_mode == SearchMode::Explaining;
    }
    const SkillIndex skill = *action.checkSkill;
    const SkillLevel least = action.check->lowestToSucceed();
    if (Step none; attempt(none, [&] { return train(skill, least); }))
        return true;
    if (m_mode < (m_player.isChangedByScript ? SearchMode::Awaiting : SearchMode::Explaining))
        return false;
    m_sketch.assume(m_catalog.skills.name(skill) + " level " + std::to_string(least.value));
    return true;
}

bool GoalSearch::train(SkillIndex skill, SkillLevel level)
{
    if (m_sketch.skills().level(skill) >= level)
        return true;
    if (!m_sketch.skills().startOf(level) || std::ranges::count(m_skills, skill) > 0)
        return false;
    m_skills.push_back(skill);
    bool isRising = true;
    while (isRising && m_sketch.skills().level(skill) < level)
        isRising = trainOnce(skill);
    m_skills.pop_back();
    return isRising;
}

/// Towards the next level only, since that may open a better recipe to train with.
bool GoalSearch::trainOnce(SkillIndex skill)
{
    const Experience before = m_sketch.skills().experience(skill);
    const Experience next = m_sketch.skills().startOf({m_sketch.skills().level(skill).value + 1}).value_or(before);
    struct Practice {
        const CompiledAction* action;
        Rounds rounds;
    };
    std::vector<Practice> choices;
    for (const auto& [action, experience] : m_estimates.trainersOf(skill)) {
        const double rounds = std::ceil((next.value - before.value) / experience.value * (1 - 1e-12));
        if (!isHopeless(*action))
            choices.push_back({action, {rules::nearestWhole(std::max(1.0, rounds), std::int64_t{1} << 53)}});
    }
    const auto timeOf = [this](Practice choice) {
        return timeToPerform(*choice.action, static_cast<double>(choice.rounds.value));
    };
    return std::ranges::any_of(ranked(std::move(choices), timeOf), [&](Practice choice) {
        const auto hasHelped = [&] { return m_sketch.skills().experience(skill) > before; };
        // A check that cannot be passed yet still teaches.
        return performSome({choice.action}, choice.rounds, hasHelped) ||
               (choice.action->check && performSome({choice.action, CheckResult::Failure}, choice.rounds, hasHelped));
    });
}

/// Of areas it only asks whether there are any: the player walks in or out when it comes to it.
bool GoalSearch::holds(const CompiledCondition& condition)
{
    switch (condition.type) {
    case ConditionType::Skill:
        return (m_sketch.skills().level(condition.skill) >= condition.written->level) != condition.negated;
    case ConditionType::HasItem:
        return (m_sketch.holding(condition.held.item).total >= condition.held.count) != condition.negated;
    case ConditionType::InArea:
        return condition.negated || !m_estimates.areasTagged(condition.written->tag).empty();
    case ConditionType::Knows:
        return (m_world.knows(m_player.crafter, condition.book) || m_sketch.hasLearnt(condition.book)) !=
               condition.negated;
    case ConditionType::AnyOf:
        if (condition.negated) {
            return std::ranges::none_of(condition.of, [this](const CompiledCondition& part) {
                return part.type != ConditionType::InArea && holds(part);
            });
        }
        return std::ranges::any_of(condition.of, [this](const CompiledCondition& part) { return holds(part); });
    default:
        return rules::passes(m_world, m_player.crafter, condition);
    }
}

bool GoalSearch::meet(const rules::Conditions& conditions, Step& step)
{
    return std::ranges::all_of(conditions, [&](const CompiledCondition& condition) { return meet(condition, step); });
}

bool GoalSearch::meet(const CompiledCondition& condition, Step& step)
{
    if (condition.negated ? holds(condition) : attempt(step, [&] { return achieve(condition, step); }))
        return true;
    const bool mayArrive = m_player.isChangedByScript && condition.type != ConditionType::HasItem &&
                           condition.type != ConditionType::InArea;
    if (m_mode < (mayArrive ? SearchMode::Awaiting : SearchMode::Explaining))
        return false;
    m_sketch.assume(rules::demandOf(m_catalog, condition));
    return true;
}

bool GoalSearch::achieve(const CompiledCondition& condition, Step& step)
{
    switch (condition.type) {
    case ConditionType::Skill:
        return train(condition.skill, condition.written->level.value_or(SkillLevel()));
    case ConditionType::HasItem:
        return obtain(condition.held.item, InputRole::Hold, condition.held.count, condition.held.count, step);
    case ConditionType::InArea:
        return std::ranges::any_of(m_estimates.areasTagged(condition.written->tag), [&](AreaSlot area) {
            if (!m_world.areas()[area] || m_areas.size() == deepestAreaChain || std::ranges::count(m_areas, area) > 0)
                return false;
            m_areas.push_back(area);
            const bool isAdmitted = attempt(step, [&] { return meet(m_world.setup().conditionsOf(area), step); });
            m_areas.pop_back();
            return isAdmitted;
        });
    case ConditionType::Knows:
        return holds(condition) || earn(condition.book);
    case ConditionType::AnyOf:
        // First those that hold already.
        return std::ranges::any_of(std::array{true, false}, [&](bool isHeld) {
            return std::ranges::any_of(condition.of, [&](const CompiledCondition& part) {
                return holds(part) == isHeld &&
                       (part.negated ? isHeld : attempt(step, [&] { return achieve(part, step); }));
            });
        });
    default:
        return holds(condition);
    }
}

bool GoalSearch::findStation(Step& craft)
{
    const CompiledAction& action = *craft.action;
    if (action.worksByHand())
        return true;
    std::vector<Site> sites = m_estimates.sitesFor(action);
    std::erase_if(sites, [&](const Site& site) { return !isUsable(site, action); });
    const auto timeOf = [&](const Site& site) {
        return timeToUse(site, action, static_cast<double>(craft.rounds.value));
    };
    for (const Site& site : ranked(std::move(sites), timeOf)) {
        craft.site = site;
        if (attempt(craft, [&] { return raise(site, action.conditions); }))
            return true;
        if (m_mode >= SearchMode::Awaiting && site.placement && m_estimates.isRaisedByScript(*site.placement)) {
            m_sketch.assume("the station " + inQuotes(m_world.setup()[*site.placement].id.text()));
            return true;
        }
    }
    if (m_mode != SearchMode::Explaining)
        return false;
    std::vector<std::string> tags;
    for (const Tag& tag : m_catalog[action.recipe()].written->stationTags)
        tags.push_back(tag.text());
    m_sketch.assume("a station with " + join(tags, " and ") + " for " + action.record->displayName());
    return true;
}

/// The player has access, and can stand within its range and in the action's areas.
bool GoalSearch::isUsable(const Site& site, const CompiledAction& action) const
{
    const std::optional<OwnerIndex> placement = m_player.placementAt(site);
    if (!placement)
        return true;
    const rules::OwnerSetup& setup = m_world.setup()[*placement];
    const rules::StationSettings& station = setup.settings;
    const bool usesInventory = station.useStationInventory || station.outputToStationInventory;
    if (setup.isRemoved || (usesInventory && !setup.admits(m_player.crafter)))
        return false;
    if (station.useRange.value <= 0)
        return true;
    const Position place = m_world.positionOf(*placement);
    const auto isInRange = [&](AreaSlot slot) {
        const Area* area = m_world.areas()[slot];
        return area && rules::distance(rules::nearestPoint(*area, place), place) <= station.useRange;
    };
    return std::ranges::all_of(action.conditions, [&](const CompiledCondition& condition) {
        return condition.type != ConditionType::InArea || condition.negated ||
               std::ranges::any_of(m_estimates.areasTagged(condition.written->tag), isInRange);
    });
}

bool GoalSearch::raise(Site site, const rules::Conditions& conditions)
{
    const std::optional<OwnerIndex> placement = m_player.placementAt(site);
    for (auto standing = m_sketch.tierOf(site); standing < site.tier; standing = m_sketch.tierOf(site)) {
        if (!standing && !m_estimates.isBuildable(site.station))
            return false;
        Site reached = site;
        Step step{.action = m_catalog[site.station].tiers[standing ? *standing + 1 : 0].raising};
        if (standing) {
            step.kind = Step::Kind::Upgrade;
            reached.tier = *standing + 1;
        } else {
            step.kind = Step::Kind::Build;
            step.conditions = &conditions;
            // One that was destroyed comes back at the tier it had.
            reached.tier = placement ? m_world[*placement].tier : 0;
        }
        step.site = reached;
        if (!fillAll({step.action}, rules::oneRound, step))
            return false;
        m_sketch.raise(reached);
        m_sketch.add(std::move(step));
    }
    return true;
}

} // namespace craftwright::simulation
