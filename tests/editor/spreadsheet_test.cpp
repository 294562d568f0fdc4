#include "tests/editor/smithy.h"
#include "tests/editor/user.h"

namespace craftwright::testing {

class SpreadsheetTest : public Suite {
    Q_OBJECT

    static constexpr int ingredients = 1;
    static constexpr int duration = 3;

    static void enterInBoth(User& user, int column, const QString& text)
    {
        user.clickRow("Recipes", "Axe", column);
        user.press(QKeySequence("Shift+Down"));
        user.type(text);
        user.press(Qt::Key_Return);
    }

    static void pasteAt(User& user, const QString& row, int column, const QString& text)
    {
        user.clickRow("Recipes", row, column);
        user.paste(text);
    }

    static Project withGrowth()
    {
        Project project = smithy();
        project.head.settings.parameters["growth"] = 2;
        return project;
    }

private Q_SLOTS:
    void arithmeticChangesEverySelectedRow()
    {
        User user(smithy());
        enterInBoth(user, duration, "*1.1");
        QCOMPARE(user.column("Recipes", duration), QStringList({"8.8 s", "33 s"}));
        enterInBoth(user, duration, "+1 min");
        enterInBoth(user, duration, "-=8.8");
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(60));
        enterInBoth(user, ingredients, "*1.6");
        QCOMPARE(user.column("Recipes", ingredients), QStringList({"3 Iron bar, 2 any Wood, Hammer (tool)", "2 Oak"}));
        QCOMPARE(user.document().undoStack().count(), 4);
    }

    void aParameterMovesWhatIsTiedToIt()
    {
        User user(withGrowth());
        enterInBoth(user, duration, "*gro");
        QCOMPARE(user.find<QLineEdit>("Duration").text(), "=30 * growth");
        user.click("Settings");
        user.fillField("settings.parameters.growth", "3");
        user.click("Recipes");
        QCOMPARE(user.column("Recipes", duration), QStringList({"24 s", "1 min 30 s"}));
        user.choose("Edit", {"Undo change growth"});
        QCOMPARE(user.column("Recipes", duration), QStringList({"16 s", "1 min"}));
    }

    void aBadFormulaLeadsToItsNumberAndIsMended()
    {
        User user(withGrowth());
        user.fillField("duration", "=2 *");
        QVERIFY(user.sees("A number or a name is missing at the end"));
        user.fillField("duration", "=grwth * 5");
        user.click("Items");
        user.clickProblem("no parameter \"grwth\"");
        QCOMPARE(user.focusedField(), "duration");
        user.click("Use “growth”");
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(10));
        user.fillField("duration", "=pace * 7");
        user.click("Create the parameter “pace”");
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(7));
    }

    void aBlockComesBackFromASpreadsheetUnharmed()
    {
        User user(withGrowth());
        user.fillField("name", "=Axe\"");
        user.fillField("duration", "=growth * 45");
        user.clickRow("Recipes", "=Axe", 0);
        user.press(QKeySequence::SelectAll);
        user.press(QKeySequence::Copy);
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY2(copied.startsWith("'=Axe\"\t2 Iron bar, 1 any Wood, Hammer (tool)\t1 Axe\t90\t"), qPrintable(copied));
        const Value axe = user.saved<Recipe>("Axe");
        pasteAt(user, "=Axe", 0, QString(copied).replace("\t30\t", "\t31\t").replace("\n", "\r\n"));
        QCOMPARE(user.saved<Recipe>("Axe"), axe);
        QCOMPARE(user.saved<Recipe>("Plank", "duration"), Value(31));
    }

    void rowsPastTheLastBecomeRecords()
    {
        User user(smithy());
        pasteAt(user, "Plank", 0,
                "Name\tIngredients\tOutputs\nPlank\t2 Oak\t4 Plank\n\n\"Big \"\"axe\"\"\"\t9 iron bar\tAxe\n");
        QCOMPARE(user.column("Recipes"), QStringList({"Axe", "Plank", "Big \"axe\""}));
        QCOMPARE(user.saved<Recipe>("BigAxe", "ingredients"), json("[{'item': 'IronBar', 'count': 9}]"));
        user.press(QKeySequence::Undo);
        QVERIFY(!user.document().isModified());
    }

    void oneBadCellStopsThePaste()
    {
        User user(smithy());
        pasteAt(user, "Axe", duration, "5\nsoon\n");
        QVERIFY(user.sees("Nothing was pasted. Duration of Plank"));
        QVERIFY(!user.document().isModified());
    }

    void copyAndFillDownCarryFormulasAndHiddenParts()
    {
        User user(withGrowth());
        user.fillField("duration", "=growth * 3");
        user.clickRow("Recipes", "Axe", ingredients);
        user.press(QKeySequence::Copy);
        user.press(Qt::Key_Down);
        user.press(QKeySequence::Paste);
        QCOMPARE(user.saved<Recipe>("Plank", "ingredients"), user.saved<Recipe>("Axe", "ingredients"));
        user.clickRow("Recipes", "Plank", duration);
        user.press(QKeySequence("Ctrl+D"));
        QCOMPARE(user.saved<Recipe>("Plank", "formulas"), json("{'duration': 'growth * 3'}"));
        QCOMPARE(user.saved<Recipe>("Plank", "duration"), Value(6));
    }

    void replacingIsPreviewed()
    {
        User user(smithy());
        user.expectDialog([&] {
            user.type("iron bar\tRuby");
            QCOMPARE(user.column("Replacements", 3), QStringList("2 Ruby, 1 any Wood, Hammer (tool)"));
            user.click("Replace all");
        });
        user.choose("Edit", {"Find and replace"});
        QCOMPARE(user.saved<Recipe>("Axe", FieldPath("ingredients") / first / "item"), Value("Ruby"));
    }

    void aBranchOfTagsIsRenamedEverywhere()
    {
        User user(smithy());
        user.click("Tags");
        QTRY_VERIFY(!user.sees("No tags yet"));
        auto& tree = user.find<QTreeWidget>("Tags");
        tree.setCurrentItem(tree.findItems("Wood", Qt::MatchRecursive).front());
        QCOMPARE(user.column("Uses"), QStringList({"Oak", "Axe"}));
        user.expectDialog([&] { user.fillIn("Rename the tag", "Material.Timber"); });
        user.click("Rename…");
        QCOMPARE(user.saved<Item>("Oak", "tags"), json("['Material.Timber.Oak']"));
        QVERIFY(user.document().checks().problems().empty());
    }

    void goToFindsRecordsAndCommands()
    {
        User user(smithy());
        user.expectDialog([&] { user.fillIn("Go to a record, page or command", "bar iro"); });
        user.press(QKeySequence("Ctrl+K"));
        QCOMPARE(user.find<QTableView>("Items").currentIndex().data().toString(), "Iron bar");
        user.expectDialog([&] { user.fillIn("Go to a record, page or command", "draft"); });
        user.press(QKeySequence("Ctrl+K"));
        QVERIFY(user.project().find<Item>("IronBar")->draft);
    }

    void goToActsOnThePresentSelection()
    {
        Project project = smithy();
        project.add(fromValue<Book>(json("{'id': 'Secrets'}")));
        User user(project);
        for (const char* recipe : {"Plank", "Axe"}) {
            user.clickRow("Recipes", recipe);
            user.expectDialog([&] { user.fillIn("Go to a record, page or command", "put secrets"); });
            user.press(QKeySequence("Ctrl+K"));
        }
        QCOMPARE(user.saved<Book>("Secrets", "recipes"), json("['Plank', 'Axe']"));
    }

    void warningsOfOneKindAreAcceptedTogether()
    {
        User user(projectOf("{'items': [{'id': 'Shell', 'raw': true}, {'id': 'Twig', 'raw': true},"
                            "{'id': 'Pearl', 'raw': true, 'value': 5}]}"));
        user.choose("View", {"Problems"});
        user.clickProblem("Shell");
        user.click("Accept all 2 like it");
        QVERIFY(user.document().allProblems().empty());
    }

    void aRecipeIsDraggedOutOfABookAndOntoAnother()
    {
        Project project = smithy();
        project.add(fromValue<Book>(json("{'id': 'Secrets'}")));
        User user(project);
        user.click("Books");
        const auto dropOn = [&](const QString& from, const QString& to, int row) {
            const QAbstractItemModel& source = *user.find<QTableView>(from).model();
            const std::unique_ptr<QMimeData> data(source.mimeData({source.index(0, 0)}));
            const auto& target = user.find<QTableView>(to);
            const QPoint at = target.visualRect(target.model()->index(row, 0)).center();
            QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QApplication::sendEvent(target.viewport(), &enter);
            QApplication::sendEvent(target.viewport(), &drop);
        };
        dropOn("Recipes in the book", "Other recipes", 0);
        dropOn("Other recipes", "Books", 1);
        QCOMPARE(user.saved<Book>("Basics", "recipes"), json("['Plank']"));
        QCOMPARE(user.saved<Book>("Secrets", "recipes"), json("['Axe']"));
    }
};

CW_TEST_SUITE(SpreadsheetTest)

} // namespace craftwright::testing

#include "spreadsheet_test.moc"
