// How a team means to reach its goals: a row of stages, each of which ends once one good is there.
#pragma once

#include "engine/simulation/player/ways.h"

namespace craftwright::simulation {

struct Task {
    WayIndex way{};
    /// Still to be started.
    double rounds = 0;
    /// When the stage began, or the most since.
    double planned = 0;
    /// Sooner or later, what it makes goes to a machine, the background queue or a way that is rationed.
    bool feeds = false;
    /// What it makes comes round to it again.
    bool isInLoop = false;
};

using Makers = Table<GoodIndex, rules::Maybe<WayIndex>>;

struct Stage {
    GoodAmount target;
    /// The position of the goal that it serves.
    std::size_t goal = 0;
    /// It brings that goal itself.
    bool isLast = false;
    /// Those that use a good come before those that make it.
    std::vector<Task> tasks;
    /// How to get more of a good, when luck has left too little.
    std::shared_ptr<const Makers> makers;
    Seconds expected;
};

/// How a team keeps one need supplied.
struct Upkeep {
    /// Its target is what the player fills up to.
    Stage stage;
    const CompiledNeed* need = nullptr;
    /// It fills up once it has less than this.
    Amount least;
    /// The first of the strategy's stages at which it can.
    std::size_t firstStage = 0;
};

/// What decides between things that could all be done now.
struct Habits {
    /// It leaves its work to load a machine once that gives the machine so many times the walk to do.
    double patience = 4;
    /// Machines that several tasks share get each task in so many parts, by turns.
    double parts = 1;
    /// It gathers for later stages while it is there anyway, or has to wait.
    bool worksAhead = true;
    /// It loads a machine only with all that is to go in, or when it has nothing else to do.
    bool fillsJobs = false;
    /// It breaks off to prepare a later stage's work for machines that are idle.
    bool startsMachinesEarly = false;
    /// It prepares for the tries of a gamble that bring it nearest to what it needs, and not for those that bring more.
    bool isHopeful = true;

    bool operator==(const Habits&) const = default;
};

/// An action at a kind of station, as the same in any Ways.
struct Method {
    const void* what = nullptr;
    Way::Kind kind = Way::Kind::Craft;
    rules::Maybe<StationIndex> station;
    /// Of a station that must be raised in some area.
    const rules::Conditions* where = nullptr;

    bool operator==(const Method&) const = default;
};

Method methodOf(const Ways& ways, WayIndex way);

/// What a strategy is made from, beside the game. Trial runs choose among these.
struct Tactics {
    enum class Growth {
        None,
        /// As many machines as pay, if waiting for them is time lost.
        Full,
        /// No more than keep up with the hands.
        Matched,
    };

    std::vector<Method> shunned;
    /// It invests for all its goals, and not only for the next.
    bool isFarSighted = false;
    Growth growth = Growth::None;
    /// Before it sizes its machines, it chooses its ways as if they took no time.
    bool isBold = false;
    /// What multiplies the number of machines of a kind.
    std::map<StationIndex, double> scales;
    bool hasToolsForAll = false;
    /// It counts on machines to work between sessions.
    bool countsOnBreaks = false;
    /// How many times over it provides for a need at once.
    double portions = 1;
    /// It provides for its needs before all else, and not only as they draw near.
    bool providesAtOnce = false;
    Habits habits;

    bool operator==(const Tactics&) const = default;
};

struct Strategy {
    std::shared_ptr<const Ways> ways;
    Tactics tactics;
    /// They end before the first goal for which there is no plan.
    std::vector<Stage> stages;
    std::vector<Upkeep> upkeep;
    /// For each good, one past the last stage that uses it.
    Table<GoodIndex, std::size_t> usedUntil;
    /// In time played, without most of the walking.
    Seconds expected;
    /// Only the hands work, without luck or walking, and no quicker plan exists.
    bool isBest = false;
    /// Of making it, as LinearProgramme::work counts.
    std::int64_t work = 0;
};

} // namespace craftwright::simulation
