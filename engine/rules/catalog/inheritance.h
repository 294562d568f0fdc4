// Items with several parents. Tags and sockets are united and stats merge by name. For each stat, and for stack, size,
// divisible, value and icon, the item's own wins, then the earliest parent that has one.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::rules {

/// Tags, sockets and stats together, that one item may hand down.
inline constexpr std::size_t mostInherited = 1000;

/// An item's inheritable fields, with its parents' filled in. A field that nobody sets stays unset.
struct InheritedFields {
    std::vector<Tag> tags;
    std::vector<Socket> sockets;
    Stats stats;
    Dictionary<StatName, Interval> randomStats;
    std::optional<Count> stack;
    std::optional<GridSize> size;
    std::optional<bool> divisible;
    std::optional<double> value;
    std::optional<std::string> icon;
    /// The item is its own ancestor. Each cycle marks at least one of its items.
    bool closesCycle = false;
    /// A parent has more than `mostInherited` entries, so the item got none of that one's.
    bool inheritsTooMuch = false;
    /// It has such an ancestor, and got nothing by way of it.
    bool isCutOff = false;
};

/// One entry for each item of the project, in its order. Takes any project: unknown parents, and the link that closes
/// a cycle, are passed over. Uses no recursion, so chains may be of any length.
std::vector<InheritedFields> resolveItems(const RecordIndex& index);

} // namespace craftwright::rules
