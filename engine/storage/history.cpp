#include "engine/storage/history.h"

#include "engine/storage/database.h"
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
    "CREATE INDEX IF NOT EXISTS metrics_by_run ON metrics (run)"};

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
        std::ranges::stable_sort(records, {}, &Record::id);
        Value::List& list = content[listKey(kind)].editList();
        for (const RecordPtr& record : records)
            list.push_back(recordTable(kind).save(*record));
    }
    return toCompactJson(content);
}

/// 0 for a file without tables.
Result<std::int64_t> versionOf(Database& database, const QString& file)
{
    const Database::Rows rows = database.run("PRAGMA user_version");
    if (const std::optional<Failure>& failure = database.failure())
        return fileFailure(file,
                           "the history cannot be read: " + failure->message + ". Move it away to start a new one");
    if (rows[0][0].whole() > historyVersion)
        return fileFailure(file, "the history was written by a newer Craftwright; upgrade to use it");
    return rows[0][0].whole();
}

Result<Database::Rows> query(const QString& file, const char* statement, const Value::List& parameters = {})
{
    if (!QFileInfo::exists(file))
        return Database::Rows();
    Database database(file, Database::Access::Read);
    const Result<std::int64_t> version = versionOf(database, file);
    if (!version)
        return version.error();
    Database::Rows rows = *version == 0 ? Database::Rows() : database.run(statement, parameters);
    if (database.failure())
        return *database.failure();
    return rows;
}

} // namespace

std::string contentHashOf(const Project& project)
{
    return sha256(wholeTextOf(project));
}

History::History(QString projectFile)
    : m_projectFile(std::move(projectFile)), m_file(localFile(m_projectFile, "history.sqlite"))
{
}

Result<RunId> History::record(const Project& project, std::span<const RecordedRun> runs) const
{
    if (const Result<> ignored = writeGitIgnore(m_projectFile); !ignored)
        return ignored.error();
    Database database(m_file, Database::Access::Write);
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
        }
    }
    database.run("COMMIT");
    if (database.failure())
        return *database.failure();
    return RunId{id};
}

Result<std::vector<RecordedRun>> History::runs() const
{
    const auto rows =
        query(m_file, "SELECT id, recorded_at, scenario, runs, seed, content_hash, metric, stat, min, max, "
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
    return runs;
}

Result<std::vector<MetricSummary>> History::metricsOf(RunId run) const
{
    const auto rows = query(
        m_file, "SELECT metric, mean, sd, min, p10, p50, p90, max, never FROM metrics WHERE run = ? ORDER BY rowid",
        {static_cast<std::int64_t>(run)});
    if (!rows)
        return rows.error();
    std::vector<MetricSummary> metrics;
    for (const Value::List& row : *rows) {
        const Result<Metric> metric = parseMetric(row[0].text());
        if (!metric)
            return fileFailure(m_file, "the history is damaged: " + metric.error().message);
        metrics.push_back({*metric});
        for (std::size_t column = 1; const auto statistic : keptStatistics)
            metrics.back().*statistic = numberIn(row[column++]);
    }
    return metrics;
}

Result<Project> History::projectOf(const RecordedRun& run) const
{
    const auto rows = query(m_file, "SELECT content FROM projects WHERE content_hash = ?", {run.contentHash});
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
