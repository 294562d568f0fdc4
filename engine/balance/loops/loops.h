// Actions that feed one another and give more than they should, on average, in any circumstances that players can
// reach. Each uses something up, and none can be spared.
#pragma once

#include "engine/balance/production.h"

#include <stop_token>

namespace craftwright::balance {

enum class LoopKind {
    /// It loses nothing and gains something.
    Gain,
    /// It gains items that go round in it, loses none that it makes, and uses up outside items that are worth less.
    Multiplying,
    /// It loses nothing and grants experience.
    FreeExperience,
};

/// That of its diagnostic, which a recipe's `allow` can name.
std::string_view codeOf(LoopKind kind);

struct Loop {
    LoopKind kind = LoopKind::Gain;
    /// Its rates are rounds per lap.
    Production lap;
    /// The same rounds, split so that each step fills each line with one item.
    std::vector<ActionRate> batches;
    // Per lap.
    std::vector<ItemAmount> gains;
    std::vector<ItemAmount> losses;
    std::vector<std::pair<rules::SkillIndex, Experience>> experience;
    /// One round after another, and no quicker than supplies and stocks come back.
    Seconds duration;

    /// The action that it shares with all its near-duplicates; else its first.
    ActionIndex culprit{};
    std::size_t nearDuplicates = 0;
    /// Ascending: its own actions, and those that only the near-duplicates have.
    std::vector<ActionIndex> actions;
    std::vector<ActionIndex> otherActions;
};

struct Loops {
    /// By kind, the shortest first.
    std::vector<Loop> loops;
    /// The search ended at its limit, and there may be more.
    bool isCutShort = false;
    /// Those that gain only if their units have a better quality stat than their items, which some can.
    std::vector<Loop> doubtful;
};

/// A loop is passed over if the record of one of its actions allows its code. One that allows `gain-loop` multiplies
/// nothing either.
Loops findLoops(const Economy& economy, const std::stop_token& stop = {});

} // namespace craftwright::balance
