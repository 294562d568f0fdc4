#pragma once

#include "engine/model/records/condition.h"
#include "engine/model/records/record.h"

namespace craftwright {

/// Prices are for one lot, in the vendor's currency.
struct VendorOffer : Object {
    ItemId item;
    Amount count{1};
    std::optional<double> buy;
    std::optional<double> sell;
    std::optional<Count> stock;

    static const FieldTable& table();
    bool operator==(const VendorOffer&) const = default;
};

struct Vendor : Record {
    static constexpr RecordKind kind = RecordKind::Vendor;

    ItemId currency;
    std::vector<VendorOffer> offers;
    std::optional<Seconds> restock;
    std::optional<Factor> paysShare;
    Tag area;
    std::vector<Condition> conditions;

    static const FieldTable& table();
    bool operator==(const Vendor&) const = default;
};

/// Of all vendors together: each price, and each item that one takes for a share of its value.
inline constexpr std::size_t maxTrades = 100'000;

} // namespace craftwright
