#pragma once

#include "engine/model/records/project.h"
#include "engine/simulation/results.h"

namespace craftwright::editor {

/// A result, with the snapshot of the project that it came from.
struct FinishedRun {
    simulation::SimulationResult result;
    RecordIndex snapshot;
};

using RunPtr = std::shared_ptr<const FinishedRun>;

} // namespace craftwright::editor
