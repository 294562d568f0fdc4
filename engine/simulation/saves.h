// Saves made in a scenario, and what loading one under today's data would do. The project must have no validation
// errors.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/records/diagnostic.h"
#include "engine/model/records/project.h"
#include "engine/rules/saves/save_data.h"

namespace craftwright::simulation {

/// The crafter's save in run 0, after everything that happens at `time`. The scenario must have that crafter. Fails if
/// the run had to stop before.
Result<rules::SaveData, Diagnostic> saveAt(const Project& project, const Scenario& scenario, const OwnerId& crafter,
                                           Seconds time);

/// Loads an undamaged save at the start of the scenario and crafter that it names. If the project has no such scenario
/// or crafter, it is loaded by a crafter with unlimited room, among the stations of all scenarios.
Result<std::vector<rules::LoadFinding>, Diagnostic> checkSave(const Project& project, const rules::SaveData& save);

/// Those that any crafter knows at that moment of the scenario's first run, but for the default ones.
Result<std::vector<BookId>, Diagnostic> booksKnownAt(const Project& project, const Scenario& scenario, Seconds time);

} // namespace craftwright::simulation
