// Entering a game in the grids: what follows from an edit, and moving about.
#include "tests/editor/smithy.h"
#include "tests/editor/user.h"
#include "tests/support/scratch_folder.h"

namespace craftwright::testing {

class EntryTest : public Suite {
    Q_OBJECT

    static void pasteBelow(User& user, const QString& grid, const QString& rows)
    {
        user.click(grid);
        user.clickRow(grid, user.column(grid).back());
        user.press(QKeySequence("Shift+Right, Shift+Right"));
        user.press(QKeySequence::Copy);
        user.paste(QGuiApplication::clipboard()->text().trimmed() + '\n' + rows);
    }

private Q_SLOTS:
    void namesThatLedNowhereFindTheirItems()
    {
        User user(smithy());
        const auto errors = [&] { return countOf(user.document().checks().problems(), Severity::Error); };
        pasteBelow(user, "Recipes", "Chop\t1 Flint axe, 2 Birch log, 1 Pine resin\t1 Plank");
        QCOMPARE(errors(), 3U);
        pasteBelow(user, "Items", "Flint axe");
        QCOMPARE(errors(), 2U);
        user.click("Recipes");
        user.click("Create all missing items");
        QCOMPARE(errors(), 0U);
        QCOMPARE(user.saved<Item>("BirchLog", "name"), Value("Birch log"));
        QCOMPARE(user.lookUp("Recipes", "Chop"), "1 Flint axe, 2 Birch log, 1 Pine resin");
    }

    void arithmeticLeavesABlankCellBlank()
    {
        User user(projectOf(
            "{'items': [{'id': 'A', 'extra': {'hit': 15}}, {'id': 'B'}, {'id': 'C', 'extra': {'hit': 20}}]}"));
        user.click("Items");
        user.clickRow("Items", "A", user.positionOf("Items", "hit"));
        user.press(QKeySequence("Shift+Down, Shift+Down"));
        user.type("*1.5");
        user.press(Qt::Key_Return);
        QCOMPARE(user.column("Items", "hit"), (QStringList{"22.5", "", "30"}));
    }

    void tabTakesTheSuggestionAndMovesOn()
    {
        User user(smithy());
        user.clickRow("Recipes", "Plank", 1);
        for (const char* typed : {"4 Ruby", "2 Ham"}) {
            user.type(typed);
            user.press(Qt::Key_Tab);
        }
        QCOMPARE(user.column("Recipes", 1).back(), "4 Ruby");
        QCOMPARE(user.column("Recipes", 2).back(), "2 Hammer");
    }

    void anIdThatNobodyChoseFollowsTheNameUntilItIsSaved()
    {
        const ScratchFolder folder;
        User user(smithy());
        user.clickRow("Recipes", "Axe");
        user.press(QKeySequence("Ctrl+Return"));
        user.press(Qt::Key_Escape);
        user.paste("Oak club\t2 Oak\t1 Axe");
        QVERIFY(user.project().find<Recipe>("OakClub") && !user.project().find<Recipe>("NewRecipe"));
        user.fillField("name", "Oak staff");
        QVERIFY(user.project().find<Recipe>("OakStaff"));
        user.expectFileDialog(folder.path("Smithy.craft.json"));
        user.press(QKeySequence::Save);
        user.fillField("name", "Oak pole");
        QCOMPARE(user.saved<Recipe>("OakStaff", "name"), Value("Oak pole"));
    }

    void aRecipeMakesWhatItIsCalled()
    {
        User user(smithy());
        pasteBelow(user, "Recipes", "Iron bar\t2 Oak");
        QCOMPARE(user.saved<Recipe>("IronBar", "outputs"), json("[{'item': 'IronBar'}]"));
    }

    void theFirstBookIsKnownToAll()
    {
        Project project = smithy();
        project.editRecords(RecordKind::Book).clear();
        project.head.settings.defaultBooks.clear();
        User user(project);
        user.click("Books");
        user.click("New book");
        user.type("Woodwork");
        user.press(Qt::Key_Return);
        QCOMPARE(user.project().head.settings.defaultBooks, std::vector{BookId("Woodwork")});
        QVERIFY(user.document().apply("forget", {SetField{{}, FieldPath("settings") / "default_books"},
                                                 SetField{{RecordKind::Scenario, RecordId("Workshop")},
                                                          FieldPath("crafters") / first / "goals",
                                                          json("[{'item': 'Plank'}]")}}));
        user.settle();
        QCOMPARE(std::ranges::count(user.document().checks().problems(), std::string_view("no-known-book"),
                                    &Diagnostic::code),
                 1);
    }

    void theNameStaysInView()
    {
        User user(smithy());
        user.window().resize(1100, 700);
        user.clickRow("Recipes", "Plank");
        auto& grid = user.find<QTableView>("Recipes");
        user.press(Qt::Key_End);
        QVERIFY(grid.horizontalScrollBar()->value() > 0);
        const QRect name = grid.visualRect(grid.model()->index(0, 0));
        QCOMPARE(name.left(), 0);
        QVERIFY(grid.visualRect(grid.currentIndex()).left() >= name.right());
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, name.center());
        QCOMPARE(grid.currentIndex().data().toString(), "Axe");
    }

    void gatheringIsTypedAndPasted()
    {
        User user(smithy());
        user.click("Items");
        user.choose("Columns", {"Source", "Gathering"});
        const int gathering = user.positionOf("Items", "Gathering");
        user.clickRow("Items", "Oak", gathering);
        user.type("3 in 5 s with Item.Gem");
        user.press(Qt::Key_Return);
        QCOMPARE(withSortedKeys(user.saved<Item>("Oak", "gather")),
                 json("{'count': 3, 'seconds': 5, 'tool': ['Item.Gem']}"));
        user.clickRow("Items", "Ruby", gathering);
        user.paste("1.5 min");
        QCOMPARE(user.saved<Item>("Ruby", "gather"), json("{'seconds': 90}"));
    }

    void anErrorBlanksOnlyTheCostsThatItTouches()
    {
        User user(projectOf(R"({'items': [{'id': 'Ore', 'gather': {'seconds': 4}}, {'id': 'Bar'}, {'id': 'Nail'}],
            'recipes': [{'id': 'Bar', 'duration': 2, 'ingredients': [{'item': 'Ore', 'count': 3}], 'outputs': [{'item': 'Bar'}]},
                        {'id': 'Nail', 'ingredients': [{'item': 'Barr'}], 'outputs': [{'item': 'Nail'}]}]})"));
        user.click("Items");
        QTRY_COMPARE(user.column("Items", "Cost"), (QStringList{"3", "", "1"}));
    }

    void aTagOfTwoPartsIsShownWhole()
    {
        User user(smithy());
        user.fillField("station_tags", "Workbench.L2");
        QVERIFY(user.column("Recipes", "Station tags").front().contains("Workbench.L2"));
    }

    void aParameterIsRenamed()
    {
        Project project = smithy();
        project.head.settings.parameters["growth"] = 2;
        User user(project);
        user.fillField("duration", "=growth * 3");
        user.click("Settings");
        user.expectDialog([&] { user.fillIn("Rename the parameter", "pace"); });
        user.click("Rename growth");
        QCOMPARE(user.saved<Recipe>("Axe", "formulas"), json("{'duration': 'pace * 3'}"));
    }

    void aSmallScreenKeepsItsRoom()
    {
        User user(smithy());
        user.window().resize(1366, 768);
        user.settle();
        const int height = user.find<QTableView>("Recipes").height();
        user.fillField("duration", "=nothing");
        QVERIFY(!user.document().checks().problems().empty());
        QCOMPARE(user.find<QTableView>("Recipes").height(), height);
        QCOMPARE(user.window().size(), QSize(1366, 768));
        QMenu& menu = *user.find<QPushButton>("Columns").menu();
        Q_EMIT menu.aboutToShow();
        QCOMPARE(menu.actions().front()->text(), "New column…");
        QVERIFY(menu.sizeHint().height() < 600);
    }
};

CW_TEST_SUITE(EntryTest)

} // namespace craftwright::testing

#include "entry_test.moc"
