// Finds every fault of a project. The rules, the simulator and the exporters trust a project that has no errors.
#pragma once

#include "engine/model/records/diagnostic.h"
#include "engine/model/records/project.h"

#include <stop_token>

namespace craftwright::validation {

/// The project's own faults first, then each record's in the order of the project. Safe on any thread. Once `stop` is
/// requested it returns soon, with a list that is incomplete.
///
/// Diagnostics have no line, and a file only for strays at the top of an included one: see ProjectStore::locate.
Diagnostics validate(const Project& project, const std::stop_token& stop = {});

/// What is wrong with a computed field's formula, as a clause that may end in a suggestion; nothing if it is sound.
/// The project's schema must have the field.
std::optional<std::string> faultOfFormula(const Project& project, RecordKind kind, const Field& field);

} // namespace craftwright::validation
