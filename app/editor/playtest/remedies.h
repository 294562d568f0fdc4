// The shortest way past whatever keeps the player from crafting, cheating if need be.
#pragma once

#include "app/editor/playtest/bench.h"

namespace craftwright::editor {

struct Remedy {
    QString label;
    std::vector<Action> actions;
    /// The station to craft at from now on.
    std::optional<rules::OwnerIndex> station;
};

/// For the outcome that the request has now.
std::optional<Remedy> remedyFor(const Bench& bench, const rules::Request& request, rules::Outcome outcome);
/// The same for a harvest or a trade.
std::optional<Remedy> remedyFor(const Bench& bench, const rules::CompiledAction& action, rules::Rounds rounds,
                                rules::Outcome outcome);

/// The player, put there at once.
Action moveTo(const Bench& bench, Position position);
Action moveInto(const Bench& bench, const Area& area);

/// Something done to a placement.
Action stationAction(const Bench& bench, Verb verb, rules::OwnerIndex placement);

} // namespace craftwright::editor
