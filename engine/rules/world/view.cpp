#include "engine/rules/world/view.h"

#include "engine/rules/crafting/queue.h"
#include "engine/rules/world/knowledge.h"

namespace craftwright::rules {
namespace {

QueueView queueView(const World& world, QueueIndex index)
{
    const Queue& queue = world[index];
    QueueView view{index, queue.state};
    for (const Job& job : queue.jobs)
        view.jobs.push_back({job.id, job.recipe, job.rounds, job.done, world.findStation(job.station).optional(),
                             job.requester.optional()});
    if (queue.state == QueueState::Running) {
        view.roundStart = queue.roundStart;
        view.roundLength = roundLength(world, queue);
        view.stage = queue.stage;
    }
    return view;
}

} // namespace

double QueueView::progressAt(Time serverTime) const
{
    if (state != QueueState::Running)
        return state == QueueState::Waiting ? 1 : 0;
    return 1 - toSeconds(timeLeftAt(serverTime)).value / toSeconds(roundLength).value;
}

Time QueueView::timeLeftAt(Time serverTime) const
{
    return std::clamp(roundStart + roundLength - serverTime, Time(), roundLength);
}

PlayerView viewOf(const World& world, OwnerIndex crafter)
{
    PlayerView view{.queue = queueView(world, world.setup()[crafter].firstQueue)};
    for (const RecipeIndex recipe : world.catalog().recipes().indices()) {
        if (knows(world[crafter], recipe))
            view.recipes.push_back(recipe);
    }
    for (const OwnerIndex owner : world.setup().owners().indices()) {
        const OwnerState& state = world[owner];
        if (state.setup->kind != OwnerKind::Placement || !state.placed)
            continue;
        view.stations.push_back(
            {owner, state.tier, world.positionOf(owner), {}, state.setup->settings, toEnergy(state.fire)});
        for (const QueueIndex queue : state.setup->queues()) {
            if (!world[queue].jobs.empty())
                view.stations.back().queues.push_back(queueView(world, queue));
        }
    }
    return view;
}

} // namespace craftwright::rules
