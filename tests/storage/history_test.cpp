#include "engine/model/editing/diff.h"
#include "engine/storage/database.h"
#include "engine/storage/files.h"
#include "engine/storage/history.h"
#include "tests/support/contains.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/situation.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class HistoryTest : public Suite {
    Q_OBJECT

    const storage::RecordedRun m_run{
        ScenarioId("Robert'; DROP TABLE runs;--"),
        {20},
        {9'007'199'254'740'993},
        {{{.metric = MetricText("first(Axe)"), .stat = Statistic::P90, .max = 0.1}, {}, false}},
        {{.metric = {MetricKind::Produced, {"Äxe"}}, .mean = 2.5, .p90 = 4, .byRun = {0.1, {}, 4}}},
        true};

private Q_SLOTS:
    void aRunComesBackWithItsData()
    {
        const ScratchFolder folder;
        const storage::History history(folder.path("g.craft.json"));
        QVERIFY(history.runs()->empty() && !QFile::exists(folder.path(".craftwright")));
        const Project project = projectFor({});
        QCOMPARE(*history.record(project, std::array{m_run, m_run}), storage::RunId{2});
        const storage::RecordedRun read = history.runs()->back();
        QVERIFY(read.scenario == m_run.scenario && read.seed == m_run.seed && read.targets == m_run.targets);
        QVERIFY(*history.metricsOf(read.id) == m_run.metrics && read.isLuckFree);
        QCOMPARE(read.contentHash, storage::contentHashOf(project));
        QVERIFY(differences(*history.projectOf(read), project).empty());
        QVERIFY(QFile::exists(folder.path(".craftwright/.gitignore")));
    }

    void theHashFollowsContentAndNotOrder()
    {
        QCOMPARE(storage::contentHashOf(projectFor({.items = "{'id': 'Nail'}"})),
                 storage::contentHashOf(projectFor({})));
        QVERIFY(storage::contentHashOf(projectFor({.station = "'speed': 2"})) !=
                storage::contentHashOf(projectFor({})));
    }

    void aLockedHistoryAsksForPatienceAndNoMore()
    {
        const ScratchFolder folder;
        const storage::History history(folder.path("g.craft.json"), std::chrono::milliseconds(1));
        QVERIFY(history.record(projectFor({}), std::array{m_run}));
        storage::Database other(folder.path(".craftwright/history.sqlite"), storage::Database::Access::Write);
        other.run("BEGIN EXCLUSIVE");
        const std::string advice = "another program is using the history; try again when it has finished";
        QCOMPARE(std::string(history.runs().error().message), advice);
        QCOMPARE(std::string(history.record(projectFor({}), std::array{m_run}).error().message), advice);
        other.run("COMMIT");
        QCOMPARE(history.runs()->size(), 1);
    }

    void aNewerOrDamagedHistoryIsRefusedAndLeftAlone()
    {
        const ScratchFolder folder;
        const storage::History history(folder.path("g.craft.json"));
        const QString file = folder.path(".craftwright/history.sqlite");
        QVERIFY(history.record(projectFor({}), std::array{m_run}));
        storage::Database(file, storage::Database::Access::Write).run("PRAGMA user_version = 2");
        for (const char* cause : {"newer Craftwright", "Move it away"}) {
            const std::string bytes = *storage::readFile(file);
            CW_VERIFY_CONTAINS(std::string(history.runs().error().message), cause);
            CW_VERIFY_CONTAINS(std::string(history.record(projectFor({}), std::array{m_run}).error().message), cause);
            QVERIFY(*storage::readFile(file) == bytes);
            QVERIFY(storage::writeFile(file, std::string(4096, 'x')));
        }
    }
};

CW_TEST_SUITE(HistoryTest)

} // namespace craftwright::testing

#include "history_test.moc"
