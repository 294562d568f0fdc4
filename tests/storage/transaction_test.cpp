#include "engine/storage/files.h"
#include "engine/storage/includes.h"
#include "engine/storage/local_state.h"
#include "engine/storage/project_store.h"
#include "tests/support/contains.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <filesystem>
#include <thread>

using namespace craftwright;
using namespace craftwright::storage;
using namespace craftwright::testing;

class TransactionTest : public Suite {
    Q_OBJECT

    static constexpr const char* newHead = R"({"format": 1, "name": "New", "include": ["b.json"]})";
    static constexpr const char* newItems = R"({"items": [{"id": "Oak"}]})";

    /// Leaves the folder as a crash would, just after the journal is written.
    static void interruptSave(const ScratchFolder& folder)
    {
        const QString file = folder.writeJson("g.craft.json", "{'format': 1, 'name': 'Old'}");
        QVERIFY(projectTransaction(file).stage({{"g.craft.json", newHead}, {"b.json", newItems}}));
    }

private Q_SLOTS:
    void aFileThatIsReplacedIsReadWhole()
    {
        const ScratchFolder folder;
        const QString file = folder.write("a", "short");
        const std::jthread writer([&](const std::stop_token& stop) {
            for (bool isLong = true; !stop.stop_requested(); isLong = !isLong)
                std::filesystem::rename(folder.write("b", isLong ? "much longer" : "short").toStdString(),
                                        file.toStdString());
        });
        for (int round = 0; round < 20'000; ++round) {
            const Result<std::string> read = storage::readFile(file);
            QVERIFY(read && (*read == "short" || *read == "much longer"));
        }
    }

    void theNextOpenFinishesAnInterruptedSave()
    {
        for (const bool firstWasReplaced : {false, true}) {
            const ScratchFolder folder;
            interruptSave(folder);
            if (firstWasReplaced)
                folder.write("g.craft.json", newHead);
            const auto opened = openProject(folder.path());
            QCOMPARE(opened->project.head.name, "New");
            QVERIFY(opened->project.find<Item>("Oak"));
            QCOMPARE(folder.files(), QStringList({"b.json", "g.craft.json"}));
        }
    }

    void aSaveWithoutItsJournalIsForgotten()
    {
        const ScratchFolder folder;
        interruptSave(folder);
        QVERIFY(QFile::remove(folder.path(".craftwright/saving/journal.json")));
        QCOMPARE(openProject(folder.path())->project.head.name, "Old");
        QCOMPARE(folder.files(), QStringList{"g.craft.json"});
    }

    void recoveryKeepsWhatChangedSince()
    {
        const ScratchFolder folder;
        interruptSave(folder);
        folder.writeJson("g.craft.json", "{'format': 1, 'name': 'Pulled'}");
        CW_VERIFY_CONTAINS(openProject(folder.path()).error().message, "a save was interrupted");
        QVERIFY(folder.read("g.craft.json").contains("Pulled"));
    }

    void aJournalCannotWriteOutsideItsProject()
    {
        const ScratchFolder folder;
        const QString file = folder.writeJson("game/g.craft.json", "{'format': 1}");
        QVERIFY(projectTransaction(file).stage({{"../outside.txt", "x"}}));
        CW_VERIFY_CONTAINS(openProject(file).error().message, "outside the project");
        QVERIFY(!QFile::exists(folder.path("outside.txt")));
    }

    void aFailureWhileStagingChangesNothing()
    {
        const ScratchFolder folder;
        folder.write("a", "old");
        folder.write("blocker", "a file where a folder is needed");
        const auto changes = [] { return FileChanges{{"a", "new"}, {"made", "new"}, {"blocker/b", "new"}}; };
        QVERIFY(!Transaction(folder.path(), ".staging").commit(changes));
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(folder.files(), QStringList({"a", "blocker"}));
    }

    void aSecondWriterIsKeptOutUntilTheFirstIsDone()
    {
        const ScratchFolder folder;
        const Transaction second(folder.path(), ".staging", std::chrono::milliseconds(1));
        const auto secondsChange = [] { return FileChanges{{"a", "second"}}; };
        std::string refusal;
        QVERIFY(Transaction(folder.path(), ".staging").commit([&] {
            refusal = second.commit(secondsChange).error().message;
            return FileChanges{{"a", "first"}};
        }));
        CW_VERIFY_CONTAINS(refusal, "another program is still writing here");
        QCOMPARE(folder.read("a"), "first");
        QVERIFY(second.commit(secondsChange));
        QCOMPARE(folder.read("a"), "second");
    }

    void aChangeThatRestsOnTheWholeProjectMindsEveryFile()
    {
        const ScratchFolder folder;
        folder.write("g.craft.json", newHead);
        folder.write("b.json", newItems);
        auto opened = openProject(folder.path());
        opened->project.head.name = "Mine";
        folder.write("b.json", "{}");
        auto& [project, store] = *opened;
        const Failure refusal = store.save(project, Rewrite::ChangedContent, OutsideChanges::RefuseAny).error();
        QVERIFY(refusal.reason == changedOutsideReason && refusal.file.ends_with("b.json"));
        QCOMPARE(folder.read("g.craft.json"), newHead);
        QVERIFY(store.save(project, Rewrite::ChangedContent, OutsideChanges::Refuse));
    }

    void aFileThatANewIncludeTakesInIsNoOutsideChange()
    {
        const ScratchFolder folder;
        folder.writeJson("g.craft.json", "{'format': 1}");
        folder.write("b.json", newItems);
        auto opened = openProject(folder.path());
        opened->project.head.include = {"b.json"};
        QVERIFY(opened->store.save(opened->project, Rewrite::ChangedContent, OutsideChanges::RefuseAny));
        QCOMPARE(opened->store.changedOutside(), QStringList{folder.path("b.json")});
    }

    void globsAgreeOnDiskAndOnPaper()
    {
        const ScratchFolder folder;
        for (const char* name :
             {"a.json", "B.JSON", ".hidden.json", "d/c.json", "d/e/f.json", "d/[x].json", ".git/g.json"})
            folder.write(name, "{}");
        const QMap<QString, QStringList> expected{{"*.json", {"B.JSON", "a.json"}},
                                                  {"d\\?.json", {"d/c.json"}},
                                                  {"d/[x].json", {"d/[x].json"}},
                                                  {"./d/**", {"d/[x].json", "d/c.json", "d/e/f.json"}},
                                                  {"**/?.json", {"B.JSON", "a.json", "d/c.json", "d/e/f.json"}}};
        for (const QString& glob : expected.keys()) {
            QCOMPARE(expandInclude(folder.path(), glob.toStdString()), expected[glob]);
            for (const QString& file : folder.files())
                QCOMPARE(includeMatches(glob.toStdString(), file.toStdString()), expected[glob].contains(file));
        }
    }
};

CW_TEST_SUITE(TransactionTest)
#include "transaction_test.moc"
