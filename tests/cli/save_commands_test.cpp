#include "tests/cli/program.h"
#include "tests/support/random_choices.h"

using namespace craftwright;
using namespace craftwright::testing;

class SaveCommandsTest : public Suite {
    Q_OBJECT

    static constexpr const char* bakery = R"({'format': 1,
        'items': [{'id': 'Flour'}, {'id': 'Bread'}],
        'recipes': [{'id': 'Bake', 'duration': 40, 'ingredients': [{'item': 'Flour', 'count': 3}], 'outputs': [{'item': 'Bread'}]}],
        'stations': [{'id': 'Oven'}],
        'scenarios': [{'id': 'Morning', 'duration': 200, 'placements': [{'id': 'oven', 'station': 'Oven'}],
            'crafters': [{'id': 'baker', 'require_known_recipes': false, 'stock': {'Flour': 14}, 'inventory': {'slots': 2}}],
            'script': [{'do': 'craft', 'who': 'baker', 'recipe': 'Bake', 'count': 3, 'station': 'oven'}]}]})";

    /// A project, and a save of it with a job under way.
    struct Release {
        ScratchFolder folder;
        QString game = folder.writeJson("g.craft.json", bakery);
        QString save = folder.path("save.json");

        ProgramRun exportSave(const QStringList& options = {"--who", "BAKER", "--time", "50"}) const
        {
            return runProgram(QStringList{"export", "save", game, "-o", save} + options);
        }
    };

private Q_SLOTS:
    void showListsWhatWasSaved()
    {
        const Release release;
        QCOMPARE(release.exportSave().status, 0);
        QCOMPARE(runProgram({"save", "show", release.save}).out,
                 "A version 3 save of baker in Morning: 2 stacks, 1 job, 0 unlocked recipes.\n\n"
                 "Inventory  Count  Cell\nFlour      5      0,0\nBread      1      1,0\n\n"
                 "Job  Recipe  Station  Rounds done  Progress  Ingredients held\n"
                 "1    Bake    oven     1 of 3       25%       6 Flour\n");
        QCOMPARE(runProgram({"save", "show", release.save, "--json"}).out,
                 release.folder.read("save.json").toStdString());
    }

    void checkTellsWhatAPatchDoes_data()
    {
        QTest::addColumn<QByteArray>("patched");
        QTest::addColumn<QString>("findings");
        QTest::addColumn<int>("status");
        const QByteArray renamed = QByteArray(bakery).replace("'Bake'", "'Roast'");
        QTest::newRow("nothing") << QByteArray(bakery) << "" << 0;
        QTest::newRow("recipe renamed") << QByteArray(renamed).replace("'duration': 40", "'former_ids': ['Bake']")
                                        << "renamed Bake;" << 0;
        QTest::newRow("recipe gone") << renamed << "job_refunded Bake;" << 1;
        QTest::newRow("item gone") << QByteArray(bakery).replace("'Bread'", "'Loaf'") << "item_lost Bread;" << 1;
        QTest::newRow("station gone") << QByteArray(bakery).replace("'oven'", "'stove'") << "station_lost oven;" << 1;
        QTest::newRow("less room") << QByteArray(bakery).replace("'slots': 2", "'slots': 1") << "item_dropped Bread;"
                                   << 1;
    }

    void checkTellsWhatAPatchDoes()
    {
        QFETCH(QByteArray, patched);
        const Release release;
        QCOMPARE(release.exportSave().status, 0);
        release.folder.writeJson("g.craft.json", patched);
        const ProgramRun run = runProgram({"save", "check", release.game, release.save, "--json"});
        Value document = run.document();
        QString findings;
        for (Value& finding : document["findings"].editList())
            findings += QString::fromStdString(finding["kind"].text() + ' ' + finding["subject"].text() + ';');
        QTEST(findings, "findings");
        QTEST(run.status, "status");
        QCOMPARE(document["unharmed"], Value(run.status == 0));
    }

    void anySaveOfTheExampleLoadsUnharmed()
    {
        const ScratchFolder folder;
        const QString example = CRAFTWRIGHT_SOURCE_DIR "/resources/example";
        const QString save = folder.path("save.json");
        QVERIFY(rc::check([&] {
            const auto number = [](int least, int most) { return QString::number(anyBetween(least, most)); };
            RC_ASSERT(runProgram({"export", "save", example, "--scenario", "TinkersAfternoon", "--who", "tinker",
                                  "--time", number(0, 1200), "--save-version", number(1, 3), "-o", save})
                          .err == "");
            RC_ASSERT(runProgram({"save", "check", example, save}).out ==
                      "The save loads with nothing lost or refunded.\n");
        }));
    }

    void whatCannotBeSavedWritesNothing()
    {
        Release release;
        CW_VERIFY_CONTAINS(release.exportSave({"--who", "oven", "--time", "1"}).err, "it has baker");
        CW_VERIFY_CONTAINS(release.exportSave({"--who", "baker", "--time", "201"}).err, "duration of 200");
        release.save = release.folder.path("slot.dat");
        CW_VERIFY_CONTAINS(release.exportSave().err, "must end in .sav or .json");
        release.save = release.game;
        const ProgramRun run = release.exportSave();
        QCOMPARE(run.status, 2);
        CW_VERIFY_CONTAINS(run.err, "is not a save");
        QCOMPARE(release.folder.files(), QStringList{"g.craft.json"});
        QVERIFY(release.folder.read("g.craft.json").contains("scenarios"));
    }

    void aDamagedSaveExitsWith2()
    {
        const Release release;
        QCOMPARE(release.exportSave().status, 0);
        release.folder.write("save.json", release.folder.read("save.json").chopped(30));
        for (const QStringList& command : {QStringList{"save", "show"}, QStringList{"save", "check", release.game}}) {
            const ProgramRun run = runProgram(command + QStringList{release.save});
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
            CW_VERIFY_CONTAINS(run.err, "the save is damaged");
        }
    }
};

CW_TEST_SUITE(SaveCommandsTest)
#include "save_commands_test.moc"
