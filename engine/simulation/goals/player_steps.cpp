// How a player carries out one step of its plan.
#include "engine/rules/crafting/building.h"
#include "engine/rules/crafting/gathering.h"
#include "engine/rules/world/conditions.h"
#include "engine/rules/world/knowledge.h"
#include "engine/rules/world/places.h"
#include "engine/simulation/goals/player.h"
#include "engine/simulation/goals/spots.h"

namespace craftwright::simulation {

Player::Progress Player::attempt(Step& step)
{
    if (isDone(step))
        return Progress::Done;
    if (const std::optional<Progress> progress = prepare(step))
        return *progress;
    switch (step.kind) {
    case Step::Kind::Gather:
        return gather(step);
    case Step::Kind::Craft:
        return craft(step);
    case Step::Kind::Build:
    case Step::Kind::Upgrade:
        return build(step);
    case Step::Kind::Learn:
        return isDone(step) ? Progress::Done : Progress::Blocked;
    case Step::Kind::Finish:
        break;
    }
    return Progress::Done;
}

std::optional<OwnerIndex> Player::stationOf(const Step& step) const
{
    return step.site ? m_setup.placementAt(*step.site) : std::nullopt;
}

bool Player::isDone(const Step& step) const
{
    const std::optional<OwnerIndex> station = stationOf(step);
    switch (step.kind) {
    case Step::Kind::Build:
        return station && world()[*station].placed;
    case Step::Kind::Upgrade:
        return station && step.site && world()[*station].tier >= step.site->tier;
    case Step::Kind::Learn:
        return world()[crafter()].character.books.get(step.book);
    default:
        return false;
    }
}

std::optional<Player::Progress> Player::prepare(const Step& step)
{
    const bool isCraft = step.kind == Step::Kind::Craft;
    const bool isBuild = step.kind == Step::Kind::Build;
    const std::optional<OwnerIndex> station = stationOf(step);
    const rules::Request request{crafter(), isCraft ? step.action->recipe() : RecipeIndex(), rules::oneRound, station};
    const auto blocked = [this](std::string_view obstacle) {
        m_obstacle = obstacle;
        return Progress::Blocked;
    };
    if (step.site && !isBuild) {
        const bool stands = station && world()[*station].placed;
        if (!stands || (step.kind == Step::Kind::Upgrade && world()[*station].tier + 1 != step.site->tier))
            return blocked("the station is not ready");
    }
    if (isCraft) {
        const Outcome outcome = rules::checkPreconditions(world(), request);
        if (outcome != Outcome::Ok && outcome != Outcome::TooFar && outcome != Outcome::ConditionFailed)
            return blocked(outcome == Outcome::AccessDenied ? "access is denied" : "the request is refused");
    }

    porter().topUp(step);
    // Of a recipe's ingredients, any mix that makes a round will do.
    const bool hasRound =
        isCraft && rules::planRounds(world().catalog(), step.action->needs, rules::oneRound,
                                     rules::sourcesOf(world(), request), m_round) != rules::PlanOutcome::Missing;
    const auto isThere = [&](const Input& input) {
        return (hasRound && input.role != InputRole::Hold) || porter().hasOnce(input);
    };
    if (isCraft != hasRound || !std::ranges::all_of(step.inputs, isThere))
        return fetchFor(step);

    static const rules::Conditions none;
    const rules::Conditions& conditions = step.conditions ? *step.conditions : none;
    const auto bars = [&](const rules::CompiledCondition& condition) {
        return !concernsAreas(condition) && !rules::passes(world(), crafter(), condition);
    };
    if (!isBuild && std::ranges::any_of(conditions, bars))
        return blocked("a condition fails");
    const std::optional<Position> spot = findSpot(world(), *m_context.estimates, crafter(), conditions, station);
    if (!spot)
        return blocked("it finds no place that suits");
    if (spot == world().positionOf(crafter()))
        return std::nullopt;
    return walkTo(*spot, labelOf(step));
}

std::string Player::labelOf(const Step& step) const
{
    const Catalog& catalog = world().catalog();
    if (step.site)
        return catalog[step.site->station].written->displayName();
    if (step.kind == Step::Kind::Learn)
        return catalog[step.book].written->displayName();
    return step.kind == Step::Kind::Craft ? catalog.displayName(step.action->recipe()) : catalog.displayName(step.item);
}

/// Only for the first step, or two steps could send the player to and fro for ever.
Player::Progress Player::fetchFor(const Step& step)
{
    using State = Porter::Errand::State;
    if (&step != &m_plan.steps.front())
        return Progress::Blocked;
    const Porter::Errand errand = porter().fetch(m_plan);
    if (errand.state == State::MustWalk)
        return walkTo(errand.place, world().catalog().displayName(errand.item));
    if (errand.state == State::NoRoom)
        m_noRoomFor = errand.item;
    m_obstacle = "what it needs is out of reach";
    return errand.state == State::Fetched ? Progress::Acted : Progress::Blocked;
}

Player::Progress Player::walkTo(Position place, const std::string& label)
{
    const Centimetres way = rules::distance(world().positionOf(crafter()), place);
    const Time takes = rules::toTime({way.value / m_setup.walkSpeed.value});
    rules::walk(world(), crafter(), place, takes);
    meter().noteActivity(world().now(), Activity::Walking);
    if (m_context.timeline)
        m_context.timeline->notePlayer(crafter(), Activity::Walking, label, takes);
    begin({takes, Walking()});
    return Progress::Acted;
}

Player::Progress Player::gather(Step& step)
{
    // One round at a time, so that it can change its plan between them.
    const bool isInstant = rules::toTime(rules::durationAt(world().catalog(), *step.action, {})) == Time();
    const Rounds rounds = isInstant ? step.rounds : rules::oneRound;
    if (!rules::gather(world(), crafter(), step.item, rounds)) {
        m_obstacle = "the request is refused";
        return Progress::Blocked;
    }
    if (const std::optional<rules::Gathering>& gathering = world()[crafter()].gathering)
        begin({gathering->ends - world().now(), Gathering()});
    step.rounds -= rounds;
    return step.rounds ? Progress::Acted : Progress::Done;
}

Player::Progress Player::craft(Step& step)
{
    const Catalog& catalog = world().catalog();
    const CompiledAction& recipe = *step.action;
    // What quality makes of a round shows only afterwards, and may be more than was planned.
    const bool isRated = !recipe.qualityStat.empty();
    const Rounds limit =
        isRated ? rules::oneRound : std::min(step.rounds, Rounds{catalog.settings().maxRoundsPerJob.value});
    rules::Request request{crafter(), recipe.recipe(), limit, stationOf(step)};
    if (rules::canCraft(world(), request) != Outcome::Ok) {
        request.rounds =
            rules::mostRounds(catalog, recipe.needs, limit, rules::sourcesOf(world(), request)).value_or(limit);
        const Outcome outcome = rules::canCraft(world(), request);
        haltIfTooComplex(world(), request, outcome);
        m_obstacle = "the request is refused";
        if (outcome != Outcome::Ok)
            return Progress::Blocked;
    }
    m_isStale |= isRated;
    begin({world().setup()[crafter()].latency, request});
    step.rounds -= request.rounds;
    return step.rounds ? Progress::Acted : Progress::Done;
}

Player::Progress Player::build(const Step& step)
{
    CW_ASSERT(step.site.has_value());
    const std::optional<OwnerIndex> station = stationOf(step);
    bool isBuilt = false;
    if (!station)
        isBuilt = static_cast<bool>(rules::buildNew(world(), step.site->station, crafter()));
    else if (step.kind == Step::Kind::Build)
        isBuilt = static_cast<bool>(rules::build(world(), *station, crafter()));
    else
        isBuilt = static_cast<bool>(rules::upgrade(world(), *station, crafter()));
    return isBuilt ? Progress::Done : Progress::Blocked;
}

void Player::begin(Task task)
{
    m_task = task;
    if (task.takes == Time())
        finishActivity();
}

void Player::submit(const rules::Request& request)
{
    m_job = request;
    const Outcome outcome = rules::craft(world(), request);
    if (outcome == Outcome::Ok)
        return;
    m_isStale = true;
    meter().noteRefusal();
    if (m_context.trace)
        m_context.trace->noteRefusal(crafter(), request.recipe, rules::explain(world(), request, outcome));
}

std::string Player::describe(const Step& step) const
{
    const Catalog& catalog = world().catalog();
    switch (step.kind) {
    case Step::Kind::Gather:
        return "gathering " + catalog.displayName(step.item);
    case Step::Kind::Craft:
        return "crafting " + step.action->record->displayName();
    case Step::Kind::Build:
        return "building the " + labelOf(step);
    case Step::Kind::Upgrade:
        return "upgrading the " + labelOf(step);
    case Step::Kind::Learn:
        return "learning " + catalog[step.book].written->displayName();
    case Step::Kind::Finish:
        break;
    }
    return "fetching " + catalog.displayName(step.item);
}

} // namespace craftwright::simulation
