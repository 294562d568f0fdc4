#include "tests/editor/smithy.h"
#include "tests/editor/user.h"

using namespace craftwright;
using namespace craftwright::testing;

class RecordsTest : public Suite {
    Q_OBJECT

    static constexpr int ingredientsColumn = 1;
    static constexpr int durationColumn = 3;

private Q_SLOTS:
    void gridReadsLikeARecipeSheet()
    {
        User user(smithy());
        QCOMPARE(user.column("Recipes", ingredientsColumn),
                 QStringList({"2 Iron bar, 1 any Wood, Hammer (tool)", "1 Oak"}));
        QCOMPARE(user.column("Recipes", durationColumn), QStringList({"8 s", "30 s"}));
    }

    void typingInACellEditsAndUndoes()
    {
        User user(smithy());
        user.clickRow("Recipes", "Axe", durationColumn);
        user.type("1.5 min");
        user.press(Qt::Key_Return);
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(90));
        QVERIFY(user.window().isWindowModified());
        user.press(QKeySequence::Undo);
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(8));
        QVERIFY(!user.window().isWindowModified());
        user.choose("Edit", {"Redo change duration of Axe"});
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(90));
    }

    void retypedIngredientsCompleteAndKeepWhatTextCannotShow()
    {
        User user(smithy());
        user.clickRow("Recipes", "Axe", ingredientsColumn);
        user.type("3 iron bar, 2 ru");
        user.press(Qt::Key_Return);
        QCOMPARE(user.saved<Recipe>("Axe", "ingredients"),
                 json("[{'item': 'IronBar', 'count': 3, 'stats': {'Edge': 1}}, {'item': 'Ruby', 'count': 2}]"));
    }

    void textThatIsNoNumberIsHandedBack()
    {
        User user(smithy());
        user.clickRow("Recipes", "Axe", durationColumn);
        user.type("1,5");
        user.press(Qt::Key_Return);
        QCOMPARE(user.saved<Recipe>("Axe", "duration"), Value(8));
        QVERIFY(user.sees("write decimals with a point"));
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "1,5");
    }

    void aNewRecordTakesItsIdFromItsName()
    {
        User user(smithy());
        user.click("Items");
        user.click("New item");
        user.type("Copper wire");
        user.press(Qt::Key_Return);
        QCOMPARE(user.saved<Item>("CopperWire"), json("{'id': 'CopperWire', 'name': 'Copper wire'}"));
    }

    void aProjectGrowsFromNothingWithoutAnyId()
    {
        User user;
        user.click("New project");
        user.click("New recipe");
        user.press(Qt::Key_Escape);
        user.fillField("outputs", "2 Iron nail");
        user.fillField("ingredients", "Iron");
        user.click("Create the item “Iron nail”");
        user.click("Create the item “Iron”");
        QVERIFY(user.document().checks().problems().empty());
        QCOMPARE(user.saved<Recipe>("IronNail", "outputs"), json("[{'item': 'IronNail', 'count': 2}]"));
    }

    void searchAndFilterNarrowTheGrid()
    {
        User user(smithy());
        user.fillIn("Search recipes", "hammer");
        QCOMPARE(user.column("Recipes"), QStringList("Axe"));
        user.fillIn("Search recipes", "no such thing");
        user.click("Show all");
        user.choose("Filter", {"Category", "Category.Materials"});
        QCOMPARE(user.column("Recipes"), QStringList("Plank"));
    }

    void inheritedValuesAreShownAsSuch()
    {
        User user(smithy());
        user.click("Items");
        user.clickRow("Items", "Iron bar");
        QCOMPARE(user.find<QLineEdit>("Stack").placeholderText(), "20 (inherited)");
        user.openTab("Made by and used in");
        QCOMPARE(user.find("Used in").accessibleDescription(), "Axe");
    }

    void renameFollowsEveryReference()
    {
        User user(smithy());
        user.click("Items");
        user.clickRow("Items", "Iron bar");
        user.expectDialog([&] {
            QVERIFY(user.sees("2 references will follow"));
            user.type("Steel bar");
            user.click("Rename");
        });
        user.choose("Edit", {"Rename"});
        QCOMPARE(user.saved<Item>("SteelBar", "former_ids"), json("['IronBar']"));
        QCOMPARE(user.saved<Recipe>("Axe", FieldPath("ingredients") / first / "item"), Value("SteelBar"));
        QCOMPARE(user.find<QLineEdit>("Id").text(), "SteelBar");
        QVERIFY(user.document().checks().problems().empty());
    }

    void renameRefusesATakenId()
    {
        User user(smithy());
        user.expectDialog([&] {
            user.fillIn("Id", "plank");
            QVERIFY(user.sees("already has this id"));
            QVERIFY(!user.find<QPushButton>("Rename").isEnabled());
        });
        user.choose("Edit", {"Rename"});
        QVERIFY(!user.document().isModified());
    }

    void deleteShowsWhatRefersToTheRecord()
    {
        User user(smithy());
        user.clickRow("Recipes", "Plank");
        user.expectDialog([&] {
            QCOMPARE(user.column("References"), QStringList("Basics"));
            user.click("Cancel");
        });
        user.press(Qt::Key_Delete);
        QVERIFY(!user.document().isModified());

        user.expectDialog([&] { user.click("Delete"); });
        user.choose("Edit", {"Delete"});
        QCOMPARE(user.column("Recipes"), QStringList("Axe"));
        QCOMPARE(user.saved<Book>("Basics", "recipes"), json("['Axe']"));
        user.choose("Edit", {"Undo"});
        QCOMPARE(user.column("Recipes"), QStringList({"Axe", "Plank"}));
        QCOMPARE(user.saved<Book>("Basics", "recipes"), json("['Axe', 'Plank']"));
    }

    void namesAreNeverReadAsMarkup()
    {
        User user(smithy());
        user.fillField("name", "<b>Axe</b> & co");
        QCOMPARE(user.column("Recipes").front(), "<b>Axe</b> & co");
        for (const QLabel* label : user.all<QLabel>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
    }
};

CW_TEST_SUITE(RecordsTest)
#include "records_test.moc"
