// A place within a record, by keys and list positions: `ingredients[0].count`.
#pragma once

#include "engine/model/fields/field.h"

#include <functional>

namespace craftwright {

using PathStep = std::variant<std::string, std::size_t>;

struct FieldPath {
    std::vector<PathStep> steps;

    FieldPath() = default;
    FieldPath(std::string_view key) : steps{std::string(key)} {}
    FieldPath(const char* key) : steps{std::string(key)} {}

    FieldPath operator/(std::string_view key) const;
    FieldPath operator/(std::size_t index) const;
    FieldPath parent() const;
    bool empty() const { return steps.empty(); }
    bool startsWith(const FieldPath& prefix) const;
    std::string toString() const;
    bool operator==(const FieldPath&) const = default;
};

/// What the tables say about a place. An element of a list, tuple or map has the field that holds it.
struct Place {
    const Type* type = nullptr;
    const Field* field = nullptr;
};

/// Nothing if the tables have no such place.
std::optional<Place> placeAt(const Type& root, const FieldPath& path);
/// Null if the value has nothing there.
const Value* valueAt(const Value& root, const FieldPath& path);

/// Sets a place, making the objects on the way to it, or without a value removes it. False if a list has no such
/// position; the one after its last appends.
bool assignAt(Value& root, const Type& type, const FieldPath& path, const std::optional<Value>& value);

/// Called with a place and its value. Returns whether to go on into the value's parts.
using PlaceVisitor = std::function<bool(const FieldPath&, const Place&, const Value&)>;

/// Visits the root, then every part that the tables describe, parents first. A part may have the wrong type.
void walk(const Value& root, const Type& type, const PlaceVisitor& visit);

} // namespace craftwright
