// A field is declared once, in its struct's table. Reading, saving, the schema, forms, range checks, references and
// exports all walk these tables, so a new plain field touches its struct and its table only.
//
// Turning a Value into a struct loses nothing: what has no field, or the wrong type for its field, waits in
// `Object::unread` and comes back out with the rest.
#pragma once

#include "engine/model/base/names.h"
#include "engine/model/base/quantities.h"
#include "engine/model/base/value.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace craftwright {

/// The base of every struct that has a field table.
struct Object {
    Value::Map unread;

    bool operator==(const Object&) const = default;
};

struct Field;
struct FieldTable;

enum class Shape { Flag, Whole, Number, Text, Choice, List, Tuple, Map, Struct, Any };

struct Choice {
    std::string_view key;
    std::string_view label;
};

struct Type {
    Shape shape = Shape::Any;
    /// Whole, Number and Tuple.
    Unit unit = Unit::None;
    /// Text.
    TextRole role = TextRole::Plain;
    /// Text for which null is a value of its own.
    bool nullable = false;
    /// Choice, in the order of the enum.
    std::span<const Choice> choices;
    /// List, Tuple and Map.
    const Type* element = nullptr;
    /// Map.
    const Type* key = nullptr;
    /// Tuple: one label for each element.
    std::span<const std::string_view> parts;
    /// Struct. A function, since a struct may hold a list of itself.
    const FieldTable& (*table)() = nullptr;
    /// Struct and Map: the members that a project's Schema describes. They take precedence over `table` and `element`.
    const FieldTable* added = nullptr;

    /// The field of a struct's member or of a map's entry; null if it has none.
    const Field* findField(std::string_view memberKey) const;
    /// Whether the value can be held in this type. The members of a struct are not looked at.
    bool accepts(const Value& value) const;
    /// For a message: "a whole number", "one of drop, wait".
    std::string describe() const;
    /// What a new entry of this type starts as.
    Value blank() const;
    /// The type inside any lists, tuples and maps.
    const Type& innermost() const;
    /// The choice with this key, in any case; or null.
    const Choice* findChoice(std::string_view choiceKey) const;
};

/// The numbers that a field may hold; in a list, tuple or map, each element.
struct Bounds {
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    bool excludesMin = false;

    bool contains(double number) const { return (excludesMin ? number > min : number >= min) && number <= max; }
    /// For a message on a number that lies outside, or on none: "above 0 and at most 1".
    std::string describe(std::optional<double> offered = {}) const;
};

enum class OwnerKind { Storage, Placement, Crafter };

struct Field {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    const Type* type = nullptr;
    /// What leaving the field out means. Null for an optional field that then has no value.
    Value defaultValue;
    Bounds bounds;
    /// Leaving it out differs from every value, so a value is saved even if it equals `defaultValue`.
    bool isOptional = false;
    /// It must be given, wherever it applies.
    bool isRequired = false;
    /// Text of several lines.
    bool isProse = false;
    /// Text that players read, and that is therefore translated.
    bool isPlayerText = false;
    /// Of no use to a game, so left out of packages.
    bool isEditorOnly = false;
    /// An item takes it from its parents: see rules::resolveItems.
    bool isInherited = false;
    /// The first release lacked it, so exported tables put its column after those that they had then.
    bool isLater = false;
    /// The values of the table's discriminator for which the field has a meaning; empty for all.
    std::vector<std::string_view> variants;
    /// Narrows an owner reference to one kind.
    std::optional<OwnerKind> ownerKind;
    /// The runtime's name for the field, where that is not just the key in PascalCase.
    std::string_view runtimeName;
    /// The heading under which forms show it.
    std::string_view section;
    /// Of an added field that is computed, and never stored: see computed_fields.h.
    std::string_view formula;

    // Both are null in a field that a Schema has added, whose value is an entry of Record::extra.
    /// The value to save, or nothing if the field is at its default.
    std::optional<Value> (*save)(const Object&) = nullptr;
    /// `type` must accept the value.
    void (*load)(Object&, const Value&) = nullptr;

    // For writing tables: each returns the field with one more property.
    Field&& atLeast(double min) &&;
    Field&& above(double min) &&;
    Field&& atMost(double max) &&;
    Field&& required() &&;
    Field&& prose() &&;
    Field&& playerText() &&;
    Field&& editorOnly() &&;
    Field&& inherited() &&;
    Field&& later() &&;
    Field&& only(std::initializer_list<std::string_view> keys) &&;
    Field&& naming(OwnerKind kind) &&;
    Field&& runtime(std::string_view name) &&;
    Field&& fallback(Value value) &&;
    Field&& in(std::string_view heading) &&;
};

struct FieldTable {
    /// Lower case, singular: "ingredient".
    std::string_view name;
    /// In the order in which they are saved.
    std::vector<Field> fields;
    /// The key of the choice that decides which other fields apply, if there is one.
    std::string_view discriminator;

    const Field* find(std::string_view key) const;
    /// Whether the field has a meaning in this saved object. It has while the discriminator is missing or faulty.
    bool applies(const Field& field, const Value& object) const;

    /// A map in canonical order, without defaults.
    Value save(const Object& object) const;
    /// Fills a default-constructed struct of this table from a map.
    void load(Object& object, const Value& map) const;
};

template <class T>
Value toValue(const T& object)
{
    return T::table().save(object);
}

template <class T>
T fromValue(const Value& map)
{
    T object;
    T::table().load(object, map);
    return object;
}

} // namespace craftwright
