#pragma once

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

    static const FieldTable& table();
    bool operator==(const Gather&) const = default;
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

    static const FieldTable& table();
    bool operator==(const Item&) const = default;
};

/// The longest side of an item's footprint or of a grid inventory, in cells.
inline constexpr double maxGridSide = 1000;

} // namespace craftwright
