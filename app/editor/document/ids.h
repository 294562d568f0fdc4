// Nobody has to think of an id: a new record has a stand-in, which gives way to one made from its name.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::editor {

inline constexpr std::string_view copyEnding = " copy";

/// "IronBar" for "Iron bar"; "NewItem" for no name.
std::string idStemFor(RecordKind kind, std::string_view name);
/// That, with a number at its end if need be: "IronBar2".
RecordId freeId(const RecordIndex& index, RecordKind kind, std::string_view name, const NameMap<bool>& reserved = {});
/// Whether `freeId` could have made it from the name.
bool isMadeFrom(const RecordId& id, RecordKind kind, std::string_view name);

} // namespace craftwright::editor
