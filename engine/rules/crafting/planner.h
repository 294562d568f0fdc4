// Decides which units a job takes. One plan covers all its rounds, no unit fills two lines, and tools are not among
// what is consumed. If any valid plan exists it is found, whatever the order of lines or items. Each round uses the
// earliest alternative that leaves a valid plan; among equal choices, units come by source order, then item id.
#pragma once

#include "engine/rules/inventory/inventory.h"

namespace craftwright::rules {

struct Source {
    const Inventory* inventory = nullptr;
    InventoryIndex index{};
};

/// In order of preference, each inventory once.
using Sources = std::span<const Source>;

/// Units to take for one option.
struct Draw {
    InventoryIndex source{};
    ItemIndex item{};
    Units count;
};

/// The rounds of a job that fill a line with one of its options.
struct OptionUse {
    OptionIndex option{};
    Rounds first;
    Rounds end;
    /// Its draws follow those of the use before, and end here. A tool has none.
    std::size_t drawsEnd = 0;
};

struct Plan {
    std::vector<OptionUse> uses;
    std::vector<Draw> draws;
};

enum class PlanOutcome {
    Found,
    Missing,
    /// Alternatives and tools overlap so much that the search gave up.
    TooComplex,
};

/// Fills `plan`, whose memory it reuses. Allocates nothing more unless options compete for an item.
PlanOutcome planRounds(const Catalog& catalog, const Needs& needs, Rounds rounds, Sources sources, Plan& plan);

/// The most rounds, up to `limit`, that the sources are enough for. Nothing if the search gave up.
std::optional<Rounds> mostRounds(const Catalog& catalog, const Needs& needs, Rounds limit, Sources sources);

/// How much the sources hold of what an option accepts, in its grain, whatever other lines need.
Units available(const Catalog& catalog, const Option& option, Sources sources);

} // namespace craftwright::rules
