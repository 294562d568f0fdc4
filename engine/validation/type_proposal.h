// What type a column of loose values seems to have, and its values once it has one.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::validation {

/// The type and choices that most of the values under a key of `extra` fit. A few that do not, such as "1O" among
/// numbers or "Comon" among rarities, are left for the validator to report.
DeclaredField proposeField(const Project& project, RecordKind kind, const std::string& key);

/// The different texts under the key, in order of first use, without those that look like slips for another.
std::vector<std::string> proposeChoices(const Project& project, RecordKind kind, const std::string& key);

/// The same value as the field holds it: 12 for "12", true for "yes", an id for a name. Nothing if there is none.
std::optional<Value> convertedTo(const DeclaredField& field, const Value& value, const NameMap<std::string>& idsByName);
/// For `convertedTo`: the ids of the records that the field may refer to, by id and by a name that only one has.
NameMap<std::string> idsByNameFor(const Project& project, FieldType type);

} // namespace craftwright::validation
