#pragma once

#include "app/cli/command.h"
#include "engine/model/scenarios/scenario.h"

namespace craftwright::cli {

enum class TakenId { Refuse, Number };

/// Adds them to PROJECT, and returns their ids. What `--set` changed goes into each scenario's own `set`, and the rest
/// of the project stays as its files have it. With TakenId::Number, one that is there already is not added again.
Result<std::vector<RecordId>, ExitStatus> addScenarios(const Invocation& call, std::vector<Scenario> scenarios,
                                                       TakenId taken);

} // namespace craftwright::cli
