// A column of the studio's own, as `settings.fields` declares it. Its values are entries of the records' `extra`.
#pragma once

#include "engine/model/fields/field.h"

namespace craftwright {

enum class FieldType {
    Number,
    Whole,
    Flag,
    Text,
    PlayerText,
    Choice,
    Tag,
    Asset,
    // References, in the order of RecordKind.
    Item,
    Recipe,
    Book,
    Station,
    Area,
    LootTable,
    Source,
    Vendor,
};

/// Of one kind of record.
inline constexpr std::size_t maxDeclaredFields = 200;
/// What an enum in Unreal can hold.
inline constexpr std::size_t maxChoices = 255;

struct DeclaredField : Object {
    std::string key;
    std::optional<RecordKind> of;
    std::optional<FieldType> type;
    std::string label;
    std::string help;
    std::optional<double> min;
    std::optional<double> max;
    std::vector<std::string> choices;
    /// Null for none.
    Value defaultValue;
    bool required = false;
    std::string formula;
    std::vector<std::string> formerKeys;

    static const FieldTable& table();
    bool operator==(const DeclaredField&) const = default;
};

/// The type of a field that refers to records of this kind, which is not that of scenarios.
FieldType referenceTo(RecordKind kind);
Shape shapeOf(FieldType type);
TextRole roleOf(FieldType type);

} // namespace craftwright
