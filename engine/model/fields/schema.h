// The fields that a project's records have: the built-in tables, and those that the project adds to them.
//
// An added field's value is an entry of its record's `extra`, so a record is saved and loaded alike under every schema.
// What a schema changes is the meaning: whatever walks a record takes its root type from the project's schema, and then
// finds the added fields as it finds any other, through placeAt, walk and Type::findField.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/fields/field.h"

#include <array>
#include <memory>

namespace craftwright {

/// A field to add. Unlike a Field it owns its texts, since they come from a project.
struct FieldDeclaration {
    std::string key;
    std::string label;
    std::string help;
    /// Flag, Whole, Number, Text or Choice.
    Shape shape = Shape::Number;
    /// Of a Text: what it names.
    TextRole role = TextRole::Plain;
    std::vector<std::string> choices;
    /// Null for none.
    Value defaultValue;
    Bounds bounds;
    bool isRequired = false;
    bool isInherited = false;
};

/// A copy is cheap, and never changes with the original. The types and fields that one hands out stay valid while any
/// copy has them, that is, until fields are added to that kind.
class Schema {
public:
    /// Of a kind's records, or of the head: always a struct.
    const Type& type(RecordKind kind) const;
    /// In the order in which they were added.
    std::span<const Field> addedFields(RecordKind kind) const;

    /// Fails, and changes nothing, if the key is taken or the declaration contradicts itself.
    Result<> add(RecordKind kind, FieldDeclaration declaration);

private:
    class Additions;

    const Additions* additionsTo(RecordKind kind) const;

    /// Null for a kind without any.
    std::array<std::shared_ptr<const Additions>, listedKinds.size()> m_additions;
};

} // namespace craftwright
