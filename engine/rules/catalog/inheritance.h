// Items with several parents. Which fields they inherit is a flag in the schema. Lists and maps are united, by the
// names of their entries. For each entry, and for each other field, the item's own wins, then the earliest parent that
// has one.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::rules {

/// Entries of lists and maps together, that one item may hand down.
inline constexpr std::size_t mostInherited = 1000;

/// An item with what it inherits filled in. A field that nobody sets stays unset.
struct ResolvedItem : Item {
    /// The item is its own ancestor. Each cycle marks at least one of its items.
    bool closesCycle = false;
    /// A parent has more than `mostInherited` entries, so the item got none of that one's.
    bool inheritsTooMuch = false;
    /// It has such an ancestor, and got nothing by way of it.
    bool isCutOff = false;
};

using InheritedFields = ResolvedItem;

/// One entry for each item of the project, in its order. Takes any project: unknown parents, and the link that closes
/// a cycle, are passed over. Uses no recursion, so chains may be of any length.
std::vector<ResolvedItem> resolveItems(const RecordIndex& index);

/// The item's saved form, with only the fields that are inherited.
Value inheritedContent(const Item& item, const Schema& schema);

} // namespace craftwright::rules
