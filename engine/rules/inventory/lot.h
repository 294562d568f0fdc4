// Units of an item, and what tells some apart from others. Plain units carry nothing, and cost no allocation.
#pragma once

#include "engine/rules/catalog/catalog.h"
#include "engine/rules/containers/inlining.h"

namespace craftwright::rules {

struct UnitTraits;

/// Shared and immutable; null for plain units. Make one with makeTraits, so that equal units have equal traits.
using Traits = std::shared_ptr<const UnitTraits>;

/// One whole item in a socket.
struct Attachment {
    SocketName socket;
    ItemIndex item{};
    Traits traits;

    bool operator==(const Attachment& other) const;
};

struct UnitTraits {
    /// Those that differ from the item's.
    Stats stats;
    /// Ascending.
    std::vector<ItemIndex> materials;
    /// In socket order.
    std::vector<Attachment> attachments;

    bool operator==(const UnitTraits&) const = default;
};

CW_SIDE_PATH bool sameContent(const UnitTraits& a, const UnitTraits& b);

inline bool sameTraits(const Traits& a, const Traits& b)
{
    return a == b || (a && b && sameContent(*a, *b));
}

Traits makeTraits(const CompiledItem& item, UnitTraits traits);

/// A copy to change.
inline UnitTraits contentOf(const Traits& traits)
{
    return traits ? *traits : UnitTraits();
}

/// All stats of such a unit: its item's, its own in their place, and its attachments' on top.
Stats statsOf(const Catalog& catalog, ItemIndex item, const Traits& traits);

/// Equal units.
struct Lot {
    ItemIndex item{};
    Units count;
    Traits traits;
};

/// Calls `visit(item, count)` for what is attached to the lot's units, at any depth.
template <class Visit>
void forEachAttached(const Catalog& catalog, const Lot& lot, const Visit& visit)
{
    if (!lot.traits)
        return;
    const Units hosts = regrained(lot.count, catalog[lot.item].grain, Grain::Whole);
    for (const Attachment& attachment : lot.traits->attachments) {
        const Units count = regrained(hosts, Grain::Whole, catalog[attachment.item].grain);
        visit(attachment.item, count);
        forEachAttached(catalog, Lot{attachment.item, count, attachment.traits}, visit);
    }
}

} // namespace craftwright::rules
