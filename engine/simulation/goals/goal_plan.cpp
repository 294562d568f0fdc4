#include "engine/simulation/goals/goal_plan.h"

#include "engine/simulation/goals/goal_search.h"

namespace craftwright::simulation {
namespace {

/// The first mode under which there is a plan, short of assuming anything.
std::optional<SearchMode> search(GoalSearch& search, ItemCount goal)
{
    for (const SearchMode mode :
         {SearchMode::InOneGo, SearchMode::Piecemeal, SearchMode::Backwards, SearchMode::Awaiting}) {
        if (search.reach(goal, mode))
            return mode;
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

GoalPlan planGoal(const World& world, const Estimates& estimates, const PlayerSetup& player, ItemCount goal)
{
    Sketch sketch(world, player);
    GoalSearch goalSearch(world, estimates, player, sketch);
    const std::optional<SearchMode> mode = search(goalSearch, goal);
    return {withGatheringJoined(std::move(sketch.steps)), mode == SearchMode::Awaiting, std::move(sketch.basis)};
}

std::optional<Lacks> findLacks(const World& world, const Estimates& estimates, const PlayerSetup& player,
                               ItemCount goal)
{
    Sketch sketch(world, player);
    GoalSearch goalSearch(world, estimates, player, sketch);
    if (search(goalSearch, goal))
        return Lacks{sketch.assumptions(), true};
    if (!goalSearch.reach(goal, SearchMode::Explaining) || goalSearch.gaveUp() || sketch.assumptions().empty())
        return std::nullopt;
    return Lacks{sketch.assumptions()};
}

} // namespace craftwright::simulation
