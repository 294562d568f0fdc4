// The one state machine behind every queue, a crafter's or a machine's: run the first job's round, stage by stage;
// resolve it; hand out its outputs, waiting for room if need be; go on with the next round or job.
#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules {

/// A world never has more jobs than this; a queue that grows for ever stops the run.
inline constexpr std::int32_t mostJobs = 2'000'000;
inline constexpr std::string_view endlessQueueCode = "endless-queue";

/// Where the owner's next job would go: an empty queue, else the first of the shortest.
QueueIndex nextQueueOf(const World& world, OwnerIndex owner);

// These two need an operation. Between them, the caller fills the job's portions.
Job& openJob(World& world, QueueIndex index, RecipeIndex recipe, Rounds rounds, const StationLink& station);
void submitJob(World& world, QueueIndex queue);

/// Ends the stage that World::nextStageEnd names, which must be due now.
void endNextStage(World& world);

/// Hands out what a waiting queue holds, as far as there is room now.
void deliverHeld(World& world, QueueIndex queue);

/// Starts the round of an Unfuelled queue, if it can now.
void retryForFuel(World& world, QueueIndex queue);

/// Cancels a job, or all of them. What the unfinished rounds took goes back to where it came from, held outputs are
/// handed out, and what does not fit is dropped. Returns whether there was such a job.
bool cancel(World& world, OwnerIndex owner, std::optional<JobId> job = {});
bool cancel(World& world, QueueIndex queue, std::optional<JobId> job);

/// What is left out narrows nothing.
struct JobChoice {
    std::optional<JobId> job;
    Maybe<OwnerIndex> requester;
    /// Only the running round ends, and the job goes on with its next.
    bool onlyStage = false;
};
bool cancelChosen(World& world, OwnerIndex owner, const JobChoice& choice);
bool cancelChosen(World& world, QueueIndex queue, const JobChoice& choice);

/// The running round, if there is one, stands still for that long.
void postponeRound(World& world, QueueIndex index, Time delay);

/// The share of its round that a queue has behind it; 0 unless it is running.
double roundProgress(const World& world, const Queue& queue);
/// Of a running queue.
Time roundLength(const World& world, const Queue& queue);

/// Up to now. It looks at every job.
QueueTimes queueTimesOf(const World& world, OwnerIndex owner);

// For loading; they need an operation. The first forgets all jobs without a refund. The second starts on those that
// were opened since, the first of them with this much progress, or with outputs to hand out.
void abandonJobs(World& world, QueueIndex queue);
void resumeJobs(World& world, QueueIndex queue, double progress, std::vector<Lot> held);

/// Calls `visit(lot)` for all that is inside the owner's jobs, harvest and constructions.
template <class Visit>
void forEachHeld(const World& world, OwnerIndex owner, const Visit& visit)
{
    for (const QueueIndex index : world.setup()[owner].queues()) {
        for (const Job& job : world[index].jobs) {
            for (const Portion& portion : job.portions) {
                if (const Lot lot = portion.heldFrom(job.done); lot.count)
                    visit(lot);
            }
        }
        for (const Lot& lot : world[index].held)
            visit(lot);
    }
    if (const std::optional<Gathering>& gathering = world[owner].gathering) {
        for (const Portion& portion : gathering->portions) {
            if (portion.lot.count)
                visit(portion.lot);
        }
    }
    for (const Construction& construction : world[owner].constructions) {
        for (const Stack& stack : construction.site.stacks())
            visit(stack.lot);
    }
}

} // namespace craftwright::rules
