#pragma once

#include "engine/model/records/item.h"

namespace craftwright {

/// The room in an inventory: slots or a grid. With neither it is unlimited.
struct InventorySpec : Object {
    std::optional<Count> slots;
    std::optional<GridSize> grid;

    static const FieldTable& table();
    bool operator==(const InventorySpec&) const = default;
};

/// One tier above the last. What it leaves out stays as it was.
struct Upgrade : Object {
    std::optional<Factor> speed;
    std::optional<Factor> quality;
    std::vector<Tag> tags;
    Stock cost;

    static const FieldTable& table();
    bool operator==(const Upgrade&) const = default;
};

struct Station : Record {
    static constexpr RecordKind kind = RecordKind::Station;

    std::vector<Tag> tags;
    Factor speed{1};
    Factor quality{1};
    Centimetres useRange{300};
    bool useStationInventory = false;
    bool outputToStationInventory = false;
    std::optional<InventorySpec> inventory;
    std::optional<InventorySpec> outputInventory;
    Stock buildCost;
    std::vector<Upgrade> upgrades;

    static const FieldTable& table();
    bool operator==(const Station&) const = default;
};

} // namespace craftwright
