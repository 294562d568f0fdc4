#include "engine/rules/crafting/queue.h"

#include "engine/rules/crafting/round.h"

namespace craftwright::rules {
namespace {

double microsecondsSince(const World& world, Time start)
{
    return static_cast<double>((world.now() - start).count());
}

/// Works on one queue, within an operation. Side paths are called on a copy, so that the hot ones can keep theirs in
/// registers.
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
            const CompiledRecipe& next = recipe();
            const Time length =
                m_queue.speed == Factor{1} ? next.firstStageEnd : lengthUntil(next.stageEnds.front(), m_queue.speed);
            if (length > Time()) {
                m_world.scheduleStageEnd(m_index, std::min(m_world.now() + length, forever));
                return;
            }
            QueueMachine(*this).runStages();
        }
    }

    void endStage()
    {
        m_world.noteQueueChange(m_index);
        m_queue.timer = 0;
        Job& job = m_queue.jobs.front();
        const CompiledRecipe& running = m_world.catalog()[job.recipe];
        const bool isLast = m_queue.stage == running.lastStage;
        passStage();
        if (isLast)
            endRound(job, running);
        else
            QueueMachine(*this).runStages();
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
    CW_SIDE_PATH void deliver()
    {
        const InventoryIndex destination = destinationOf(m_queue.jobs.front());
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
        concludeRound(m_queue.jobs.front());
    }

    CW_SIDE_PATH void cancel(std::size_t position)
    {
        const Job& job = m_queue.jobs[position];
        for (const Portion& portion : job.portions) {
            if (const Lot refund = portion.heldFrom(job.done); refund.count)
                m_world.addOrDrop(m_queue.owner, returnAddress(m_world, m_queue.owner, portion.source), refund);
        }
        if (position == 0) {
            for (Lot& lot : m_queue.held)
                lot.count -= m_world.add(destinationOf(m_queue.jobs.front()), lot);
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
        if (m_world.wants(kind)) [[unlikely]] {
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
    Maybe<OwnerIndex> station() const
    {
        const StationLink& link = m_queue.jobs.front().station;
        return link.isByHand() ? std::nullopt : m_world.findStation(link);
    }

    void enter(QueueState state)
    {
        if (m_queue.state == QueueState::Running) {
            m_owner.times.running += microsecondsSince(m_world, m_queue.stateSince);
            --m_owner.load.running;
        } else if (m_queue.state == QueueState::Waiting) {
            m_world.stopAwaitingRoom(m_index);
            m_owner.times.waiting += microsecondsSince(m_world, m_queue.stateSince);
            --m_owner.load.waiting;
        }
        m_owner.load.running += int{state == QueueState::Running};
        m_owner.load.waiting += int{state == QueueState::Waiting};
        m_queue.state = state;
        m_queue.stateSince = m_world.now();
    }

    void startRound()
    {
        const Maybe<OwnerIndex> at = station();
        m_queue.speed = at ? m_world.tierOf(*at).speed : Factor{1};
        if (m_world.craftsInstantly)
            m_queue.speed = {std::numeric_limits<double>::infinity()};
        m_queue.roundStart = m_world.now();
        m_queue.stage = 0;
        enter(QueueState::Running);
    }

    /// Ends the stages that are over, up to one that is not, and then perhaps the round.
    CW_SIDE_PATH void runStages()
    {
        for (; m_queue.stage < stageEnds().size(); passStage()) {
            if (const Time end = stageEnd(); end > m_world.now()) {
                m_world.scheduleStageEnd(m_index, std::min(end, forever));
                return;
            }
        }
        endRound(m_queue.jobs.front(), recipe());
    }

    void passStage()
    {
        if (m_world.wants(EventKind::StageEnded) && !recipe().written->stages.empty())
            report(EventKind::StageEnded, m_queue.jobs.front());
        ++m_queue.stage;
    }

    void endRound(Job& job, const CompiledRecipe& recipe)
    {
        Maybe<OwnerIndex> at;
        if (!job.station.isByHand()) {
            at = m_world.findStation(job.station);
            if (!at && m_owner.setup->cancelsWhenStationLost) {
                QueueMachine(*this).cancel(0);
                return;
            }
        }
        resolveRound(m_world, {m_index, m_queue, job, recipe, at, destinationOf(job)});
        if (m_queue.held.empty())
            concludeRound(job);
        else
            QueueMachine(*this).deliver();
    }

    /// Once all its outputs are handed out.
    void concludeRound(Job& job)
    {
        enter(QueueState::Idle);
        m_world.noteQueueChange(m_index);
        report(EventKind::Crafted, job);
        if (job.done == job.rounds) {
            m_owner.times.inJobs += microsecondsSince(m_world, job.queuedAt);
            ++m_owner.times.completed;
            report(EventKind::Completed, job);
            removeFirst(job);
        }
    }

    InventoryIndex destinationOf(const Job& job) const
    {
        const OwnerSetup& owner = *m_owner.setup;
        if (!job.station.isByHand() && m_owner.isCrafter()) {
            const Maybe<OwnerIndex> at = station();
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
                m_world.drop(m_queue.owner, station().optional().value_or(m_queue.owner), lot);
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
        m_queue.jobs.bringToFront(position);
        removeFirst(m_queue.jobs.front());
    }

    void removeFirst(Job& job)
    {
        m_owner.times.queued += microsecondsSince(m_world, job.queuedAt);
        job.portions.clear();
        m_queue.jobs.dropFront();
        --m_owner.load.jobs;
        --m_world.jobCount;
        if (m_queue.jobs.empty())
            m_owner.idleQueues.add(m_index);
    }

    World& m_world;
    QueueIndex m_index;
    Queue& m_queue;
    OwnerState& m_owner;
};

CW_SIDE_PATH void haltOnEndlessQueue(World& world)
{
    const OwnerIndex busiest = std::ranges::max(world.setup().owners().indices(), {},
                                                [&](OwnerIndex owner) { return world[owner].load.jobs; });
    world.halt(endlessQueueCode, "More than " + std::to_string(mostJobs) +
                                     " jobs are queued: work arrives faster than it is done. Set a queue limit; " +
                                     world.setup()[busiest].id.text() + " has the most.");
}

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
        owner.idleQueues.dropBack();
    }
    ++owner.load.jobs;
    if (++world.jobCount > mostJobs)
        haltOnEndlessQueue(world);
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

CW_HOT_PATH void endNextStage(World& world)
{
    if (const Maybe<QueueIndex> queue = world.popStageEnd()) {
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

QueueTimes queueTimesOf(const World& world, OwnerIndex owner)
{
    QueueTimes times = world[owner].times;
    for (const QueueIndex index : world.setup()[owner].queues()) {
        const Queue& queue = world[index];
        for (const Job& job : queue.jobs)
            times.queued += microsecondsSince(world, job.queuedAt);
        if (queue.state != QueueState::Idle)
            (queue.state == QueueState::Running ? times.running : times.waiting) +=
                microsecondsSince(world, queue.stateSince);
    }
    return times;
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
