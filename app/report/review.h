// All that the economy report tells, worked out. It needs no display, and runs on any thread.
#pragma once

#include "app/report/appraisal.h"
#include "engine/balance/diagnostic_changes.h"
#include "engine/model/editing/diff.h"
#include "engine/simulation/pacing.h"
#include "engine/storage/history.h"

namespace craftwright::report {

struct Review : Appraisal {
    using Appraisal::Appraisal;

    /// The newest recorded run of that scenario; null if there is none.
    const storage::RecordedRun* lastRunOf(const ScenarioId& scenario) const;
    /// The scenario that tells most of the game: the one with players that makes the most kinds of item. Null if none
    /// has players.
    const simulation::SimulationResult* mainForecast() const;

    QString pictureFolder;
    QDateTime time = QDateTime::currentDateTime();
    /// One for each scenario that is no draft and could be played.
    std::vector<simulation::SimulationResult> results;
    /// For each of those; empty without players.
    std::vector<std::vector<simulation::Pace>> pacings;
    /// Sentences on scenarios that had to stop, and on a history that could not be read.
    std::vector<std::string> mishaps;
    bool hasStoppedRun = false;
    /// Oldest first, under today's ids. The last of each scenario has its metrics.
    std::vector<storage::RecordedRun> history;
    /// Since the last recorded run.
    std::vector<Difference> changes;
    balance::DiagnosticChanges diagnosticChanges;
};

using ReviewPtr = std::shared_ptr<const Review>;

/// The project must have no validation errors. Without a file it has no history.
ReviewPtr reviewOf(const Project& project, const QString& projectFile, const QString& pictureFolder,
                   const balance::Effort& effort = {});

/// Adds its results to the history.
Result<storage::RunId> record(const Review& review, const QString& projectFile);

} // namespace craftwright::report
