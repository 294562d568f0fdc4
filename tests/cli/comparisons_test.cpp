#include "tests/cli/program.h"

#include <QProcess>

namespace craftwright::testing {

class ComparisonsTest : public Suite {
    Q_OBJECT

    struct Creek {
        Creek()
        {
            for (const char* name : {"old", "new"}) {
                folder.writeJson(name + QString("/g.craft.json"), R"json({'format': 1,
                    'items': [{'id': 'Gem', 'value': 1}, {'id': 'Log', 'raw': true, 'tags': ['Wood']}, {'id': 'Chip', 'value': 1, 'tags': ['Fuel']}],
                    'recipes': [{'id': 'Pan', 'duration': 1, 'outputs': [{'item': 'Gem', 'chance': 0.5}]},
                        {'id': 'Split', 'duration': 1, 'ingredients': [{'tags': ['Wood'], 'odd': 1}], 'outputs': [{'item': 'Chip', 'count': 4}]}],
                    'scenarios': [{'id': 'Day', 'duration': 50, 'runs': 30, 'crafters': [{'id': 'me', 'recipes': ['Pan']}],
                        'script': [{'do': 'craft', 'who': 'me', 'recipe': 'Pan', 'count': 40}],
                        'targets': [{'metric': 'produced(Gem)', 'min': 18}]}]})json");
            }
        }

        /// Changes the text of the new project.
        void patch(QByteArray from, QByteArray to) const
        {
            folder.write("new/g.craft.json",
                         folder.read("new/g.craft.json").replace(from.replace('\'', '"'), to.replace('\'', '"')));
        }
        /// `@` stands for the folder.
        ProgramRun run(QString line) const
        {
            return runProgram(QProcess::splitCommand(line.replace('@', folder.path() + '/')));
        }
        Value diff() const { return run("diff @old @new --json").document(); }
        QStringList codes(const char* change) const
        {
            QStringList found;
            Value diagnostics = diff()["diagnostics"];
            for (Value& each : diagnostics[change].editList())
                found << QString::fromStdString(each["code"].text() + ' ' + each["id"].text());
            return found;
        }

        ScratchFolder folder;
    };

private Q_SLOTS:
    void aDiffTellsARenameFromACut()
    {
        const Creek creek;
        creek.patch("Pan", "Sieve");
        Value renamed = creek.diff()["targets"].list().at(0);
        QCOMPARE(renamed["significant"], Value(false));
        QVERIFY(renamed["ci95"].list().at(0).number() < 0 && renamed["ci95"].list().at(1).number() > 0);
        CW_VERIFY_CONTAINS(creek.run("diff @old @new").out, "within luck; ");
        QVERIFY(renamed["runs_to_settle"].number() > 30);

        creek.patch("0.5", "0.35");
        Value cut = creek.diff()["targets"].list().at(0);
        QCOMPARE(cut["significant"], Value(true));
        QVERIFY(cut["ci95"].list().at(0).number() < -6 && cut["ci95"].list().at(1).number() > -6);
        QVERIFY(cut["runs_to_settle"].isNull());
    }

    void aDiffListsTheWarningsThatComeAndGo()
    {
        const Creek creek;
        creek.patch("['Fuel']", "['Fuel', 'Wood']");
        creek.patch(", 'odd': 1", "");
        QVERIFY(creek.codes("added").contains("gain-loop Split"));
        QCOMPARE(creek.codes("removed"), QStringList{"unknown-key Split"});
        QVERIFY(creek.diff()["diagnostics"]["added"].editList().at(0)["line"].number() > 0);
        CW_VERIFY_CONTAINS(creek.run("diff @old @new --format markdown").out, "| **added** | gain-loop |");
    }

    void aWarningThatOnlyMovesIsNoChange()
    {
        const Creek creek;
        creek.patch("'id': 'Split'", "\n\n'id': 'Chop', 'former_ids': ['Split']");
        creek.patch("'ingredients': [", "'ingredients': [{'item': 'Gem'}, ");
        QCOMPARE(creek.codes("added") + creek.codes("removed"), QStringList());
        creek.patch("{'item': 'Gem'}, ", "{'item': 'Gem', 'odd': 1}, ");
        QCOMPARE(creek.diff()["diagnostics"]["added"].editList().at(0)["field"], Value("ingredients[0].odd"));
    }

    void experimentsSayWhatIsLuck()
    {
        const Creek creek;
        const QString chance = " @new --json --vary recipe(Pan).outputs(Gem).chance";
        Value swept = creek.run("sweep --metric produced(Gem)" + chance + "=0.3:0.5:0.2").document();
        QCOMPARE(swept["points"].editList().at(0)["results"].editList().at(0)["verdict"], Value("effect"));
        QCOMPARE(swept["points"].editList().at(1)["results"].editList().at(0)["verdict"], Value("same"));

        Value influence =
            creek.run("sensitivity --metric produced(Gem)" + chance).document()["influences"].list().at(0);
        QVERIFY(influence["significant"].flag());
        // A tenth more of 40 tries at one half.
        QVERIFY(influence["ci95"].list().at(0).number() < 2 && influence["ci95"].list().at(1).number() > 2);

        Value tuned = creek.run("tune --target produced(Gem)>=28" + chance + "=0.5:1:0.1").document();
        QVERIFY(tuned["confirmation"].editList().at(0)["ci95"].list().at(0).number() > 0);
    }

    void aSweepOfSeveralTargetsHasARowForEach()
    {
        const Creek creek;
        const std::string text = creek
                                     .run("sweep @new --metric produced(Gem) --metric produced(Gem).p90 --vary "
                                          "recipe(Pan).outputs(Gem).chance=0.5:1:0.5")
                                     .out;
        QCOMPARE(std::ranges::count(text, '\n'), 5);
        CW_VERIFY_CONTAINS(text, "100%  Produced: Gem, p90      40");
    }

    void theHistoryAndTheReportCompareWithTheRecordedRuns()
    {
        const Creek creek;
        creek.run("simulate @new --record");
        creek.patch("Pan", "Sieve");
        creek.patch("['Fuel']", "['Fuel', 'Wood']");
        creek.patch("'min': 18", "'min': 1");
        QCOMPARE(creek.run("report @new -o @r.html --record").status, 0);
        for (const char* part :
             {"Since last recorded (95% interval)", "within luck", "Effect on warnings", "gain-loop"})
            CW_VERIFY_CONTAINS(creek.folder.read("r.html").toStdString(), part);
        Value change = creek.run("history @new --run 2 --json").document()["since_previous"].list().at(0);
        QCOMPARE(change["ci95"], creek.diff()["targets"].editList().at(0)["ci95"]);
    }
};

CW_TEST_SUITE(ComparisonsTest)

} // namespace craftwright::testing

#include "comparisons_test.moc"
