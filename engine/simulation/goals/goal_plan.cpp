#include "engine/simulation/goals/goal_plan.h"

#include "engine/simulation/goals/goal_search.h"

namespace craftwright::simulation {
namespace {

/// The first licence under which there is a plan, short of assuming anything.
std::optional<Licence> search(GoalSearch& search, ItemCount goal)
{
    for (const Licence licence : {Licence::InOneGo, Licence::Piecemeal, Licence::Backwards, Licence::Awaiting}) {
        if (search.reach(goal, licence))
            return licence;
    }
    return std::nullopt;
}

/// One trip gathers for all later steps: what the first needed for it is there by then.
std::deque<Step> withGatheringJoined(std::vector<Step> steps)
{
    std::deque<Step> joined;
    IndexMap<ItemIndex, Step*> trips;
    for (Step& step : steps) {
        if (step.kind != Step::Kind::Gather)
            joined.push_back(std::move(step));
        else if (Step*& trip = trips[step.item]; trip)
            trip->rounds.value = rules::cappedSum({trip->rounds.value}, {step.rounds.value}).value;
        else
            trip = &joined.emplace_back(std::move(step));
    }
    return joined;
}

} // namespace

GoalPlan planGoal(const World& world, const Outlook& outlook, const PlayerSetup& player, ItemCount goal)
{
    Sketch sketch(world, player);
    GoalSearch goalSearch(world, outlook, player, sketch);
    const std::optional<Licence> licence = search(goalSearch, goal);
    return {withGatheringJoined(std::move(sketch.steps)), licence == Licence::Awaiting, std::move(sketch.basis)};
}

std::optional<Lacks> findLacks(const World& world, const Outlook& outlook, const PlayerSetup& player, ItemCount goal)
{
    Sketch sketch(world, player);
    GoalSearch goalSearch(world, outlook, player, sketch);
    if (search(goalSearch, goal))
        return Lacks{sketch.assumptions(), true};
    if (!goalSearch.reach(goal, Licence::Explaining) || goalSearch.gaveUp() || sketch.assumptions().empty())
        return std::nullopt;
    return Lacks{sketch.assumptions()};
}

} // namespace craftwright::simulation
