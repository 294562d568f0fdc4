// Starts the real program several times at once, on one project or one folder.
#include "engine/storage/files.h"
#include "engine/storage/history.h"
#include "engine/storage/project_store.h"
#include "tests/cli/program.h"
#include "tests/robustness/fixture.h"

#include <QProcess>

#include <deque>

namespace craftwright::testing {

class WritersTest : public Suite {
    Q_OBJECT

    static constexpr int rounds = 8;

    class Crowd {
    public:
        Crowd(const ScratchFolder& folder, const QStringList& commands)
        {
            for (const QString& command : commands) {
                QProcess& program = m_programs.emplace_back();
                program.setWorkingDirectory(folder.path());
                program.start(CRAFTWRIGHT_PROGRAM, command.split(' '));
            }
        }

        bool isRunning()
        {
            return std::ranges::any_of(m_programs, [](QProcess& program) {
                return program.state() != QProcess::NotRunning && !program.waitForFinished(0);
            });
        }

        /// Waits for all of them.
        QList<int> statuses()
        {
            QList<int> statuses;
            for (QProcess& program : m_programs) {
                program.waitForFinished(120'000);
                statuses << (program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1);
            }
            return statuses;
        }

    private:
        std::deque<QProcess> m_programs;
    };

    static QStringList importsInto(const ScratchFolder& folder, const QString& project, const QString& options)
    {
        QStringList commands;
        for (const QByteArray name : {"Mat", "Hat", "Net"}) {
            folder.write(name + ".csv", "Name,Ingredients,Category\n" + name + ",2 " + name + "Reed," + name + "s\n");
            commands << "import sheet " + name + ".csv -o " + project + options;
        }
        return commands;
    }

private Q_SLOTS:
    void importsAtOnceAllLand_data()
    {
        QTest::addColumn<bool>("exists");
        QTest::addColumn<QString>("options");
        QTest::newRow("one file") << true << "";
        QTest::newRow("several files") << true << " --split";
        QTest::newRow("a new project") << false << "";
    }

    void importsAtOnceAllLand()
    {
        QFETCH(const bool, exists);
        QFETCH(const QString, options);
        for (int round = 0; round < rounds; ++round) {
            const ScratchFolder folder;
            if (exists)
                folder.writeJson("game/game.craft.json", "{'format': 1}");
            QCOMPARE(Crowd(folder, importsInto(folder, "game", options)).statuses(), (QList<int>{0, 0, 0}));
            QCOMPARE(storage::openProject(folder.path("game"))->project.all<Recipe>().size(), 3);
        }
    }

    void aReaderNeverSeesHalfOfASave()
    {
        for (int round = 0; round < rounds; ++round) {
            const ScratchFolder folder;
            folder.writeJson("game/game.craft.json", "{'format': 1, 'include': ['**/*.json']}");
            // Each brings a recipe and its two items, in different files.
            for (Crowd crowd(folder, importsInto(folder, "game", " --split")); crowd.isRunning();) {
                const auto opened = storage::openProject(folder.path("game"));
                QVERIFY2(opened, opened ? "" : opened.error().toString().c_str());
                QCOMPARE(opened->project.all<Item>().size(), 2 * opened->project.all<Recipe>().size());
            }
        }
    }

    void whateverSaysThatItWroteHasWritten()
    {
        for (int round = 0; round < rounds; ++round) {
            const ScratchFolder folder;
            copyFixture(folder);
            folder.write("Kiln.craft.json", folder.read("Kiln.craft.json").replace("\n", " "));
            const QList<int> statuses =
                Crowd(folder, {"plan . --target Pot=1 --emit-scenario One", "plan . --target Pot=2 --emit-scenario Two",
                               "fmt .", importsInto(folder, ".", "").front()})
                    .statuses();
            const Project project = storage::openProject(folder.path())->project;
            QCOMPARE(statuses[0], project.find<Scenario>("One") ? 0 : 2);
            QCOMPARE(statuses[1], project.find<Scenario>("Two") ? 0 : 2);
            QVERIFY(statuses[3] == 0 && project.find<Recipe>("Mat"));
        }
    }

    void onlyOneStartsAProject()
    {
        for (int round = 0; round < rounds; ++round) {
            const ScratchFolder folder;
            const QList<int> statuses = Crowd(folder, {"new game", "new game --example"}).statuses();
            QCOMPARE(statuses.count(0), 1);
            QCOMPARE(storage::openProject(folder.path("game"))->project.all<Item>().empty(), statuses[0] == 0);
        }
    }

    void exportsAtOnceLeaveOneWholePackage()
    {
        for (int round = 0; round < rounds; ++round) {
            const ScratchFolder folder;
            copyFixture(folder);
            const QString command = "export unreal . -o out";
            QCOMPARE(Crowd(folder, {command}).statuses(), QList<int>{0});
            QCOMPARE(Crowd(folder, {command + " --set item(Pot).stack=7", command + " --set station(Kiln).speed=7"})
                         .statuses(),
                     (QList<int>{0, 0}));
            Value manifest = *storage::readJsonFile(folder.path("out/manifest.json"));
            for (Value& entry : manifest["files"].editList()) {
                const QByteArray bytes = folder.read("out/" + QString::fromStdString(entry["path"].text()));
                QCOMPARE(storage::sha256(bytes.toStdString()), entry["sha256"].text());
            }
        }
    }

    void recordingsAtOnceAreAllKept()
    {
        const ScratchFolder folder;
        copyFixture(folder);
        QVERIFY(QDir(folder.path(".craftwright")).removeRecursively());
        QVERIFY(!Crowd(folder, QStringList(4, "simulate . --record")).statuses().contains(2));
        QCOMPARE(storage::History(folder.path("Kiln.craft.json")).runs()->size(), 4);
    }
};

CW_TEST_SUITE(WritersTest)

} // namespace craftwright::testing

#include "writers_test.moc"
