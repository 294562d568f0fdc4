// The fields that a project's records have: the built-in tables, and those that the project adds to them.
//
// An added field's value is an entry of its record's `extra`, so a record is saved and loaded alike under every schema.
// What a schema changes is the meaning: whatever walks a record takes its root type from the project's schema, and then
// finds the added fields as it finds any other, through placeAt, walk and Type::findField.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/records/declared_field.h"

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
    bool isPlayerText = false;
    std::string formula;
};

/// The reason of a failure to add a field whose name is taken.
inline constexpr std::string_view takenKeyReason = "taken-key";

/// It must have a type. A default that the field could not hold is left out.
FieldDeclaration declarationOf(const DeclaredField& declared);
/// Keys that are the same in this form would be one column or one member in some export.
std::string plainKey(std::string_view key);

/// A copy is cheap, and never changes with the original. The types and fields that one hands out stay valid while any
/// copy has them, that is, until fields are added to that kind.
class Schema {
public:
    Schema() = default;
    /// Passes over those that cannot be added, which the validator reports.
    explicit Schema(std::span<const DeclaredField> fields);

    /// Of a kind's records, or of the head: always a struct.
    const Type& type(RecordKind kind) const;
    /// In the order in which they were added.
    std::span<const Field> addedFields(RecordKind kind) const;
    /// The computed ones, each after those that it reads. Those that need themselves, or one that does, are left out.
    std::span<const Field* const> computedFields(RecordKind kind) const;
    /// The added field with this key, in any case, or with this name in formulas; null if there is none.
    const Field* findAdded(RecordKind kind, std::string_view name) const;

    /// Fails, and changes nothing, if the key is taken or the declaration contradicts itself.
    Result<> add(RecordKind kind, FieldDeclaration declaration);

private:
    class Additions;

    static Result<> checkAddable(RecordKind kind, const FieldDeclaration& declaration,
                                 std::span<const FieldDeclaration> earlier);
    const Additions* additionsTo(RecordKind kind) const;

    /// Null for a kind without any.
    std::array<std::shared_ptr<const Additions>, listedKinds.size()> m_additions;
};

} // namespace craftwright
