// The steps that every command on a project shares. Each has printed its reasons by the time it fails.
#pragma once

#include "app/cli/command.h"
#include "engine/storage/project_store.h"

namespace craftwright::cli {

/// Opens PROJECT and applies each `--set`, which wins over a scenario's own `set` of the same value.
Result<storage::OpenedProject, ExitStatus> openWithOverrides(const Invocation& call,
                                                             std::string_view parameter = "PROJECT");
/// Applies `--set`.
Result<storage::OpenedProject, ExitStatus> withOverrides(const Invocation& call, storage::OpenedProject opened);
/// Fails on validation errors too.
Result<storage::OpenedProject, ExitStatus> openValid(const Invocation& call, std::string_view parameter = "PROJECT");

/// With files and lines.
Diagnostics diagnosticsOf(const storage::OpenedProject& opened);
/// Fails if the project has validation errors.
Result<Done, ExitStatus> requireValid(const Invocation& call, const storage::OpenedProject& opened);
/// Prints errors that keep a command from its result, and then what follows from them.
ExitStatus stopOn(const Invocation& call, const Diagnostics& errors, std::string_view conclusion);
/// Prints why a run had to stop.
ExitStatus stopRun(const Invocation& call, const storage::OpenedProject& opened, const Diagnostic& cause);

/// The one that `--scenario` names, else the first that is no draft.
Result<const Scenario*, ExitStatus> chooseScenario(const Invocation& call, const Project& project);
/// The records that an option names, in a list with commas or by repeating it, as the project spells them.
Result<std::vector<RecordId>> recordsNamed(const std::vector<std::string>& texts, RecordKind kind,
                                           const Project& project);

/// The one that `--who` names, as the scenario spells it.
Result<OwnerId, ExitStatus> chooseCrafter(const Invocation& call, const Scenario& scenario);

/// What `--time` says, within the scenario's duration.
Result<Seconds> chooseMoment(const Invocation& call, const Project& project, const Scenario& scenario);

} // namespace craftwright::cli
