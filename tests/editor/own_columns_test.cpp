// Typed and computed columns, filters and charts, as they are used in a grid.
#include "app/charts/chart_view.h"
#include "tests/editor/user.h"
#include "tests/support/armoury.h"

namespace craftwright::testing {

class OwnColumnsTest : public Suite {
    Q_OBJECT

    /// Eight blades as an import leaves them, with a slip in the last one's rarity.
    static Project looseBlades(const std::string& lastDamage)
    {
        Project project;
        for (int tier = 1; tier <= 8; ++tier) {
            const std::string number = std::to_string(tier);
            project.add(fromValue<Item>(
                json("{'id': 'Blade" + number + "', 'raw': true, 'value': " + number +
                     ", 'extra': {'damage': " + (tier == 8 ? lastDamage : std::to_string(tier * 10)) + ", 'rarity': '" +
                     (tier == 8  ? "Comon"
                      : tier > 5 ? "Rare"
                                 : "Common") +
                     "'}}")));
        }
        return project;
    }

    static void fill(User& user, const QString& line, const QString& text)
    {
        user.find<QLineEdit>(line).setFocus();
        user.find<QLineEdit>(line).selectAll();
        user.type(text);
    }

private Q_SLOTS:
    void looseColumnsGetTypesAndSlipsAreCaught()
    {
        User user(looseBlades("'8O'"));
        user.click("Items");
        user.expectDialog([&] {
            QCOMPARE(user.column("Proposed types", 1), (QStringList{"Number", "Choice"}));
            QVERIFY(user.column("Proposed types", 2).front().contains("8O"));
            user.click("Declare");
        });
        user.choose("Columns", {"Give the columns types"});
        QCOMPARE(user.document().checks().problems().size(), 2U);
        user.clickProblem("Comon");
        user.click("Use “Common”");
        QCOMPARE(user.saved<Item>("Blade8", FieldPath("extra") / "rarity"), Value("Common"));

        user.clickRow("Items", "Blade8", user.positionOf("Items", "damage"));
        user.paste("1O");
        QVERIFY(user.sees("Nothing was pasted"));
        user.paste("80");
        QVERIFY(user.document().checks().problems().empty());
    }

    void aComputedColumnFollowsAndIsNeverStored()
    {
        User user(armoury());
        user.click("Items");
        user.expectDialog([&] {
            fill(user, "Name", "buff");
            QVERIFY(user.sees("reads something else"));
            fill(user, "Name", "Sharp hit");
            fill(user, "Formula", "damge * Edge");
            QVERIFY(!user.find<QPushButton>("Add").isEnabled());
            fill(user, "Formula", "damage * Edge");
            user.click("Add");
        });
        user.choose("Columns", {"New column"});
        QCOMPARE(user.find<QTableView>("Items").currentIndex().column(), user.positionOf("Items", "Sharp hit"));
        QCOMPARE(user.column("Items", "Sharp hit"), (QStringList{"", "", "36"}));
        user.clickRow("Items", "Blade", user.positionOf("Items", "damage"));
        user.type("10");
        user.press(Qt::Key_Return);
        QCOMPARE(user.column("Items", "Sharp hit").back(), "40");
        QCOMPARE(user.saved<Item>("Sword"), savedValue(armoury(), {RecordKind::Item, RecordId("Sword")}));
    }

    void aColumnIsRenamedAndDeletedFromItsHeading()
    {
        User user(armoury());
        user.click("Items");
        user.expectDialog([&] { user.fillIn("Rename the column", "Harm"); });
        user.chooseAtHeading("Items", "damage", {"Rename"});
        QCOMPARE(user.column("Items", "Harm"), (QStringList{"9", "", "9"}));
        QCOMPARE(user.column("Items", "dps").back(), "6");
        user.expectDialog([&] { user.fillIn("Rename the choice", "Scarce"); });
        user.chooseAtHeading("Items", "rarity", {"Rename a choice", "Rare"});
        QCOMPARE(user.column("Items", "rarity").back(), "Scarce");
        user.expectDialog([&] { user.click("Delete"); });
        user.chooseAtHeading("Items", "lore", {"Delete the column"});
        QVERIFY(user.saved<Item>("Sword", FieldPath("extra") / "lore").isNull());
        QVERIFY(user.document().checks().problems().empty());
        for (int step = 0; step < 3; ++step)
            user.choose("Edit", {"Undo"});
        QVERIFY(!user.document().isModified());
        QCOMPARE(user.column("Items", "lore").back(), "Old, and sharp");
    }

    void aStatIsAColumn()
    {
        User user(armoury());
        user.click("Items");
        user.clickRow("Items", "Scrap");
        user.expectDialog([&] { user.fillIn("New stat column", "Armour"); });
        user.choose("Columns", {"New stat column"});
        user.type("2.5");
        user.press(Qt::Key_Return);
        QCOMPARE(user.saved<Item>("Scrap", "stats"), json("{'Armour': 2.5}"));
    }

    void rowsAreFilteredByValueAndSummed()
    {
        User user(looseBlades("80"));
        user.click("Items");
        user.fillIn("Search items", "damage > 50");
        QCOMPARE(user.column("Items"), (QStringList{"Blade6", "Blade7", "Blade8"}));
        user.clickRow("Items", "Blade6", user.positionOf("Items", "damage"));
        user.press(QKeySequence("Ctrl+Shift+Down"));
        QTRY_VERIFY(user.sees("Sum 210   ·   Mean 70"));
        user.fillIn("Search items", "damge > 50");
        QVERIFY(user.sees("damge"));
    }

    void aChartNamesItsOutlierOpensItAndIsKept()
    {
        User user(looseBlades("800"));
        user.click("Items");
        user.chooseAtHeading("Items", "damage", {"Chart it"});
        user.pick("Across", "Value");
        user.pick("Colour", "rarity");
        QVERIFY(user.find<QLabel>("Chart remark").text().contains("Blade8"));

        auto& view = user.find<charts::ChartView>("Column chart");
        const QPoint dot = view.mapFromScene(view.chart()->mapToScene(view.chart()->mapToPosition({8, 800})));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, dot);
        QCOMPARE(user.find<QTableView>("Items").currentIndex().siblingAtColumn(0).data().toString(), "Blade8");

        user.fillIn("Search items", "value > 2");
        user.expectDialog([&] { user.fillIn("Keep the chart", "Curve"); });
        user.choose("Kept charts", {"Keep this chart"});
        QCOMPARE(toValue(user.project().head.settings.charts.at(0)),
                 json("{'name': 'Curve', 'of': 'item', 'x': 'value', 'y': 'extra.damage', 'colour': 'extra.rarity', "
                      "'where': 'value > 2'}"));
    }
};

CW_TEST_SUITE(OwnColumnsTest)

} // namespace craftwright::testing

#include "own_columns_test.moc"
