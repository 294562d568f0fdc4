#include "engine/storage/history.h"

#include "engine/storage/files.h"
#include "engine/storage/json.h"
#include "engine/storage/local_state.h"
#include "engine/storage/project_text.h"

#include <QFileInfo>

#include <map>

namespace craftwright::storage {
namespace {

constexpr std::array historyTables{
    "CREATE TABLE IF NOT EXISTS projects (content_hash TEXT PRIMARY KEY, content TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, recorded_at TEXT NOT NULL, scenario TEXT NOT NULL, "
    "runs INTEGER NOT NULL, seed INTEGER NOT NULL, content_hash TEXT NOT NULL REFERENCES projects)",
    "CREATE TABLE IF NOT EXISTS targets (run INTEGER NOT NULL REFERENCES runs, metric TEXT NOT NULL, "
    "stat TEXT NOT NULL, min REAL, max REAL, value REAL, met INTEGER NOT NULL)",
    "CREATE TABLE IF NOT EXISTS metrics (run INTEGER NOT NULL REFERENCES runs, metric TEXT NOT NULL, mean REAL, "
    "sd REAL, min REAL, p10 REAL, p50 REAL, p90 REAL, max REAL, never REAL)",
    "CREATE INDEX IF NOT EXISTS metrics_by_run ON metrics (run)",
    // The first release lacks these, and passes over them; so the version stays.
    "CREATE TABLE IF NOT EXISTS luck_free_runs (run INTEGER PRIMARY KEY REFERENCES runs)",
    "CREATE TABLE IF NOT EXISTS samples (run INTEGER NOT NULL REFERENCES runs, metric TEXT NOT NULL, "
    "by_run TEXT NOT NULL, PRIMARY KEY (run, metric))"};

/// In the order of the table's columns.
constexpr std::array keptStatistics{&MetricSummary::mean, &MetricSummary::sd,   &MetricSummary::min,
                                    &MetricSummary::p10,  &MetricSummary::p50,  &MetricSummary::p90,
                                    &MetricSummary::max,  &MetricSummary::never};

Value cellFor(std::optional<double> number)
{
    return number ? Value(*number) : Value();
}

std::optional<double> numberIn(const Value& cell)
{
    return cell.isNumber() ? std::optional(cell.number()) : std::nullopt;
}

std::string wholeTextOf(const Project& project)
{
    Value content = toValue(project.head);
    content.erase("include");
    for (const RecordKind kind : listedKinds) {
        std::vector<RecordPtr> records = project.records(kind);
        if (isLaterKind(kind) && records.empty())
            continue;
        std::ranges::stable_sort(records, {}, &Record::id);
        Value::List& list = content[listKey(kind)].editList();
        for (const RecordPtr& record : records)
            list.push_back(recordTable(kind).save(*record));
    }
    return toCompactJson(content);
}

/// A JSON list, with null for a run without a value.
std::string textOfRuns(std::span<const std::optional<double>> byRun)
{
    Value::List values;
    std::ranges::transform(byRun, std::back_inserter(values), cellFor);
    return toCompactJson(values);
}

/// With the advice that suits it: only a damaged file is worth giving up.
Failure explained(Failure failure)
{
    if (failure.reason == lockedReason)
        failure.message = "another program is using the history; try again when it has finished";
    else if (failure.reason == damagedReason)
        failure.message = "the history cannot be read: " + failure.message + ". Move it away to start a new one";
    else
        failure.message = "the history cannot be used: " + failure.message;
    return failure;
}

/// 0 for a file without tables.
Result<std::int64_t> versionOf(Database& database, const QString& file)
{
    const Database::Rows rows = database.run("PRAGMA user_version");
    if (const std::optional<Failure>& failure = database.failure())
        return explained(*failure);
    if (rows[0][0].whole() > historyVersion)
        return fileFailure(file, "the history was written by a newer Craftwright; upgrade to use it");
    return rows[0][0].whole();
}

} // namespace

Result<Database::Rows> History::query(const char* statement, const Value::List& parameters) const
{
    if (!QFileInfo::exists(m_file))
        return Database::Rows();
    Database database(m_file, Database::Access::Read, m_patience);
    const Result<std::int64_t> version = versionOf(database, m_file);
    if (!version)
        return version.error();
    Database::Rows rows = *version == 0 ? Database::Rows() : database.run(statement, parameters);
    if (database.failure())
        return explained(*database.failure());
    return rows;
}

Result<Database::Rows> History::queryIfThere(const char* table, const char* statement,
                                             const Value::List& parameters) const
{
    auto found = query("SELECT 1 FROM sqlite_master WHERE name = ?", {table});
    return !found || found->empty() ? found : query(statement, parameters);
}

std::string contentHashOf(const Project& project)
{
    return sha256(wholeTextOf(project));
}

History::History(QString projectFile, std::chrono::milliseconds patience)
    : m_projectFile(std::move(projectFile)), m_file(localFile(m_projectFile, "history.sqlite")), m_patience(patience)
{
}

Result<RunId> History::record(const Project& project, std::span<const RecordedRun> runs) const
{
    if (const Result<> ignored = writeGitIgnore(m_projectFile); !ignored)
        return ignored.error();
    Database database(m_file, Database::Access::Write, m_patience);
    database.run("BEGIN IMMEDIATE");
    if (const Result<std::int64_t> version = versionOf(database, m_file); !version)
        return version.error();
    for (const char* table : historyTables)
        database.run(table);
    database.run(("PRAGMA user_version = " + std::to_string(historyVersion)).c_str());

    const std::string content = wholeTextOf(project);
    const std::string hash = sha256(content);
    const std::string now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    database.run("INSERT OR IGNORE INTO projects VALUES (?, ?)", {hash, content});
    std::int64_t id = 0;
    for (const RecordedRun& run : runs) {
        for (const Value::List& row : database.run("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
                                                   {now, run.scenario.text(), run.runs.value, run.seed.value, hash}))
            id = row[0].whole();
        for (const auto& [target, value, met] : run.targets) {
            database.run("INSERT INTO targets VALUES (?, ?, ?, ?, ?, ?, ?)",
                         {id, target.metric.text(), statisticKey(target.stat), cellFor(target.min), cellFor(target.max),
                          cellFor(value), met});
        }
        for (const MetricSummary& summary : run.metrics) {
            Value::List row{id, summary.metric.toString()};
            for (const auto statistic : keptStatistics)
                row.push_back(cellFor(summary.*statistic));
            database.run("INSERT INTO metrics VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row);
            if (!summary.byRun.empty())
                database.run("INSERT OR IGNORE INTO samples VALUES (?, ?, ?)", {id, row[1], textOfRuns(summary.byRun)});
        }
        if (run.isLuckFree)
            database.run("INSERT INTO luck_free_runs VALUES (?)", {id});
    }
    database.run("COMMIT");
    if (database.failure())
        return explained(*database.failure());
    return RunId{id};
}

Result<std::vector<RecordedRun>> History::runs() const
{
    const auto rows = query("SELECT id, recorded_at, scenario, runs, seed, content_hash, metric, stat, min, max, "
                            "value, met FROM runs LEFT JOIN targets ON run = id ORDER BY id, targets.rowid");
    if (!rows)
        return rows.error();
    std::vector<RecordedRun> runs;
    for (const Value::List& row : *rows) {
        if (runs.empty() || runs.back().id != RunId{row[0].whole()}) {
            runs.push_back({.scenario = ScenarioId(row[2].text()),
                            .runs = {row[3].whole()},
                            .seed = {row[4].whole()},
                            .id = RunId{row[0].whole()},
                            .time = QDateTime::fromString(QString::fromStdString(row[1].text()), Qt::ISODate),
                            .contentHash = row[5].text()});
        }
        if (!parseMetric(row[6].text()))
            continue;
        auto target = fromValue<Target>(Value::Map{{"metric", row[6]}, {"stat", row[7]}});
        target.min = numberIn(row[8]);
        target.max = numberIn(row[9]);
        runs.back().targets.push_back({target, numberIn(row[10]), row[11].whole() != 0});
    }
    const auto luckFree = queryIfThere("luck_free_runs", "SELECT run FROM luck_free_runs");
    if (!luckFree)
        return luckFree.error();
    for (const Value::List& row : *luckFree) {
        for (RecordedRun& run : std::ranges::equal_range(runs, RunId{row[0].whole()}, {}, &RecordedRun::id))
            run.isLuckFree = true;
    }
    return runs;
}

Result<std::vector<MetricSummary>> History::metricsOf(RunId run) const
{
    const auto rows =
        query("SELECT metric, mean, sd, min, p10, p50, p90, max, never FROM metrics WHERE run = ? ORDER BY rowid",
              {static_cast<std::int64_t>(run)});
    if (!rows)
        return rows.error();
    const auto samples =
        queryIfThere("samples", "SELECT metric, by_run FROM samples WHERE run = ?", {static_cast<std::int64_t>(run)});
    if (!samples)
        return samples.error();
    std::map<std::string, Value> byRun;
    for (const Value::List& row : *samples) {
        if (Result<Value> values = parseJson(row[1].text()))
            byRun[row[0].text()] = std::move(*values);
    }
    std::vector<MetricSummary> metrics;
    for (const Value::List& row : *rows) {
        const Result<Metric> metric = parseMetric(row[0].text());
        if (!metric)
            return fileFailure(m_file, "the history is damaged: " + metric.error().message);
        metrics.push_back({*metric});
        for (std::size_t column = 1; const auto statistic : keptStatistics)
            metrics.back().*statistic = numberIn(row[column++]);
        std::ranges::transform(byRun[row[0].text()].list(), std::back_inserter(metrics.back().byRun), numberIn);
    }
    return metrics;
}

Result<Project> History::projectOf(const RecordedRun& run) const
{
    const auto rows = query("SELECT content FROM projects WHERE content_hash = ?", {run.contentHash});
    if (!rows)
        return rows.error();
    const Result<Value> content = rows->empty() ? Failure() : parseJson(rows->front()[0].text());
    if (!content)
        return fileFailure(m_file, "the history is damaged: the data of a run is missing");
    Project project;
    addFileContent(project, {}, *content);
    return project;
}

} // namespace craftwright::storage
