#include "tests/cli/program.h"

#include <QProcess>

using namespace craftwright;
using namespace craftwright::testing;

class BalanceCommandsTest : public Suite {
    Q_OBJECT

    struct Mill {
        Mill() { write("g.craft.json", 10); }

        void write(const QString& file, int seconds) const
        {
            folder.writeJson(file, R"({'format': 1, 'name': '<b>Mill</b>',
                'items': [{'id': 'Grain', 'raw': true, 'value': 2}, {'id': 'Flour', 'name': '<script>|', 'value': 5}],
                'recipes': [{'id': 'Grind', 'duration': )" +
                                       QByteArray::number(seconds) + R"(, 'station_tags': ['Mill'],
                    'ingredients': [{'item': 'Grain', 'count': 3}], 'outputs': [{'item': 'Flour'}]}],
                'stations': [{'id': 'Mill', 'tags': ['Mill']}],
                'scenarios': [{'id': 'Day', 'duration': 100, 'targets': [{'metric': 'produced(Flour)', 'min': 20}],
                    'placements': [{'id': 'mill', 'station': 'Mill', 'stock': {'Grain': 900}, 'automation': [{'recipe': 'Grind'}]}]}]})");
        }
        /// `@` stands for the folder.
        ProgramRun run(QString line) const
        {
            return runProgram(QProcess::splitCommand(line.replace('@', folder.path() + '/')));
        }
        std::string text(const QString& file) const { return folder.read(file).toStdString(); }

        ScratchFolder folder;
    };

private Q_SLOTS:
    void aParameterIsSetTunedAndOutlivesAnImport()
    {
        const Mill mill;
        mill.folder.write("g.craft.json",
                          mill.folder.read("g.craft.json")
                              .replace(R"("duration": 10,)", R"("formulas": {"duration": "2 * pace"},)")
                              .replace(R"("format": 1,)", R"("format": 1, "settings": {"parameters": {"pace": 5}},)"));
        QCOMPARE(mill.run("simulate @").status, 1);
        QCOMPARE(mill.run("simulate @ --set parameter(pace)=2.5").status, 0);
        QCOMPARE(mill.run("tune @ --vary parameter(pace)=1:5:0.5 --apply").status, 0);
        mill.folder.write("r.csv", "Id,Ingredients,Outputs,Time\nGrind,4 Grain,Flour,99\n");
        const ProgramRun imported = mill.run("import sheet @r.csv -o @");
        CW_VERIFY_CONTAINS(imported.out + imported.err, "formula-kept");
        CW_VERIFY_CONTAINS(mill.text("g.craft.json"), "\"duration\": 5,");
    }

    void aLoopIsProvedByOneOption()
    {
        const Mill mill;
        mill.folder.write("g.craft.json", mill.folder.read("g.craft.json").replace(R"("recipes": [)", R"("recipes": [
            {"id": "Sow", "duration": 20, "ingredients": [{"item": "Flour"}], "outputs": [{"item": "Grain", "count": 6}]},)"));
        const Value found = mill.run("validate @ --prove --json").document();
        const Value& loop = *found.find("diagnostics")->list().at(0).find("loop");
        QCOMPARE(*loop.find("scenario"), Value("Proof_Grind"));
        QCOMPARE(*loop.find("per_lap"), json("{'gains': {'Grain': 3}, 'experience': {}}"));
        QCOMPARE(*loop.find("per_minute"), json("{'gains': {'Grain': 6}, 'experience': {}}"));
        QCOMPARE(mill.run("simulate @ --scenario Proof_Grind").status, 1);
        QCOMPARE(mill.run("simulate @ --scenario Proof_Grind --set recipe(Sow).outputs(Grain).count=3").status, 0);
        const std::string once = mill.text("g.craft.json");
        QCOMPARE(mill.run("validate @ --prove").status, 0);
        QCOMPARE(mill.text("g.craft.json"), once);
    }

    void aCostIsAskedForAtAPointOfTheGame()
    {
        const Mill mill;
        mill.folder.writeJson("g.craft.json", R"({'format': 1, 'settings': {'default_books': ['Start']},
            'items': [{'id': 'Grain', 'raw': true}, {'id': 'Flour'}],
            'recipes': [{'id': 'Pound', 'ingredients': [{'item': 'Grain', 'count': 3}], 'outputs': [{'item': 'Flour'}]},
                {'id': 'Grind', 'ingredients': [{'item': 'Grain'}], 'outputs': [{'item': 'Flour'}]},
                {'id': 'Study', 'duration': 60, 'teaches': ['Milling']}],
            'books': [{'id': 'Start', 'recipes': ['Pound', 'Study']}, {'id': 'Milling', 'recipes': ['Grind']}],
            'scenarios': [{'id': 'Day', 'duration': 100, 'crafters': [{'id': 'Ann'}],
                'script': [{'do': 'craft', 'who': 'Ann', 'recipe': 'Study'}]}]})");
        const auto flour = [&](const QString& options) {
            return mill.run("cost @ --json " + options).document()["items"]["Flour"]["cost"].number();
        };
        QCOMPARE(flour(""), 1.0);
        QCOMPARE(flour("--books Start"), 3.0);
        QCOMPARE(flour("--books Milling"), 1.0);
        QCOMPARE(flour("--scenario Day --time 59"), 3.0);
        QCOMPARE(flour("--time 60"), 1.0);
        CW_VERIFY_CONTAINS(mill.run("cost @ --books Miling").err, "Milling");
        QCOMPARE(mill.run("cost @ --time 101").status, 2);
    }

    void aPlanTradesUnlessToldNotTo()
    {
        const Mill mill;
        mill.folder.writeJson("g.craft.json", R"({'format': 1, 'items': [{'id': 'Coin'}, {'id': 'Salt'}],
            'sources': [{'id': 'Hoard', 'duration': 1, 'supply': 120, 'outputs': [{'item': 'Coin'}]}],
            'vendors': [{'id': 'Pedlar', 'currency': 'Coin', 'offers': [{'item': 'Salt', 'buy': 4}]}]})");
        Value plan = mill.run("plan @ --target Salt=1 --json").document();
        QCOMPARE(plan["inputs"], json("{'Coin': 4}"));
        QCOMPARE(plan["actions"]["buy(Pedlar,Salt)"]["rate"], Value(1));
        QCOMPARE(plan["lasts"], Value(30));
        QCOMPARE(mill.run("plan @ --target Salt=1 --no-trade").status, 1);
    }

    void aPlansAdviceCanBeFollowed()
    {
        const Mill mill;
        CW_VERIFY_CONTAINS(mill.run("plan @ --target Flour=1 --exclude grind").out, "allow the recipe \"Grind\"");
        QCOMPARE(mill.run("plan @ --target Flour=1 --only Grind --minimize whole_machines").status, 0);
        QCOMPARE(*mill.run("cost @ --json").document().find("recipes"),
                 json("{'Grind': {'cost': 6, 'worth': 5, 'margin': -1}}"));
    }

    void aPlanIsPrintedAndItsScenarioKeepsOverridesToItself()
    {
        const Mill mill;
        QCOMPARE(
            mill.run("plan @ --target flour=90/min --set recipe(Grind).duration=3 --emit-scenario P --json").document(),
            json(
                R"({'status': 'optimal', 'objective': 4.5, 'inputs': {'Grain': 4.5}, 'surplus': {}, 'starters': {}, 'recipes':
                     {'Grind': {'rate': 1.5, 'station': 'Mill', 'machines': 4.5, 'whole_machines': 5, 'consumes': {'Grain': 4.5}}}})"));
        CW_VERIFY_CONTAINS(mill.text("g.craft.json"), "\"duration\": 10");
        QVERIFY(
            std::abs(
                mill.run("simulate @ --scenario P --json").document()["metrics"]["produced(Flour)"]["mean"].number() -
                5400) < 10);
        QCOMPARE(mill.run("plan @ --target Flour=1 --emit-scenario p").status, 2);
    }

    void wrongArgumentsAreNamed()
    {
        const Mill mill;
        for (const auto& [line, cause] :
             {std::pair("plan @ --target Fluor=1", "Did you mean \"Flour\""),
              {"plan @ --target Flour=1,5", "ITEM=RATE"},
              {"plan @ --target Flour=1 --prefer Oven", "no station"},
              {"cost @ --item Bread", "no item"},
              {"sweep @ --vary recipe(Grind).duration=1:2 --metric produced(Bread)", "Bread"},
              {"tune @ --vary recipe(Grind).duration --target first(Flour).p95<=3", "statistic"},
              {"report @ -o @a.docx", ".html or .pdf"},
              {"history @ --run 4", "no such run"}}) {
            const ProgramRun run = mill.run(line);
            QVERIFY2(run.status == 2, line);
            CW_VERIFY_CONTAINS(run.err, cause);
        }
    }

    void aReportOfARunThatHadToStopIsWrittenAndFails()
    {
        const Mill mill;
        mill.folder.write("g.craft.json", mill.folder.read("g.craft.json")
                                              .replace(R"("value": 5)", R"("divisible": true)")
                                              .replace(R"({"item": "Flour"})", R"({"item": "Flour", "count": 1e12})"));
        QCOMPARE(mill.run("report @ -o @r.html").status, 1);
        CW_VERIFY_CONTAINS(mill.text("r.html"), "had to stop");
    }

    void aCostComesWithItsTree()
    {
        Value flour = Mill().run("cost @ --item Flour --json").document()["items"]["Flour"];
        QCOMPARE(flour["margin"].number(), -1);
        QCOMPARE(flour["tree"].list().back(), json("{'depth': 2, 'kind': 'raw', 'id': 'Grain', 'amount': 3}"));
    }

    void tuningWritesOnlyWhenAsked()
    {
        const Mill mill;
        const QString tune = "tune @ --vary recipe(Grind).duration=1:20:0.5 --json";
        QCOMPARE(mill.run(tune).document()["changes"],
                 json("[{'path': 'recipe(Grind).duration', 'from': 10, 'to': 5}]"));
        QCOMPARE(mill.run("simulate @").status, 1);
        QCOMPARE(mill.run(tune + " --apply").status, 0);
        QCOMPARE(mill.run("simulate @").status, 0);
        QCOMPARE(mill.run(tune + " --apply --target produced(Flour)>=999").status, 1);
    }

    void aDiffTellsTheEffectAsMarkdown()
    {
        const Mill mill;
        mill.write("old/g.craft.json", 4);
        const std::string review = mill.run("diff @old @g.craft.json --format markdown").out;
        CW_VERIFY_CONTAINS(review, "1 change, and 1 target newly missed.");
        CW_VERIFY_CONTAINS(review, "| recipe(Grind).duration | changed | 4 s | 10 s |");
        CW_VERIFY_CONTAINS(review, "| 25 | **10, missed** |");
    }

    void aReportTellsWhatChangedSinceTheRecordedRunAndKeepsNamesText()
    {
        const Mill mill;
        mill.run("simulate @ --record");
        QCOMPARE(mill.run("history @ --run 1 --json")
                     .document()["runs"]
                     .editList()
                     .at(0)["metrics"]["produced(Flour)"]["mean"]
                     .number(),
                 10);
        mill.write("g.craft.json", 4);
        QCOMPARE(mill.run("report @ -o @r.html").status, 0);
        const std::string page = mill.text("r.html");
        for (const char* part :
             {"1 of 1", "+15", "had 1 change", "Worth less than their materials: &lt;script&gt;", "data:image/svg+xml"})
            CW_VERIFY_CONTAINS(page, part);
        QVERIFY(page.find("<script") == std::string::npos && page.find("<b>Mill") == std::string::npos &&
                page.find("http") == std::string::npos);
        QCOMPARE(mill.run("report @ -o @r.pdf").status, 0);
        QVERIFY(mill.text("r.pdf").starts_with("%PDF"));
    }
};

CW_TEST_SUITE(BalanceCommandsTest)
#include "balance_commands_test.moc"
