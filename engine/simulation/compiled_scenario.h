// A scenario made ready to run: all that its runs share. They only read it.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/records/diagnostic.h"
#include "engine/simulation/automation.h"
#include "engine/simulation/goals/estimates.h"
#include "engine/simulation/script.h"

namespace craftwright::simulation {

class CompiledScenario {
public:
    /// Neither may have validation errors. The scenario takes the place of the project's own of that id, if there is
    /// one, and its `set` is applied.
    static Result<std::unique_ptr<CompiledScenario>, Diagnostic> make(Project project, const Scenario& scenario);
    /// The project as the scenario sees it.
    CompiledScenario(Project project, std::shared_ptr<const Scenario> written);

    /// That of a run that had to stop.
    Diagnostic diagnose(const World& world) const;

    const std::shared_ptr<const Scenario> scenario;
    Catalog catalog;
    const rules::WorldSetup setup;
    const std::vector<ScriptLine> script;
    const Automation automation;
    /// Nothing unless a crafter has goals.
    std::optional<Estimates> estimates;
};

} // namespace craftwright::simulation
