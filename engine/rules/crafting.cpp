#include "engine/rules/crafting.h"

#include "engine/rules/conditions.h"
#include "engine/rules/knowledge.h"
#include "engine/rules/queue.h"

namespace craftwright::rules {
namespace {

Outcome checkStation(const World& world, const Request& request)
{
    const TagQuery& required = world.catalog()[request.recipe].stationTags;
    const bool isCrafter = world[request.who].isCrafter();
    if (isCrafter && !request.station)
        return required.empty() ? Outcome::Ok : Outcome::WrongStation;
    const OwnerIndex at = isCrafter ? *request.station : request.who;
    if (!world[at].placed || !world.tierOf(at).tags.hasAll(required))
        return Outcome::WrongStation;
    if (!isCrafter)
        return Outcome::Ok;

    const OwnerSetup& placement = world.setup()[at];
    const Station& station = *world.catalog()[placement.station].written;
    if (station.useRange.value > 0 && distance(world.positionOf(request.who), world.positionOf(at)) > station.useRange)
        return Outcome::TooFar;
    const bool usesInventory = station.useStationInventory || station.outputToStationInventory;
    return usesInventory && !placement.admits(request.who) ? Outcome::AccessDenied : Outcome::Ok;
}

Outcome plan(const World& world, const Request& request, const Needs& needs)
{
    const Outcome outcome = checkPreconditions(world, request);
    if (outcome != Outcome::Ok)
        return outcome;
    switch (planRounds(world.catalog(), needs, request.rounds, sourcesOf(world, request), world.scratchPlan)) {
    case PlanOutcome::Found:
        return Outcome::Ok;
    case PlanOutcome::Missing:
        return Outcome::MissingIngredients;
    case PlanOutcome::TooComplex:
        break;
    }
    return Outcome::PlanTooComplex;
}

} // namespace

Sources sourcesOf(const World& world, const Request& request)
{
    const OwnerState& who = world[request.who];
    if (!request.station || !who.isCrafter())
        return who.sources;
    const OwnerSetup& placement = world.setup()[*request.station];
    if (!world.catalog()[placement.station].written->useStationInventory || !world[*request.station].placed ||
        std::ranges::count(who.sources, placement.inventory, &Source::index) > 0)
        return who.sources;
    world.scratchSources = who.sources;
    world.scratchSources.push_back({&world[placement.inventory], placement.inventory});
    return world.scratchSources;
}

StationLink stationOf(const World& world, const Request& request)
{
    return {world[request.who].isCrafter() ? request.station : request.who};
}

Outcome checkPreconditions(const World& world, const Request& request)
{
    const OwnerState& who = world[request.who];
    const Conditions& conditions = world.catalog()[request.recipe].conditions;
    if (!knows(who, request.recipe))
        return Outcome::UnknownRecipe;
    if (request.rounds < oneRound || request.rounds.value > world.catalog().settings().maxRoundsPerJob.value)
        return Outcome::InvalidCount;
    if (const Outcome outcome = checkStation(world, request); outcome != Outcome::Ok)
        return outcome;
    if (who.setup->isLockedOut)
        return Outcome::AccessDenied;
    if (!conditions.empty() && firstFailure(world, request.who, conditions))
        return Outcome::ConditionFailed;
    const std::int64_t limit = who.setup->maxQueue.value;
    if (limit > 0 && std::cmp_greater_equal(world[nextQueueOf(world, request.who)].jobs.size(), limit))
        return Outcome::QueueFull;
    return Outcome::Ok;
}

Outcome canCraft(const World& world, const Request& request)
{
    return plan(world, request, world.catalog()[request.recipe].needs);
}

Outcome craft(World& world, const Request& request, const Needs* needs)
{
    if (!needs)
        needs = &world.catalog()[request.recipe].needs;
    const Outcome outcome = plan(world, request, *needs);
    if (outcome != Outcome::Ok)
        return outcome;

    const World::Operation operation(world);
    const QueueIndex queue = nextQueueOf(world, request.who);
    Job& job = openJob(world, queue, request.recipe, request.rounds, stationOf(world, request));
    takePlanned(world.catalog(), *needs, world.scratchPlan, job.portions, [&](const Draw& draw, const auto& receive) {
        world.take(draw.source, draw.item, draw.count, receive);
    });
    submitJob(world, queue);
    return Outcome::Ok;
}

std::optional<Rounds> mostCraftable(const World& world, const Request& request)
{
    const Catalog& catalog = world.catalog();
    const Rounds limit{catalog.settings().maxRoundsPerJob.value};
    return mostRounds(catalog, catalog[request.recipe].needs, limit, sourcesOf(world, request));
}

} // namespace craftwright::rules
