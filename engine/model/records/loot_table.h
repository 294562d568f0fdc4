#pragma once

#include "engine/model/records/record.h"

namespace craftwright {

/// Some of an item, a roll on another table, or with neither nothing.
struct LootEntry : Object {
    ItemId item;
    LootTableId lootTable;
    Amount count{1};
    std::optional<Amount> maxCount;
    double weight = 1;

    static const FieldTable& table();
    bool operator==(const LootEntry&) const = default;
};

/// Each roll picks exactly one entry.
struct LootTable : Record {
    static constexpr RecordKind kind = RecordKind::LootTable;

    std::vector<LootEntry> entries;

    static const FieldTable& table();
    bool operator==(const LootTable&) const = default;
};

/// How deep tables may lie within tables.
inline constexpr std::size_t deepestLootTable = 32;

} // namespace craftwright
