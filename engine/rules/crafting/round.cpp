#include "engine/rules/crafting/round.h"

#include "engine/rules/crafting/rolled_round.h"
#include "engine/rules/world/knowledge.h"

namespace craftwright::rules {
namespace {

OwnerIndex workerOf(const Queue& queue, const Job& job)
{
    return job.requester ? *job.requester : queue.owner;
}

CW_SIDE_PATH bool resolveRolledRound(World& world, Queue& queue, const CompiledAction& action,
                                     Maybe<OwnerIndex> station)
{
    const Job& job = queue.jobs.front();
    const OwnerIndex worker = workerOf(queue, job);
    const bool succeeded = detail::rollRound(world, {action, worker, job.portions, job.done},
                                             station ? world.tierOf(*station).quality : Factor{1},
                                             {queue.owner, Flow::Produced, queue.held});
    for (const BookIndex book : succeeded ? std::span(action.teaches) : std::span<const BookIndex>())
        teach(world, worker, book);
    return succeeded;
}

CW_SIDE_PATH void grantExperience(World& world, OwnerIndex worker, const CompiledAction& action)
{
    OwnerState& owner = world[worker];
    for (const auto& [skill, experience] : action.grants) {
        if (owner.isCrafter() && !owner.isRemoved() && owner.character.skills.gain(skill, experience))
            world.noteCrafterChange(worker);
    }
}

CW_SIDE_PATH void hold(Queue& queue, ItemIndex item, Units count)
{
    queue.held.push_back({item, count});
}

void resolvePlainRound(World& world, const Round& round)
{
    const auto& [index, queue, job, recipe, station, destination] = round;
    for (const Portion& portion : job.portions) {
        if (portion.covers(job.done))
            world.leave(Flow::Consumed, portion.lot);
    }
    for (const CompiledOutput& output : recipe.outputs) {
        const Lot lot{output.item, output.least};
        if (const Units left = world.enter(Flow::Produced, lot) ? lot.count - world.add(destination, lot) : Units())
            hold(queue, output.item, left);
    }
}

} // namespace

void resolveRound(World& world, const Round& round)
{
    const auto& [index, queue, job, recipe, station, destination] = round;
    bool succeeded = true;
    if (recipe.isPlain)
        resolvePlainRound(world, round);
    else
        succeeded = resolveRolledRound(world, queue, recipe, station);
    job.done += oneRound;
    world.noteRound(job.recipe);

    if (!recipe.grants.empty())
        grantExperience(world, workerOf(queue, job), recipe);
    if (world.wants(EventKind::Message) &&
        !(succeeded ? recipe.written->message : recipe.written->check->failureMessage).empty()) {
        world.report({.kind = EventKind::Message,
                      .owner = queue.owner,
                      .queue = index,
                      .recipe = job.recipe,
                      .job = job.id,
                      .succeeded = succeeded,
                      .requester = job.requester.optional()});
    }
}

void resolveBreakOff(World& world, Queue& queue, const CompiledAction& breakOff)
{
    resolveRolledRound(world, queue, breakOff, std::nullopt);
    queue.jobs.front().done += oneRound;
}

std::vector<Lot> resolveHarvest(World& world, const Work& work)
{
    std::vector<Lot> lots;
    detail::rollRound(world, work, Factor{1}, {work.worker, Flow::Gathered, lots});
    grantExperience(world, work.worker, work.action);
    return lots;
}

InventoryIndex returnAddress(const World& world, OwnerIndex owner, InventoryIndex source)
{
    return world[world.setup().inventories()[source].owner].placed ? source : world.setup()[owner].inventory;
}

} // namespace craftwright::rules
