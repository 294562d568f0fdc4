// Changes to a whole column of the studio's own, declared or not, or to a parameter. Each gives the edits for one step
// to undo, with all that names the column: records, formulas, kept charts and what-ifs.
#pragma once

#include "engine/model/editing/edit.h"

namespace craftwright {

using Edits = std::vector<Edit>;

/// Null if the key is not declared for that kind.
const DeclaredField* findDeclared(const Project& project, RecordKind kind, std::string_view key);

/// Fails if the new key is taken or cannot be one.
Result<Edits> editsToRenameColumn(const Project& project, RecordKind kind, const std::string& key,
                                  const std::string& newKey);
/// Where the field has the new choice already, the two become one.
Result<Edits> editsToRenameChoice(const Project& project, RecordKind kind, const std::string& key,
                                  const std::string& choice, const std::string& newChoice);
/// Takes its values, its declaration, and the charts and what-ifs that use it. Fails if a formula reads it.
Result<Edits> editsToRemoveColumn(const Project& project, RecordKind kind, const std::string& key);
Result<Edits> editsToRenameParameter(const Project& project, const std::string& name, const std::string& newName);

} // namespace craftwright
