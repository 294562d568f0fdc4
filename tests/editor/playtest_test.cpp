#include "app/editor/playtest/inventory_board.h"
#include "app/editor/playtest/playtest_page.h"
#include "engine/storage/example.h"
#include "tests/editor/smithy.h"
#include "tests/editor/user.h"

using namespace craftwright;
using namespace craftwright::testing;
using editor::InventoryBoard;
using editor::Shelf;

namespace {

/// The smith's backpack is 4 by 3: the axe stands in the first column, then come hammer, iron bars and oak, and the
/// ruby lies under the hammer.
class Player : public User {
public:
    Player() : User(smithy())
    {
        click("Playtest");
        pick("Scenario", "Workshop");
        // Held, the clock moves only by steps.
        click("Play");
        click("Play");
        click("Restart");
    }

    const Shelf& shelf(const QString& title)
    {
        const std::vector<Shelf>& shelves = find<InventoryBoard>().shelves();
        return shelves.at(static_cast<std::size_t>(std::ranges::find(shelves, title, &Shelf::title) - shelves.begin()));
    }
    QPoint cell(int x, int y = 0, const QString& title = "smith") { return shelf(title).rectOf({x, y}).center(); }
    void move(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(find<InventoryBoard>(), from, to, modifiers);
    }
    void useMenu(QPoint stack, const QString& entry)
    {
        move(stack, stack);
        chooseFromPopup([this] { press(Qt::Key_Return); }, {entry});
    }

    /// "5 Oak at 3,0" for each stack of the item.
    QStringList stacks(const std::string& item, const QString& title = "smith")
    {
        const rules::Catalog& catalog = find<editor::PlaytestPage>().bench()->catalog();
        QStringList found;
        for (const editor::Tile& tile : shelf(title).tiles) {
            if (tile.lot.item == catalog.find(ItemId(item)))
                found.append(QString("%1 at %2,%3").arg(tile.lot.count.value).arg(tile.anchor.x).arg(tile.anchor.y));
        }
        return found;
    }
};

} // namespace

class PlaytestTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void craftsAndCancelsWithAnExactRefund()
    {
        Player player;
        player.clickRow("Crafting menu", "Plank");
        player.find<QSpinBox>("Rounds").setValue(3);
        QCOMPARE(player.find<QLabel>("Have and need: Oak").text(), "5 / 3");
        player.click("Craft");
        QCOMPARE(player.stacks("Oak"), QStringList("2 at 3,0"));
        player.click("Step to the next event");
        QCOMPARE(player.find<QLabel>("Clock").text(), "0:30.0");
        QCOMPARE(player.stacks("Plank"), QStringList("4 at 2,1"));
        player.click("Cancel job 1");
        QCOMPARE(player.stacks("Oak"), QStringList("4 at 3,0"));
        QCOMPARE(player.column("Timeline", 1),
                 QStringList({"smith cancelled Plank", "smith crafted Plank", "smith queued Plank"}));
    }

    void theClockStartsWithTheFirstJob()
    {
        User user(smithy());
        user.click("Playtest");
        user.pick("Speed", "600×");
        user.clickRow("Crafting menu", "Plank");
        user.click("Craft");
        QTRY_VERIFY_WITH_TIMEOUT(user.column("Timeline", 1).contains("Player crafted Plank"), 60'000);
    }

    void eachRefusalHasItsReasonAndAWayPast()
    {
        Player player;
        player.clickRow("Crafting menu", "Axe");
        player.find<QSpinBox>("Rounds").setValue(4);
        player.click("Craft at forge");
        QVERIFY(player.find<QLabel>("Reason").text().contains("too far away"));
        player.click("Go there");
        QCOMPARE(player.find<QLabel>("Have and need: Iron bar").text(), "6 / 8");
        player.click("Give what is missing");
        player.click("Craft");
        QCOMPARE(player.stacks("IronBar"), QStringList());
    }

    void everyRecipeOfTheExampleGameCanBeReachedInTheSandbox()
    {
        User user(storage::exampleProject());
        user.click("Playtest");
        for (const Recipe& recipe : user.project().all<Recipe>()) {
            user.click("Restart");
            user.clickRow("Crafting menu", user.document().nameOf({RecordKind::Recipe, recipe.id}));
            for (int step = 0; step < 10 && !user.find<QPushButton>("Craft").isEnabled(); ++step)
                user.find<QLabel>("Reason").parentWidget()->findChild<QPushButton*>("remedy")->click();
            QVERIFY2(user.find<QPushButton>("Craft").isEnabled(), recipe.id.text().c_str());
        }
    }

    void aStackIsDraggedSplitAndMerged()
    {
        Player player;
        player.move(player.cell(3), player.cell(3, 2));
        QCOMPARE(player.stacks("Oak"), QStringList("5 at 3,2"));
        player.move(player.cell(3, 2), player.cell(2, 2), Qt::ShiftModifier);
        QCOMPARE(player.stacks("Oak"), QStringList({"2 at 3,2", "3 at 2,2"}));
        player.move(player.cell(2, 2), player.cell(3, 2), Qt::ControlModifier);
        QCOMPARE(player.stacks("Oak"), QStringList({"3 at 3,2", "2 at 2,2"}));
    }

    void aFootprintMovesOverItsOwnPlaceButNoOther()
    {
        Player player;
        player.move(player.cell(0, 1), player.cell(0, 2));
        QCOMPARE(player.stacks("Axe"), QStringList("1 at 0,1"));
        player.move(player.cell(0, 2), player.cell(1, 2));
        QCOMPARE(player.stacks("Axe"), QStringList("1 at 0,1"));
        QVERIFY(player.find("Refusal").isVisible());
    }

    void aStackGoesToAChestAndTheGroundAndBack()
    {
        Player player;
        player.move(player.cell(3), player.cell(1, 0, "chest"));
        QCOMPARE(player.stacks("Oak", "chest"), QStringList("5 at 1,0"));
        player.move(player.cell(1, 0, "chest"), player.cell(0, 0, "Ground"));
        QCOMPARE(player.stacks("Oak", "Ground"), QStringList("5 at 0,0"));
        player.useMenu(player.cell(0, 0, "Ground"), "Take");
        QCOMPARE(player.stacks("Oak"), QStringList("5 at 3,0"));
    }

    void draggingOntoAnotherItemUsesOrAttaches()
    {
        Player player;
        player.move(player.cell(0), player.cell(3));
        QCOMPARE(player.column("Timeline", 1), QStringList("smith queued Plank"));
        player.move(player.cell(1, 1), player.cell(0));
        QCOMPARE(player.stacks("Ruby"), QStringList());
        player.useMenu(player.cell(0), "Detach Ruby");
        QCOMPARE(player.stacks("Ruby").size(), 1);
    }

    void aConstructionBecomesAJobWhenItIsComplete()
    {
        Player player;
        player.clickRow("Crafting menu", "Axe");
        player.click("Craft at forge");
        player.click("Go there");
        player.useMenu(player.cell(2), "Build Axe with this");
        QCOMPARE(player.stacks("IronBar", "Building: Axe"), QStringList("2 at 0,0"));
        player.move(player.cell(3), player.cell(1, 0, "Building: Axe"));
        QCOMPARE(player.column("Timeline", 1), QStringList("smith queued Axe"));
    }

    void cheatsGiveAndCraftAtOnceAndASaveLoads()
    {
        Player player;
        player.choose("Game", {"Save"});
        player.fillIn("Give", "1.5 Oak");
        QVERIFY(player.sees("only in whole units"));
        player.fillIn("Give", "7 Oak");
        player.choose("Cheats", {"Craft instantly"});
        player.clickRow("Crafting menu", "Plank");
        player.click("Most");
        player.click("Craft");
        QCOMPARE(player.stacks("Plank"), QStringList("48 at 3,0"));
        player.choose("Game", {"Load"});
        QCOMPARE(player.stacks("Oak"), QStringList("5 at 3,0"));
    }

    void whatWasPlayedSimulatesAlike()
    {
        Player player;
        player.clickRow("Crafting menu", "Plank");
        player.click("Craft");
        player.click("Step to the next event");
        player.move(player.cell(2, 1), player.cell(0, 0, "chest"));
        player.choose("Game", {"Keep what was played"});
        player.click("Run");
        player.awaitSimulation();
        QCOMPARE(player.lookUp("Metrics", "Stock: Plank (chest)"), "4");
    }

    void anEditKeepsAGameInProgressButSaysSo()
    {
        Player player;
        player.fillIn("Give", "1 Oak");
        player.click("Recipes");
        player.fillField("duration", "-1");
        player.click("Playtest");
        QCOMPARE(player.stacks("Oak"), QStringList("6 at 3,0"));
        player.click("Restart with it");
        QVERIFY(player.sees("The project has 1 error"));
        player.choose("Edit", {"Undo"});
        QCOMPARE(player.stacks("Oak"), QStringList("5 at 3,0"));
    }
};

CW_TEST_SUITE(PlaytestTest)
#include "playtest_test.moc"
