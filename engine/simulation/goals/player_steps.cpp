// How a player carries out one step of its plan.
#include "engine/rules/world/conditions.h"
#include "engine/rules/world/knowledge.h"
#include "engine/rules/world/places.h"
#include "engine/simulation/goals/player.h"
#include "engine/simulation/goals/spots.h"

namespace craftwright::simulation {
namespace {

const std::string& stationName(const World& world, std::optional<OwnerIndex> placement)
{
    CW_ASSERT(placement.has_value());
    return world.catalog()[world.setup()[*placement].station].written->displayName();
}

} // namespace

Player::Progress Player::attempt(Step& step)
{
    if (isDone(step))
        return Progress::Done;
    if (const std::optional<Progress> progress = prepare(step))
        return *progress;
    const OwnerIndex station = step.station.value_or(crafter());
    switch (step.kind) {
    case Step::Kind::Gather:
        return gather(step);
    case Step::Kind::Craft:
        return craft(step);
    case Step::Kind::Build:
        return rules::build(world(), station, crafter()) ? Progress::Done : Progress::Blocked;
    case Step::Kind::Upgrade:
        return rules::upgrade(world(), station, crafter()) ? Progress::Done : Progress::Blocked;
    case Step::Kind::Learn:
        return isDone(step) ? Progress::Done : Progress::Blocked;
    case Step::Kind::Finish:
        break;
    }
    return Progress::Done;
}

bool Player::isDone(const Step& step) const
{
    const rules::OwnerState& station = world()[step.station.value_or(crafter())];
    switch (step.kind) {
    case Step::Kind::Build:
        return station.placed;
    case Step::Kind::Upgrade:
        return station.tier >= step.tier;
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
    const rules::OwnerState& station = world()[step.station.value_or(crafter())];
    const rules::Request request{crafter(), step.recipe, rules::oneRound, step.station};
    const auto blocked = [this](std::string_view obstacle) {
        m_obstacle = obstacle;
        return Progress::Blocked;
    };
    if (step.kind == Step::Kind::Upgrade && (!station.placed || station.tier + 1 != step.tier))
        return blocked("the station is not ready");
    if (isCraft) {
        const Outcome outcome = rules::checkPreconditions(world(), request);
        if (outcome != Outcome::Ok && outcome != Outcome::TooFar && outcome != Outcome::ConditionFailed)
            return blocked(outcome == Outcome::AccessDenied ? "access is denied" : "the request is refused");
    }

    m_porter.topUp(step);
    // Of a recipe's ingredients, any mix that makes a round will do.
    const bool hasRound = isCraft && rules::planRounds(world().catalog(), world().catalog()[step.recipe].needs,
                                                       rules::oneRound, rules::sourcesOf(world(), request),
                                                       world().scratchPlan) != rules::PlanOutcome::Missing;
    const auto isThere = [&](const Input& input) {
        return (hasRound && input.use != InputRole::Hold) || m_porter.hasOnce(input);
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
    const bool standsAnywhere = isBuild && station.setup->isBuildSite;
    const std::optional<Position> spot =
        findSpot(world(), *m_context.estimates, crafter(), conditions, standsAnywhere ? std::nullopt : step.station);
    if (!spot)
        return blocked("it finds no place that suits");
    if (spot == world().positionOf(crafter()))
        return std::nullopt;
    if (step.kind == Step::Kind::Gather)
        return walkTo(*spot, world().catalog().displayName(step.item));
    if (step.kind == Step::Kind::Learn)
        return walkTo(*spot, world().catalog()[step.book].written->displayName());
    return walkTo(*spot,
                  step.station ? stationName(world(), step.station) : world().catalog().displayName(step.recipe));
}

/// Only for the first step, or two steps could send the player to and fro for ever.
Player::Progress Player::fetchFor(const Step& step)
{
    using State = Porter::Errand::State;
    if (&step != &m_plan.steps.front())
        return Progress::Blocked;
    const Porter::Errand errand = m_porter.fetch(m_plan);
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
    const Time takes = rules::toTime({way.value / m_setup->walkSpeed.value});
    rules::walk(world(), crafter(), place, takes);
    noteChore(Activity::Walking, label, takes);
    begin({takes, Walking()});
    return Progress::Acted;
}

Player::Progress Player::gather(Step& step)
{
    const Catalog& catalog = world().catalog();
    const std::optional<Gather>& written = catalog[step.item].written->gather;
    CW_ASSERT(written.has_value());
    const Time takes = rules::toTime(written->seconds);
    const Rounds rounds = takes > Time() ? rules::oneRound : step.rounds;
    noteChore(Activity::Gathering, catalog.displayName(step.item), takes);
    begin({takes, ItemCount{step.item, catalog.unitsOf(step.item, written->count) * rounds}});
    step.rounds -= rounds;
    return step.rounds ? Progress::Acted : Progress::Done;
}

Player::Progress Player::craft(Step& step)
{
    const Catalog& catalog = world().catalog();
    const rules::CompiledRecipe& recipe = catalog[step.recipe];
    // What quality makes of a round shows only afterwards, and may be more than was planned.
    const bool isRated = !recipe.written->qualityStat.empty();
    const Rounds limit =
        isRated ? rules::oneRound : std::min(step.rounds, Rounds{catalog.settings().maxRoundsPerJob.value});
    rules::Request request{crafter(), step.recipe, limit, step.station};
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

void Player::noteChore(Activity chore, const std::string& label, Time takes)
{
    m_context.meter->noteChore(world().now(), chore);
    if (m_context.timeline)
        m_context.timeline->notePlayer(crafter(), chore, label, takes);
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
    m_context.meter->noteRefusal();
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
        return "crafting " + catalog.displayName(step.recipe);
    case Step::Kind::Build:
        return "building the " + stationName(world(), step.station);
    case Step::Kind::Upgrade:
        return "upgrading the " + stationName(world(), step.station);
    case Step::Kind::Learn:
        return "learning " + catalog[step.book].written->displayName();
    case Step::Kind::Finish:
        break;
    }
    return "fetching " + catalog.displayName(step.item);
}

} // namespace craftwright::simulation
