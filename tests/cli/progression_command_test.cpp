// The progression as a command, and pictures and kept charts in the report.
#include "tests/cli/program.h"
#include "tests/support/contains.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class ProgressionCommandTest : public Suite {
    Q_OBJECT

    static QString writeGame(const ScratchFolder& folder)
    {
        folder.write("ore.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='1'/></svg>");
        return folder.writeJson("Mine.craft.json", R"({'format': 1, 'name': 'Mine',
            'settings': {'charts': [{'name': 'Worth <i>it</i>', 'of': 'item', 'x': 'cost', 'y': 'value'}]},
            'items': [{'id': 'Ore', 'gather': {'seconds': 4}, 'value': 1, 'picture': 'ore.svg'},
                      {'id': 'Bar', 'name': '<b>Bar</b>', 'value': 2}, {'id': 'Nail', 'picture': 'gone.png'}, {'id': 'Myth'}],
            'recipes': [{'id': 'Bar', 'duration': 2, 'ingredients': [{'item': 'Ore', 'count': 2}], 'outputs': [{'item': 'Bar'}]},
                        {'id': 'Nail', 'duration': 1, 'ingredients': [{'item': 'Bar'}], 'outputs': [{'item': 'Nail'}]}],
            'scenarios': [{'id': 'Day', 'duration': 99, 'crafters': [{'id': 'p', 'new_player': true, 'goals': [{'item': 'Nail'}]}]}]})");
    }

private Q_SLOTS:
    void theProgressionHasStepsNeedsAndTimes()
    {
        const ScratchFolder folder;
        const QString game = writeGame(folder);
        Value items = runProgram({"progression", game, "--scenario", "Day", "--json"}).document()["items"];
        QVERIFY(!items.find("Myth"));
        QCOMPARE(items["Nail"], json("{'step': 2, 'needs': [{'kind': 'item', 'id': 'Bar'}], 'way': {'kind': 'craft', "
                                     "'id': 'Nail'}, 'seconds': 11}"));
        QCOMPARE(runProgram({"progression", game, "--to", "bar", "--json"}).document()["items"].map().size(), 2U);
        CW_VERIFY_CONTAINS(runProgram({"progression", game, "--to", "Myth"}).err, "players can never get Myth");
        CW_VERIFY_CONTAINS(runProgram({"progression", game, "-o", folder.path("a.gif")}).err, ".svg or .png");
    }

    void theTechTreeIsDrawnInEveryGrouping()
    {
        const ScratchFolder folder;
        for (const char* grouping : {"none", "book", "station", "tier"}) {
            for (const char* file : {"tree.svg", "tree.png"})
                QCOMPARE(
                    runProgram({"progression", writeGame(folder), "--group", grouping, "-o", folder.path(file)}).status,
                    0);
            CW_VERIFY_CONTAINS(folder.read("tree.svg").toStdString(), "&lt;b&gt;Bar");
            QVERIFY(folder.read("tree.png").startsWith("\x89PNG"));
        }
    }

    void theReportHasTheProgressionAndKeptCharts()
    {
        const ScratchFolder folder;
        QCOMPARE(runProgram({"report", writeGame(folder), "-o", folder.path("r.html")}).status, 0);
        const QByteArray page = folder.read("r.html");
        QVERIFY(page.indexOf(">Progression</h2>") > 0);
        QVERIFY(page.indexOf(">Progression</h2>") < page.indexOf(">Your charts</h2>"));
        QVERIFY(page.contains("Worth &lt;i&gt;it") && !page.contains("<b>Bar"));
        QVERIFY(!page.contains("ore.svg"));
    }

    void aMissingPictureIsAWarning()
    {
        const ScratchFolder folder;
        const ProgramRun run = runProgram({"validate", writeGame(folder)});
        QCOMPARE(run.status, 0);
        QVERIFY(QString::fromStdString(run.out + run.err).count("missing-picture") == 1);
        CW_VERIFY_CONTAINS(run.out + run.err, "gone.png");
    }
};

CW_TEST_SUITE(ProgressionCommandTest)

} // namespace craftwright::testing

#include "progression_command_test.moc"
