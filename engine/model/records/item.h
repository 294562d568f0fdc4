#pragma once

#include "engine/model/records/inventory_spec.h"
#include "engine/model/records/record.h"

namespace craftwright {

using Stats = Dictionary<StatName, double>;
using Stock = Dictionary<ItemId, Amount>;

/// How a player gets a raw item.
struct Gather : Object {
    Seconds seconds;
    Amount count{1};
    std::vector<Tag> tool;
    Tag area;
    Uses wear{1};
    StatName speedStat;

    static const FieldTable& table();
    bool operator==(const Gather&) const = default;
};

struct Spoilage : Object {
    Seconds after;
    ItemId into;

    static const FieldTable& table();
    bool operator==(const Spoilage&) const = default;
};

struct Socket : Object {
    SocketName name;
    std::vector<Tag> tags;

    static const FieldTable& table();
    bool operator==(const Socket&) const = default;
};

/// As written. The fields that its table marks as inherited take from the parents: see rules::resolveItems.
struct Item : Record {
    static constexpr RecordKind kind = RecordKind::Item;
    static constexpr Count defaultStack{100};

    std::vector<Tag> tags;
    std::optional<Count> stack;
    std::optional<GridSize> size;
    std::optional<bool> divisible;
    std::optional<double> value;
    bool raw = false;
    std::optional<Gather> gather;
    bool tracksMaterials = false;
    Stats stats;
    Dictionary<StatName, Interval> randomStats;
    std::vector<Socket> sockets;
    std::vector<ItemId> parents;
    bool abstract = false;
    std::optional<Weight> weight;
    std::optional<Uses> durability;
    ItemId breaksInto;
    std::optional<Energy> fuel;
    std::optional<Spoilage> spoils;
    std::optional<InventorySpec> container;

    static const FieldTable& table();
    bool operator==(const Item&) const = default;
};

} // namespace craftwright
