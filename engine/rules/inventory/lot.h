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

/// Equal units.
struct Lot {
    ItemIndex item{};
    Units count;
    Traits traits;
};

/// What lies in one unit of a container.
struct PackedLot {
    Lot lot;
    /// When it had the age that its traits give; 0 for what keeps.
    Time since{};

    bool operator==(const PackedLot& other) const;
};

struct UnitTraits {
    /// Those that differ from the item's.
    Stats stats;
    /// Ascending.
    std::vector<ItemIndex> materials;
    /// In socket order.
    std::vector<Attachment> attachments;
    std::vector<PackedLot> contents;
    Wear worn;
    /// Towards spoiling. An inventory advances it; elsewhere it stands still.
    Time age{};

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

/// The same units, that much older if they spoil.
Lot aged(const Catalog& catalog, Lot lot, Time by);
/// What lies in one of the container's units, each with the age that it has by now.
std::vector<Lot> contentsAt(const Catalog& catalog, const Lot& container, Time now);
/// How many levels of attachments and contents it has.
std::size_t depthOf(const Traits& traits);
/// With all that is attached to the units or packed in them.
Weight weightOf(const Catalog& catalog, const Lot& lot);

/// Calls `visit(item, count)` for what is attached to the lot's units or packed in them, at any depth.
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
    for (const PackedLot& packed : lot.traits->contents) {
        const Lot all{packed.lot.item, cappedProduct(packed.lot.count, hosts.value), packed.lot.traits};
        visit(all.item, all.count);
        forEachAttached(catalog, all, visit);
    }
}

} // namespace craftwright::rules
