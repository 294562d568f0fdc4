// Recorded runs, in an SQLite file beside the project. Each keeps the data that it was played on, so that what changed
// since can be told.
#pragma once

#include "engine/model/records/project.h"
#include "engine/model/scenarios/outcomes.h"
#include "engine/storage/database.h"

#include <QDateTime>

namespace craftwright::storage {

/// The layout that this release writes, and the highest that it reads.
inline constexpr std::int64_t historyVersion = 1;

/// From 1, in the order of recording.
enum class RunId : std::int64_t {};

struct RecordedRun {
    ScenarioId scenario;
    Count runs;
    Seed seed;
    std::vector<TargetOutcome> targets;
    /// Kept without `ci95` and `times`; the first release kept no `byRun` either. Empty in what History::runs returns:
    /// see History::metricsOf.
    std::vector<MetricSummary> metrics;
    /// No run rolled any dice. False where that was not recorded.
    bool isLuckFree = false;
    // Recording fills these in.
    RunId id{};
    QDateTime time;
    std::string contentHash;
};

/// SHA-256 of all that the project holds, however it is spread over files.
std::string contentHashOf(const Project& project);

class History {
public:
    /// `patience` is how long to wait for another program that is using it.
    explicit History(QString projectFile, std::chrono::milliseconds patience = Database::usualPatience);

    /// All of them or none. Returns the id of the last.
    Result<RunId> record(const Project& project, std::span<const RecordedRun> runs) const;

    /// Oldest first; none if nothing was ever recorded.
    Result<std::vector<RecordedRun>> runs() const;
    Result<std::vector<MetricSummary>> metricsOf(RunId run) const;
    /// The project as it was in that run, as one file.
    Result<Project> projectOf(const RecordedRun& run) const;

private:
    Result<Database::Rows> query(const char* statement, const Value::List& parameters = {}) const;
    /// No rows if the file lacks that table.
    Result<Database::Rows> queryIfThere(const char* table, const char* statement,
                                        const Value::List& parameters = {}) const;

    QString m_projectFile;
    QString m_file;
    std::chrono::milliseconds m_patience;
};

} // namespace craftwright::storage
