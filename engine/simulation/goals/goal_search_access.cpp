// What a recipe needs beside items: to be known, its conditions and check, and a station.
#include "engine/rules/world/conditions.h"
#include "engine/rules/world/knowledge.h"
#include "engine/simulation/goals/goal_search.h"

namespace craftwright::simulation {

using rules::CompiledCondition;

namespace {

/// As deep as the rules let areas depend on areas.
constexpr std::size_t deepestAreaChain = 4;

} // namespace

bool GoalSearch::knows(RecipeIndex recipe) const
{
    return rules::knows(m_world[m_player.crafter], recipe) ||
           std::ranges::any_of(m_estimates.booksWith(recipe),
                               [this](BookIndex book) { return m_sketch.hasLearnt(book); });
}

bool GoalSearch::learn(RecipeIndex recipe)
{
    if (knows(recipe))
        return true;
    for (const BookIndex book : m_estimates.booksWith(recipe)) {
        Step step{.kind = Step::Kind::Learn, .book = book, .conditions = &m_catalog[book].unlockWhen};
        if (attempt(step, [&] { return meet(*step.conditions, step); })) {
            m_sketch.learn(book);
            m_sketch.add(std::move(step));
            return true;
        }
    }
    const bool mayArrive = std::ranges::binary_search(m_player.arrivingRecipes, recipe);
    if (m_mode < (mayArrive ? SearchMode::Awaiting : SearchMode::Explaining))
        return false;
    m_sketch.assume("the recipe " + m_catalog.displayName(recipe));
    return true;
}

bool GoalSearch::canPassCheck(Way way)
{
    const rules::CompiledRecipe& recipe = m_catalog[way.recipe];
    const std::optional<SkillCheck>& check = recipe.written->check;
    if (!check || !check->difficulty)
        return true;
    const SkillLevel level = recipe.checkSkill ? m_sketch.skills().level(*recipe.checkSkill) : SkillLevel();
    if (way.byFailure)
        return 1 + level.value < *check->difficulty;
    const SkillLevel least{*check->difficulty - check->die.value};
    Step none;
    if (level >= least || (recipe.checkSkill && attempt(none, [&] { return train(*recipe.checkSkill, least); })))
        return true;
    if (m_mode < (m_player.isChangedByScript ? SearchMode::Awaiting : SearchMode::Explaining))
        return false;
    m_sketch.assume(check->skill.text() + " level " + std::to_string(least.value));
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
    using Trainer = std::pair<RecipeIndex, Rounds>;
    std::vector<Trainer> trainers;
    for (const auto& [recipe, experience] : m_estimates.trainersOf(skill)) {
        const double rounds = std::ceil((next.value - before.value) / experience.value * (1 - 1e-12));
        if (!isHopeless(recipe))
            trainers.emplace_back(recipe, Rounds{rules::nearestWhole(std::max(1.0, rounds), std::int64_t{1} << 53)});
    }
    const auto timeOf = [this](Trainer trainer) {
        return timeToCraft(trainer.first, static_cast<double>(trainer.second.value));
    };
    return std::ranges::any_of(ranked(std::move(trainers), timeOf), [&](Trainer trainer) {
        const auto hasHelped = [&] { return m_sketch.skills().experience(skill) > before; };
        // A check that cannot be passed yet still teaches.
        return craftSome({trainer.first}, trainer.second, hasHelped) ||
               (m_catalog[trainer.first].written->check && craftSome({trainer.first, true}, trainer.second, hasHelped));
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
    const rules::CompiledRecipe& recipe = m_catalog[craft.recipe];
    if (recipe.stationTags.empty())
        return true;
    std::vector<Site> sites = m_estimates.sitesFor(craft.recipe);
    std::erase_if(sites, [&](Site site) { return !isUsable(site.placement, recipe); });
    const Seconds work{recipe.stageEnds.back().value * static_cast<double>(craft.rounds.value)};
    for (const Site site : ranked(std::move(sites), [&](Site choice) { return timeToUse(choice, work); })) {
        craft.station = site.placement;
        if (attempt(craft, [&] { return raise(site, recipe.conditions); }))
            return true;
        if (m_mode >= SearchMode::Awaiting && m_estimates.isRaisedByScript(site.placement)) {
            m_sketch.assume("the station " + inQuotes(m_world.setup()[site.placement].id.text()));
            return true;
        }
    }
    if (m_mode != SearchMode::Explaining)
        return false;
    std::vector<std::string> tags;
    for (const Tag& tag : recipe.written->stationTags)
        tags.push_back(tag.text());
    m_sketch.assume("a station with " + join(tags, " and ") + " for " + m_catalog.displayName(craft.recipe));
    return true;
}

/// The player has access, and can stand within its range and in the recipe's areas.
bool GoalSearch::isUsable(OwnerIndex placement, const rules::CompiledRecipe& recipe) const
{
    const rules::OwnerSetup& setup = m_world.setup()[placement];
    const Station& station = *m_catalog[setup.station].written;
    if ((station.useStationInventory || station.outputToStationInventory) && !setup.admits(m_player.crafter))
        return false;
    if (station.useRange.value <= 0 || (setup.isBuildSite && !m_world[placement].placed))
        return true;
    const Position place = m_world.positionOf(placement);
    const auto isInRange = [&](AreaSlot slot) {
        const Area* area = m_world.areas()[slot];
        return area && rules::distance(rules::nearestPoint(*area, place), place) <= station.useRange;
    };
    return std::ranges::all_of(recipe.conditions, [&](const CompiledCondition& condition) {
        return condition.type != ConditionType::InArea || condition.negated ||
               std::ranges::any_of(m_estimates.areasTagged(condition.written->tag), isInRange);
    });
}

bool GoalSearch::raise(Site site, const rules::Conditions& conditions)
{
    const std::vector<rules::Tier>& tiers = m_catalog[m_world.setup()[site.placement].station].tiers;
    for (auto tier = m_sketch.tierOf(site.placement); tier < site.tier; tier = m_sketch.tierOf(site.placement)) {
        if (!tier && !m_estimates.isBuildable(site.placement))
            return false;
        Step step{.kind = tier ? Step::Kind::Upgrade : Step::Kind::Build,
                  .station = site.placement,
                  .tier = tier ? *tier + 1 : m_world[site.placement].tier,
                  .conditions = tier ? nullptr : &conditions};
        for (const auto [item, count] : tiers[tier ? step.tier : 0].cost) {
            if (!obtain(item, InputRole::Consume, count, count, step))
                return false;
        }
        m_sketch.raise({site.placement, step.tier});
        m_sketch.add(std::move(step));
    }
    return true;
}

} // namespace craftwright::simulation
