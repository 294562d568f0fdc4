#include "engine/rules/queue.h"

#include "engine/rules/round.h"

namespace craftwright::rules {
namespace {

/// Works on one queue, within an operation.
class QueueMachine {
public:
    QueueMachine(World& world, QueueIndex index)
        : m_world(world), m_index(index), m_queue(world[index]), m_owner(world[m_queue.owner])
    {
    }

    /// Goes on until a stage takes time, outputs need room, or no job is left.
    void advance()
    {
        while (m_queue.state == QueueState::Idle && !m_queue.jobs.empty() && !m_world.fault()) {
            startRound();
            runStages();
        }
    }

    void endStage()
    {
        m_world.noteQueueChange(m_index);
        runStages();
        advance();
    }

    void resume(double progress)
    {
        startRound();
        const Time length = roundLength(m_world, m_queue);
        const Time elapsed(nearestWhole(progress * static_cast<double>(length.count()), length.count()));
        m_queue.roundStart -= elapsed;
        while (elapsed > Time() && m_queue.stage + 1 < stageEnds().size() && stageEnd() <= m_world.now())
            ++m_queue.stage;
        runStages();
    }

    /// Hands out the held outputs, and ends the round if none is left.
    void deliver()
    {
        const InventoryIndex destination = destinationOfFirstJob();
        bool anyFitted = false;
        bool anyLeft = false;
        for (Lot& lot : m_queue.held) {
            const Units fitted = m_world.add(destination, lot);
            lot.count -= fitted;
            anyFitted |= static_cast<bool>(fitted);
            anyLeft |= static_cast<bool>(lot.count);
        }
        if (anyLeft && m_owner.setup->overflow == Overflow::Wait) {
            std::erase_if(m_queue.held, [](const Lot& lot) { return !lot.count; });
            wait(destination);
            if (anyFitted)
                m_world.noteQueueChange(m_index);
            return;
        }
        if (anyLeft)
            dropHeld();
        m_queue.held.clear();
        enter(QueueState::Idle);
        m_world.noteQueueChange(m_index);
        const Job& job = m_queue.jobs.front();
        report(EventKind::Crafted, job);
        if (job.done == job.rounds) {
            report(EventKind::Completed, job);
            remove(0);
        }
    }

    void cancel(std::size_t position)
    {
        const Job& job = m_queue.jobs[position];
        for (const Portion& portion : job.portions) {
            if (const Lot refund = portion.heldFrom(job.done); refund.count)
                m_world.addOrDrop(m_queue.owner, returnAddress(m_world, m_queue.owner, portion.source), refund);
        }
        if (position == 0) {
            for (Lot& lot : m_queue.held)
                lot.count -= m_world.add(destinationOfFirstJob(), lot);
            dropHeld();
            stop();
        }
        report(EventKind::Cancelled, job);
        m_world.noteQueueChange(m_index);
        remove(position);
    }

    void abandon()
    {
        stop();
        while (!m_queue.jobs.empty())
            remove(0);
        m_world.noteQueueChange(m_index);
    }

    void report(EventKind kind, const Job& job)
    {
        if (m_world.wants(kind)) {
            m_world.report({.kind = kind,
                            .owner = m_queue.owner,
                            .queue = m_index,
                            .recipe = job.recipe,
                            .job = job.id,
                            .queuedAt = job.queuedAt,
                            .stage = m_queue.stage});
        }
    }

private:
    const CompiledRecipe& recipe() const { return m_world.catalog()[m_queue.jobs.front().recipe]; }
    const std::vector<Seconds>& stageEnds() const { return recipe().stageEnds; }
    Time stageEnd() const { return m_queue.roundStart + lengthUntil(stageEnds()[m_queue.stage], m_queue.speed); }
    std::optional<OwnerIndex> station() const
    {
        const StationLink& link = m_queue.jobs.front().station;
        return link.isByHand() ? std::nullopt : m_world.findStation(link);
    }

    void enter(QueueState state)
    {
        if (m_queue.state == QueueState::Waiting)
            m_world.stopAwaitingRoom(m_index);
        m_owner.load.running += int{state == QueueState::Running} - int{m_queue.state == QueueState::Running};
        m_owner.load.waiting += int{state == QueueState::Waiting} - int{m_queue.state == QueueState::Waiting};
        m_queue.state = state;
    }

    void startRound()
    {
        const std::optional<OwnerIndex> at = station();
        m_queue.speed = at ? m_world.tierOf(*at).speed : Factor{1};
        if (m_world.craftsInstantly)
            m_queue.speed = {std::numeric_limits<double>::infinity()};
        m_queue.roundStart = m_world.now();
        m_queue.stage = 0;
        m_queue.timer = 0;
        enter(QueueState::Running);
    }

    /// Ends the stages that are over. The one whose timer has fired is.
    void runStages()
    {
        for (bool isOver = std::exchange(m_queue.timer, 0) != 0; m_queue.stage < stageEnds().size(); isOver = false) {
            if (const Time end = isOver ? Time() : stageEnd(); end > m_world.now()) {
                m_world.scheduleStageEnd(m_index, std::min(end, forever));
                return;
            }
            if (m_world.wants(EventKind::StageEnded) && !recipe().written->stages.empty())
                report(EventKind::StageEnded, m_queue.jobs.front());
            ++m_queue.stage;
        }
        const std::optional<OwnerIndex> at = station();
        if (!at && !m_queue.jobs.front().station.isByHand() && m_owner.setup->cancelsWhenStationLost) {
            cancel(0);
            return;
        }
        resolveRound(m_world, m_index, at);
        deliver();
    }

    InventoryIndex destinationOfFirstJob() const
    {
        const OwnerSetup& owner = *m_owner.setup;
        if (m_owner.isCrafter() && !m_queue.jobs.front().station.isByHand()) {
            const std::optional<OwnerIndex> at = station();
            if (!at)
                return owner.inventory;
            const OwnerSetup& placement = m_world.setup()[*at];
            if (m_world.catalog()[placement.station].written->outputToStationInventory)
                return placement.outputInventory;
        }
        if (owner.deliversTo && m_world[*owner.deliversTo].placed)
            return m_world.setup()[*owner.deliversTo].inventory;
        return owner.outputInventory;
    }

    void wait(InventoryIndex destination)
    {
        const bool begins = m_queue.state != QueueState::Waiting;
        if (begins || m_queue.waitsFor != destination) {
            enter(QueueState::Waiting);
            m_world.awaitRoom(m_index, destination);
        }
        if (begins)
            report(EventKind::Waiting, m_queue.jobs.front());
    }

    void dropHeld()
    {
        for (const Lot& lot : m_queue.held) {
            if (lot.count)
                m_world.drop(m_queue.owner, station().value_or(m_queue.owner), lot);
        }
    }

    void stop()
    {
        m_queue.held.clear();
        m_queue.timer = 0;
        enter(QueueState::Idle);
    }

    void remove(std::size_t position)
    {
        m_queue.jobs[position].portions.clear();
        m_queue.jobs.erase(position);
        --m_owner.load.jobs;
        if (m_queue.jobs.empty())
            m_owner.idleQueues.push_back(m_index);
    }

    World& m_world;
    QueueIndex m_index;
    Queue& m_queue;
    OwnerState& m_owner;
};

} // namespace

QueueIndex nextQueueOf(const World& world, OwnerIndex owner)
{
    const OwnerState& state = world[owner];
    if (state.setup->copies == 1)
        return state.setup->firstQueue;
    if (!state.idleQueues.empty())
        return state.idleQueues.back();
    return std::ranges::min(state.setup->queues(), {}, [&](QueueIndex queue) { return world[queue].jobs.size(); });
}

Job& openJob(World& world, QueueIndex index, RecipeIndex recipe, Rounds rounds, const StationLink& station)
{
    Queue& queue = world[index];
    OwnerState& owner = world[queue.owner];
    if (queue.jobs.empty()) {
        CW_ASSERT(owner.idleQueues.back() == index);
        owner.idleQueues.pop_back();
    }
    if (++owner.load.jobs > mostJobs) {
        world.halt(endlessQueueCode, "The queue of " + owner.setup->id.text() + " grew past " +
                                         std::to_string(mostJobs) +
                                         " jobs: work arrives faster than it is done. Set a queue limit.");
    }
    Job& job = queue.jobs.extend();
    job.id = queue.lastJob = successor(queue.lastJob);
    job.recipe = recipe;
    job.rounds = rounds;
    job.done = {};
    job.station = station;
    job.queuedAt = world.now();
    return job;
}

void submitJob(World& world, QueueIndex queue)
{
    QueueMachine machine(world, queue);
    machine.report(EventKind::Queued, world[queue].jobs.back());
    world.noteQueueChange(queue);
    machine.advance();
}

void endNextStage(World& world)
{
    if (const std::optional<QueueIndex> queue = world.popStageEnd()) {
        const World::Operation operation(world);
        QueueMachine(world, *queue).endStage();
    }
}

void deliverHeld(World& world, QueueIndex queue)
{
    if (world[queue].state != QueueState::Waiting)
        return;
    const World::Operation operation(world);
    QueueMachine machine(world, queue);
    machine.deliver();
    machine.advance();
}

bool cancel(World& world, QueueIndex queue, std::optional<JobId> job)
{
    const World::Operation operation(world);
    QueueMachine machine(world, queue);
    const Ring<Job>& jobs = world[queue].jobs;
    const std::size_t before = jobs.size();
    for (std::size_t position = 0; position < jobs.size();) {
        if (!job || jobs[position].id == job)
            machine.cancel(position);
        else
            ++position;
    }
    const bool found = jobs.size() < before;
    machine.advance();
    return found;
}

bool cancel(World& world, OwnerIndex owner, std::optional<JobId> job)
{
    const World::Operation operation(world);
    bool found = false;
    for (const QueueIndex queue : world.setup()[owner].queues()) {
        if (!job || !found)
            found |= cancel(world, queue, job);
    }
    return found;
}

Time roundLength(const World& world, const Queue& queue)
{
    return lengthUntil(world.catalog()[queue.jobs.front().recipe].stageEnds.back(), queue.speed);
}

double roundProgress(const World& world, const Queue& queue)
{
    if (queue.state != QueueState::Running)
        return 0;
    return toSeconds(world.now() - queue.roundStart).value / toSeconds(roundLength(world, queue)).value;
}

void abandonJobs(World& world, QueueIndex queue)
{
    QueueMachine(world, queue).abandon();
}

void resumeJobs(World& world, QueueIndex queue, double progress, std::vector<Lot> held)
{
    if (world[queue].jobs.empty())
        return;
    QueueMachine machine(world, queue);
    const Job& first = world[queue].jobs.front();
    if (held.empty() && first.done < first.rounds) {
        machine.resume(progress);
    } else {
        world[queue].held = std::move(held);
        machine.deliver();
    }
    machine.advance();
}

} // namespace craftwright::rules
