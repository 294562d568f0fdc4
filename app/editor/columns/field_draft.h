// A field as a dialog describes it, and the edits that make it so.
#pragma once

#include "engine/model/editing/column_edits.h"

namespace craftwright::editor {

/// "attack_speed" for "Attack speed". A name that can be a key as it is stays so.
std::string keyForName(std::string_view name);

/// The declaration that an undeclared column would get unasked: its proposed type, under a key that is free.
DeclaredField proposalFor(const Project& project, RecordKind kind, const std::string& key);

/// The built-in field that an undeclared column is called like, if all its values fit and no record fills both; or
/// null.
const Field* builtInFor(const Project& project, RecordKind kind, const std::string& key);
Edits editsToMoveInto(const Field& builtIn, const Project& project, RecordKind kind, const std::string& key);

struct FieldPlan {
    Edits edits;
    /// Those that the field cannot hold, and that will show as problems: `Bow: "1O"`.
    std::vector<std::string> misfits;
    /// Stored values that go, since the field is computed.
    std::size_t dropped = 0;
};

/// Declares a field, in the place of the column with `oldKey` if that is not empty: renames it, and gives its values
/// the field's type where they have an equal in it. Fails if the declaration is faulty.
Result<FieldPlan> planField(const Project& project, const std::string& oldKey, DeclaredField field);

} // namespace craftwright::editor
