// A designer's week, from a studio's sheets to the producer's report.
#include "app/editor/areas/area_map.h"
#include "engine/simulation/saves.h"
#include "exporters/save_file.h"
#include "tests/editor/user.h"
#include "tests/support/scratch_folder.h"

namespace craftwright::testing {

class WeekTest : public Suite {
    Q_OBJECT

    static Project camp()
    {
        return projectOf(R"({'name': 'Camp', 'settings': {'default_books': ['Basics']},
            'items': [{'id': 'Hide', 'raw': true, 'value': 2}, {'id': 'Waterskin', 'value': 9},
                      {'id': 'IronBar', 'name': 'Iron bar', 'raw': true}, {'id': 'Ingot2', 'name': 'Steel bar', 'raw': true},
                      {'id': 'IronAxe', 'name': 'Iron axe', 'value': 10, 'tags': ['Tool.Iron'], 'description': 'For a harsh environment'},
                      {'id': 'IronHoe', 'name': 'Iron hoe'}, {'id': 'IronPick', 'name': 'Iron pick'},
                      {'id': 'IronSaw', 'name': 'Iron saw'}, {'id': 'IronSpade', 'name': 'Iron spade'}],
            'recipes': [{'id': 'Waterskin', 'duration': 60, 'ingredients': [{'item': 'Hide', 'count': 2}], 'outputs': [{'item': 'Waterskin'}]},
                {'id': 'IronAxe', 'duration': 8, 'ingredients': [{'item': 'IronBar', 'count': 3}], 'outputs': [{'item': 'IronAxe'}]},
                {'id': 'IronHoe', 'duration': 6, 'ingredients': [{'item': 'IronBar'}], 'outputs': [{'item': 'IronHoe'}]},
                {'id': 'IronPick', 'duration': 6, 'ingredients': [{'item': 'IronBar'}], 'outputs': [{'item': 'IronPick'}]},
                {'id': 'IronSaw', 'duration': 6, 'ingredients': [{'item': 'IronBar'}], 'outputs': [{'item': 'IronSaw'}]},
                {'id': 'IronSpade', 'duration': 6, 'ingredients': [{'item': 'IronBar'}], 'outputs': [{'item': 'IronSpade'}]}],
            'books': [{'id': 'Basics', 'recipes': ['IronAxe', 'IronHoe', 'IronPick', 'IronSaw', 'IronSpade', 'Waterskin']}],
            'scenarios': [{'id': 'Outing', 'duration': 600, 'crafters': [{'id': 'ana', 'stock': {'Hide': 3}}]}]})");
    }

private Q_SLOTS:
    void sheetsAreImportedMendedAndPutInBooks()
    {
        const ScratchFolder folder;
        User user;
        for (const QString& sheet :
             {folder.write("items.csv", "Name,Stack\nHide,20\nWaterskin,1\nCord,50\n"),
              folder.write("recipes.csv",
                           "Recipe,Ingredients,Time\nWaterskin,\"2 Hide, Cord\",60\nCord,2 any Fibre,5\n")}) {
            user.expectFileDialog(sheet);
            user.expectDialog([&] {
                user.awaitImportPlan();
                user.click("Import");
            });
            user.choose("File", {"Import", "Spreadsheet"});
        }
        user.clickProblem("no item has the tag");
        QCOMPARE(user.focusedField(), "ingredients[0].tags");
        user.click("Items");
        user.clickRow("Items", "Hide");
        user.fillField("tags", "Fibre");
        user.click("Recipes");
        user.press(QKeySequence::SelectAll);
        user.expectDialog([&] { user.fillIn("New book", "Leatherwork"); });
        user.choose("Edit", {"Put in book", "New book"});
        QCOMPARE(user.saved<Book>("Leatherwork", "recipes"), json("['Cord', 'Waterskin']"));
        QVERIFY(user.document().checks().problems().empty());
    }

    void aTierOfFiveToolsIsTiedToAParameter()
    {
        User user(camp());
        user.clickRow("Recipes", "Iron axe");
        for (int more = 0; more < 4; ++more)
            user.press(QKeySequence("Shift+Down"));
        user.expectDialog([&] {
            user.type("Steel");
            user.find<QLineEdit>("Multiply by").setFocus();
            user.type("tier_growth");
            QVERIFY(user.sees("10 records will be added"));
            user.click("Add the tier");
        });
        user.choose("Edit", {"Duplicate as a new tier"});
        QCOMPARE(user.saved<Recipe>("SteelAxe", "ingredients"), json("[{'item': 'Ingot2', 'count': 3}]"));
        QCOMPARE(user.saved<Item>("SteelAxe", "tags"), json("['Tool.Steel']"));
        QCOMPARE(user.saved<Item>("SteelAxe", "description"), Value("For a harsh environment"));
        QCOMPARE(user.saved<Book>("Basics", "recipes").list().size(), 11U);
        QVERIFY(user.document().checks().problems().empty());
        user.click("Settings");
        user.fillField("settings.parameters.tier_growth", "2");
        QCOMPARE(user.saved<Recipe>("SteelAxe", "duration"), Value(16));
        QCOMPARE(user.saved<Item>("SteelAxe", "value"), Value(20));
        user.press(QKeySequence::Undo);
        QCOMPARE(user.saved<Recipe>("SteelSpade", "duration"), Value(9));
    }

    void aRecipeNeedsASafeZoneOnTheBench()
    {
        User user(camp());
        user.click("Areas");
        auto& map = user.find<editor::AreaMap>();
        const auto at = [&](double x, double y) { return map.camera().toScreen({x, y}).toPoint(); };
        user.click("Box");
        user.drag(map, at(500, 500), at(2000, 1500));
        user.type("Safe zone");
        user.press(Qt::Key_Return);
        user.fillField("tags", "Area.Safe");
        user.click("Recipes");
        user.clickRow("Recipes", "Waterskin");
        user.choose("Add condition", {"In area"});
        user.fillField("conditions[0].tag", "Area.Safe");
        user.click("Playtest");
        user.pick("Scenario", "Outing");
        user.clickRow("Crafting menu", "Waterskin");
        QVERIFY(!user.find<QPushButton>("Craft").isEnabled());
        user.click("Go to Safe zone");
        user.click("Craft");
        QCOMPARE(user.find<QLabel>("Have and need: Hide").text(), "1 / 2");
    }

    void theTimeToAWaterskinIsTunedToATarget()
    {
        User user(camp());
        user.click("Items");
        user.clickRow("Items", "Waterskin");
        user.expectDialog([&] { user.fillIn("How long does gathering take?", "30"); });
        user.choose("Edit", {"Time a new player"});
        user.awaitSimulation();
        QVERIFY(user.sees("Time to Waterskin") && user.sees("2 min"));
        user.click("Add target");
        user.fillField("targets[0].max", "1.5 min");
        user.click("Balance");
        user.openTab("Sensitivity");
        user.study("Rank values");
        user.clickRow("Influences", "Waterskin › Duration");
        user.click("Tune with this value");
        user.study("Tune");
        user.click("Accept the change");
        QCOMPARE(user.saved<Recipe>("Waterskin", "duration"), Value(30));
        user.press(QKeySequence::Undo);
        QCOMPARE(user.saved<Recipe>("Waterskin", "duration"), Value(60));
        user.choose("Edit", {"Redo"});
        QCOMPARE(user.saved<Recipe>("Waterskin", "duration"), Value(30));
    }

    void aRenameKeepsOldSavesAndIsShipped()
    {
        const ScratchFolder folder;
        User user(camp());
        const auto save =
            simulation::saveAt(user.project(), *user.project().find<Scenario>("Outing"), OwnerId("ana"), {});
        QVERIFY(exporters::writeSaveFile(*save, folder.path("old.sav")));
        user.click("Items");
        user.clickRow("Items", "Hide");
        user.expectDialog([&] { user.fillIn("Name", "Raw hide"); });
        user.click("Rename…");
        QCOMPARE(user.saved<Item>("RawHide", "former_ids"), json("['Hide']"));
        user.expectFileDialog(folder.path("old.sav"));
        user.expectDialog([&] {
            QVERIFY(user.sees("Nothing is lost or refunded"));
            QCOMPARE(user.column("Findings", 1), QStringList("It loads as it was saved."));
        });
        user.choose("File", {"Check players' saves"});
        const ScratchFolder package;
        user.expectFileDialog(package.path());
        user.expectDialog([&] { QVERIFY(user.sees("Exported")); });
        user.choose("File", {"Export", "Unreal"});
        QVERIFY(std::ranges::any_of(package.files(),
                                    [&](const QString& file) { return package.read(file).contains("Raw hide"); }));
        user.click("Economy");
        user.study("Review");
        user.expectFileDialog(folder.path("report.html"));
        user.choose("Export report", {"Web page"});
        QVERIFY(folder.read("report.html").contains("Raw hide"));
    }
};

CW_TEST_SUITE(WeekTest)

} // namespace craftwright::testing

#include "week_test.moc"
