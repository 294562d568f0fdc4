// What a run changes about one crafter, placement or storage.
#pragma once

#include "engine/rules/crafting/job.h"
#include "engine/rules/world/world_setup.h"

namespace craftwright::rules {

/// A straight walk. Someone who stands still has arrived.
struct Walk {
    Position from;
    Position to;
    Time start{};
    Time arrival{};

    Position at(Time time) const;
};

/// Chosen units on their way to becoming a job.
struct Construction {
    RecipeIndex recipe{};
    std::optional<OwnerIndex> station;
    Inventory site;
};

/// A running round of gathering or harvesting, and those that follow it.
struct Gathering {
    ActionIndex action{};
    /// The running one included.
    Rounds left;
    Time started{};
    Time ends{};
    /// What the running round took.
    Portions portions;
    std::vector<ItemIndex> tools;
};

/// Sums over an owner's queues.
struct QueueLoad {
    std::int32_t jobs = 0;
    std::int32_t running = 0;
    std::int32_t waiting = 0;
    std::int32_t unfuelled = 0;
};

/// How long an owner's jobs were queued, and its queues ran or waited: sums in microseconds.
struct QueueTimes {
    double queued = 0;
    double running = 0;
    double waiting = 0;
    /// The share of `queued` of the jobs that were completed.
    double inJobs = 0;
    std::int64_t completed = 0;
    double unfuelled = 0;
};

struct alignas(cacheLine) OwnerState {
    const OwnerSetup* setup = nullptr;
    /// False for a placement that is destroyed or not yet built, and for any owner that is removed.
    bool placed = true;
    std::uint32_t tier = 0;
    /// Of a placement: the last of `recipesRun` that a job was for.
    Maybe<RecipeIndex> lastRecipe;
    /// Its own inventory, then those that it takes from, while they are there.
    SmallVector<Source, 2> sources;
    /// Its queues that are empty; the last is used next.
    SmallVector<QueueIndex, 2> idleQueues;
    QueueLoad load;
    /// Of jobs and states that have ended: see queueTimesOf.
    QueueTimes times;
    Character character;
    Walk walk;
    std::vector<Construction> constructions;
    std::optional<Gathering> gathering;
    IndexMap<ActionIndex, std::optional<Dice>> dice;
    // Of a placement.
    /// What is lit and not yet used.
    Heat fire;
    IndexMap<RecipeIndex, bool> recipesRun;
    /// It may have earned a book, and that check is due.
    bool mayUnlock = false;

    bool isCrafter() const { return setup->kind == OwnerKind::Crafter; }
    bool isRemoved() const { return setup->isRemoved; }
};

} // namespace craftwright::rules
