#include "app/editor/playtest/inventory_board.h"
#include "app/editor/playtest/playtest_page.h"
#include "tests/editor/camp.h"
#include "tests/editor/smithy.h"
#include "tests/editor/user.h"

namespace craftwright::testing {

class SurvivalTest : public Suite {
    Q_OBJECT

    static void typeInto(User& user, const QString& grid, const QString& row, int column, const QString& text)
    {
        user.clickRow(grid, row, column);
        user.type(text);
        user.press(Qt::Key_Return);
    }

    static void sitDown(User& user)
    {
        user.click("Playtest");
        user.pick("Scenario", "Day");
        user.click("Play");
        user.click("Play");
        user.click("Restart");
    }

    static const editor::Shelf& shelf(User& user, const QString& title)
    {
        return *std::ranges::find(user.find<editor::InventoryBoard>().shelves(), title, &editor::Shelf::title);
    }

    /// Selects the stack, and returns what a screen reader says of it.
    static QString inspect(User& user, const std::string& item, const QString& title = "Ada")
    {
        const rules::ItemIndex index = user.find<editor::PlaytestPage>().bench()->catalog().indexOf(ItemId(item));
        auto& board = user.find<editor::InventoryBoard>();
        for (const editor::Tile& tile : std::vector(shelf(user, title).tiles)) {
            if (tile.lot.item == index) {
                user.drag(board, tile.rect.center(), tile.rect.center());
                return board.accessibleDescription();
            }
        }
        return {};
    }

    static void useMenu(User& user, const std::string& item, const QStringList& entries)
    {
        inspect(user, item);
        user.chooseFromPopup([&] { user.press(Qt::Key_Return); }, entries);
    }

private Q_SLOTS:
    void aLootTableIsTypedAndShowsItsOdds()
    {
        User user(survivalCamp());
        user.click("Loot tables");
        typeInto(user, "Loot tables", "Boar", 1, "1-3 Meat (weight 6), Ruby, nothing (3)");
        QCOMPARE(user.column("Loot tables", 1), QStringList("1-3 Meat (weight 6), 1 Ruby, Nothing (weight 3)"));
        QCOMPARE(user.column("Figures", 2), QStringList({"60%", "10%", "30%"}));
        QCOMPARE(user.lookUp("Figures", "Ruby", 4), "7");
        QCOMPARE(user.lookUp("Figures", "Ruby", 5), "22");
        typeInto(user, "Loot tables", "Boar", 1, "Meat (25%)");
        QVERIFY(user.sees("is not a weight"));
    }

    void sourcesArePastedLikeRecipes()
    {
        User user(survivalCamp());
        user.click("Sources");
        QGuiApplication::clipboard()->setText(
            "Tree\tAxe (tool, wear 3; speed Chop)\t2-4 Wood\t8\nDen\t\t2 rolls of Boar (50%), 1 Coin\t1 min");
        user.clickRow("Sources", "Tree");
        user.press(QKeySequence::Paste);
        QCOMPARE(user.saved<HarvestSource>("Den", "outputs"),
                 json("[{'table': 'Boar', 'count': 2, 'chance': 0.5}, {'item': 'Coin'}]"));
        QCOMPARE(user.saved<HarvestSource>("Tree", "ingredients"),
                 json("[{'item': 'Axe', 'tool': true, 'wear': 3, 'speed_stat': 'Chop'}]"));
        QCOMPARE(user.lookUp("Sources", "Tree"), "Axe (tool; wear 3; speed Chop)");
        user.clickRow("Sources", "Den");
        QCOMPARE(user.lookUp("Figures", "Meat"), "0.75");
    }

    void aVendorShowsItsPricesBesideCostAndValue()
    {
        User user(survivalCamp());
        user.click("Vendors");
        typeInto(user, "Vendors", "Trader", 2, "2 Roast (buy 30, sell for 10; stock: 4), Ruby (sell 20)");
        QCOMPARE(user.saved<Vendor>("Trader", FieldPath("offers") / first),
                 json("{'item': 'Roast', 'count': 2, 'buy': 30, 'sell': 10, 'stock': 4}"));
        QStringList row;
        for (const int column : {1, 2, 4, 5})
            row << user.lookUp("Figures", "Roast", column);
        QCOMPARE(row, QStringList({"15", "5", "9", "8"}));
        typeInto(user, "Vendors", "Trader", 2, "*2");
        QCOMPARE(user.column("Vendors", 2), QStringList("2 Roast (buy 60; sell 20; stock 4), 1 Ruby (sell 40)"));
        typeInto(user, "Vendors", "Trader", 2, "Roast (buy 1,5)");
        QCOMPARE(user.saved<Vendor>("Trader", FieldPath("offers") / first / "buy"), Value(60));
    }

    void costsCanBeAskedForWithTheBooksKnownSoFar()
    {
        User user(survivalCamp());
        user.click("Balance");
        user.openTab("Costs");
        QVERIFY(!user.lookUp("Costs", "Roast").isEmpty());
        user.click("Known so far");
        QTRY_COMPARE(user.lookUp("Costs", "Roast", 6), "out of reach");
        user.fillIn("Known books", "Cookery");
        QTRY_VERIFY(!user.lookUp("Costs", "Roast").isEmpty());
    }

    void theSideBarShowsEveryPageOnASmallScreen()
    {
        User user(survivalCamp());
        user.window().resize(1366, 700);
        user.settle();
        for (const QToolButton* entry : user.all<QToolButton>()) {
            if (entry->property("role") == "rail") {
                QCOMPARE(entry->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
                QVERIFY(entry->height() >= 24 && entry->geometry().bottom() < entry->parentWidget()->height());
            }
        }
    }

    void theBenchHarvestsAndShowsWearLoadAndFreshness()
    {
        User user(survivalCamp());
        sitDown(user);
        user.openTab("Harvest");
        user.clickRow("Sources", "Tree");
        user.find<QSpinBox>("Harvest rounds").setValue(5);
        user.click("Harvest");
        user.click("Step to the next event");
        user.click("Step to the next event");
        QCOMPARE(user.lookUp("Sources", "Tree"), "back in 55 s");
        QVERIFY(user.sees("There is no Tree left."));
        QVERIFY(inspect(user, "Axe").contains("2 of 4 uses left"));
        QVERIFY(inspect(user, "Meat").contains("90% fresh"));
        QVERIFY(shelf(user, "Ada").note.contains("load 8 of 20"));
    }

    void theBenchTradesAndPacks()
    {
        User user(survivalCamp());
        sitDown(user);
        user.openTab("Trade");
        QVERIFY(!user.find<QPushButton>("Buy").isEnabled());
        user.clickRow("Offers", "1 Ruby");
        user.click("Sell");
        user.clickRow("Offers", "1 Bag");
        user.click("Buy");
        QCOMPARE(user.find<QLabel>("Purse").text(), "You have 5 Coin");
        QCOMPARE(user.lookUp("Offers", "1 Bag", 3), "0");
        useMenu(user, "Meat", {"Pack into Bag"});
        QVERIFY(inspect(user, "Bag").contains("Holds 3 Meat"));
        useMenu(user, "Bag", {"Unpack"});
        useMenu(user, "Meat", {"Throw"});
        QVERIFY(inspect(user, "Meat", "Ground").startsWith("3 Meat"));
    }

    void theBenchQueuesFuelsCollectsAndCancelsAtAStation()
    {
        User user(survivalCamp());
        sitDown(user);
        user.pick("Station", "At fire");
        user.clickRow("Crafting menu", "Roast");
        user.click("Craft");
        user.click("Craft");
        QVERIFY(user.sees("waiting for fuel"));
        user.fillIn("Give", "1 Wood");
        useMenu(user, "Wood", {"Put into fire"});
        QVERIFY(shelf(user, "fire").note.contains("fire for 15 s more"));
        user.click("Cancel job 2 at fire");
        user.click("Step to the next event");
        user.click("Collect");
        QVERIFY(inspect(user, "Roast").startsWith("1 Roast"));
        QVERIFY(inspect(user, "Meat").startsWith("2 Meat"));
    }

    void theMenuFiltersByCategoryAndDescribes()
    {
        User user(survivalCamp());
        sitDown(user);
        user.pick("Category", "Tools");
        QCOMPARE(user.column("Crafting menu"), QStringList({"Tools", "Axe"}));
        user.clickRow("Crafting menu", "Axe");
        QCOMPARE(user.find<QLabel>("Description").text(), "It fells trees.");
    }

    void aKeptScenarioHandsOverTheVeryUnits()
    {
        User user(survivalCamp());
        sitDown(user);
        useMenu(user, "Axe", {"Move to", "chest"});
        user.choose("Game", {"Keep what was played"});
        const Action& kept = user.project().all<Scenario>()[1].script.back();
        QCOMPARE(toValue(kept), json("{'do': 'hand', 'who': 'Ada', 'to': 'chest', 'item': 'Axe'}"));
    }

    void theEconomySaysWhetherACurrencyPilesUp()
    {
        User user(survivalCamp());
        user.click("Economy");
        user.study("Review");
        user.openTab("Trade");
        QVERIFY(user.sees("Coin piles up: in the second half of the run, 20 came in and 0 went out."));
    }
};

CW_TEST_SUITE(SurvivalTest)

} // namespace craftwright::testing

#include "survival_test.moc"
