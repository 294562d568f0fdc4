#pragma once

#include "engine/model/records/item.h"

namespace craftwright {

/// One tier above the last. What it leaves out stays as it was.
struct Upgrade : Object {
    std::optional<Factor> speed;
    std::optional<Factor> quality;
    std::vector<Tag> tags;
    Stock cost;

    static const FieldTable& table();
    bool operator==(const Upgrade&) const = default;
};

/// The fire that a station's rounds need.
struct Burner : Object {
    std::vector<Tag> tags;
    /// In a second.
    Energy rate{1};

    static const FieldTable& table();
    bool operator==(const Burner&) const = default;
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
    std::optional<Burner> burns;
    bool unattended = false;

    static const FieldTable& table();
    bool operator==(const Station&) const = default;
};

} // namespace craftwright
