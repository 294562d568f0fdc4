// What the server tells one player: their own queue and unlocks, and every station's settings and queues. Progress
// follows from a round's start and the server's time, so a view built at any moment is complete, and stays right until
// the next event without being sent again.
#pragma once

#include "engine/rules/world/world.h"

namespace craftwright::rules {

struct JobView {
    JobId id{};
    RecipeIndex recipe{};
    Rounds rounds;
    Rounds done;
    std::optional<OwnerIndex> station;
    /// Who asked for it, in an unattended station's queue.
    std::optional<OwnerIndex> requester;

    bool operator==(const JobView&) const = default;
};

struct QueueView {
    QueueIndex queue{};
    QueueState state = QueueState::Idle;
    std::vector<JobView> jobs;
    // While it is running.
    Time roundStart{};
    Time roundLength{};
    std::uint32_t stage = 0;

    /// Of the first job's round, from 0 to 1; 1 while it waits for room.
    double progressAt(Time serverTime) const;
    Time timeLeftAt(Time serverTime) const;
    bool operator==(const QueueView&) const = default;
};

struct StationView {
    OwnerIndex placement{};
    /// Its speed, quality and tags are those of this tier.
    std::size_t tier = 0;
    Position position;
    /// Those that have jobs.
    std::vector<QueueView> queues;
    StationSettings settings;
    /// Lit, and not yet given to a round.
    Energy fire;

    bool operator==(const StationView&) const = default;
};

struct PlayerView {
    /// Ascending.
    std::vector<RecipeIndex> recipes;
    QueueView queue;
    /// Those that stand.
    std::vector<StationView> stations;

    bool operator==(const PlayerView&) const = default;
};

PlayerView viewOf(const World& world, OwnerIndex crafter);

} // namespace craftwright::rules
