// Which fields a kind's grid has, and which of them are worth showing at first.
#pragma once

#include "engine/model/project.h"

namespace craftwright::editor {

/// Every field of the kind's table that people see: the name, then those that designers look at most, then the rest.
std::vector<const Field*> columnsOf(RecordKind kind);

/// The leading columns, and the others that a good share of the records fill in.
bool isWorthShowing(const Project& project, RecordKind kind, const Field& column);

} // namespace craftwright::editor
