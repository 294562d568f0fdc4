// What a change to a project does to its diagnostics, costs and targets.
#pragma once

#include "engine/balance/diagnostic_changes.h"
#include "engine/balance/effort.h"
#include "engine/model/base/result.h"
#include "engine/model/records/project.h"
#include "engine/simulation/comparison.h"

namespace craftwright::balance {

struct CostChange {
    /// For one unit.
    struct Figures {
        double cost = 0;
        std::optional<double> margin;
        Seconds time;
    };

    ItemId item;
    /// Nothing if it cannot be made.
    std::optional<Figures> before;
    std::optional<Figures> after;
};

struct TargetChange {
    ScenarioId scenario;
    /// Nothing if the old project had no such target.
    std::optional<TargetOutcome> before;
    TargetOutcome after;
    /// Unknown without `before`.
    simulation::Comparison comparison;
};

struct Effects {
    /// Of the items that both have, the greatest relative change first.
    std::vector<CostChange> costs;
    /// Those whose value or verdict differs.
    std::vector<TargetChange> targets;
    /// Sentences on what could not be compared.
    std::vector<std::string> caveats;
    DiagnosticChanges diagnostics;
};

/// One for each target of the later result, whether or not it differs.
std::vector<TargetChange> targetChanges(const simulation::SimulationResult& before,
                                        const simulation::SimulationResult& after);

/// Neither may have validation errors. Each scenario with targets is played in both, on the newer one's seed and runs.
Effects effectsOf(const Project& before, const Project& after, const Effort& effort = {});

} // namespace craftwright::balance
