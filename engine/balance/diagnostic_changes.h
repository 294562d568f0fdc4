// The diagnostics that a change to a project adds and removes, those of the economy checks included.
#pragma once

#include "engine/model/records/diagnostic.h"
#include "engine/model/records/project.h"

#include <stop_token>

namespace craftwright::balance {

struct DiagnosticChanges {
    Diagnostics added;
    /// Under the newer project's ids.
    Diagnostics removed;
};

/// Those of validation, and, if it finds no error, those of the economy.
Diagnostics deepDiagnosticsOf(const Project& project, const std::stop_token& stop = {});

/// Two diagnostics are the same if they have the same code, record, field and recipes, whatever they say. An entry that
/// only moves within its list keeps its diagnostics. `before` must have the ids of `after`: see withIdsOf.
DiagnosticChanges diagnosticChanges(const Project& before, Diagnostics older, const Project& after, Diagnostics newer);

} // namespace craftwright::balance
