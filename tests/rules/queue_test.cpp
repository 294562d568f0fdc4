#include "engine/rules/areas/area_shape.h"
#include "engine/rules/crafting/queue.h"
#include "tests/support/game.h"

namespace craftwright::testing {

class QueueTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void allRoundsAreTakenAtOnceOrNone()
    {
        Game game({.smith = "'stock': {'Iron': 5}"});
        QCOMPARE(game.craft("Axe", 3), "missing_ingredients");
        QCOMPARE(game.stock(), "5 Iron");
        QCOMPARE(game.craft("Axe", 2), "ok");
        QCOMPARE(game.stock(), "1 Iron");
        QCOMPARE(game.held(), "4 Iron");
    }

    void onlyTheFirstJobRuns()
    {
        Game game({.recipes = "{'id': 'Nail', 'outputs': [{'item': 'Nail'}]}", .smith = "'stock': {'Iron': 4}"});
        game.craft("Axe", 2);
        game.craft("Nail");
        QCOMPARE(game.at(20).times("crafted", "job"), "4 1, 8 1, 8 2");
        QCOMPARE(game.times("completed", "recipe"), "8 Axe, 8 Nail");
    }

    void speedShortensRoundsToTheNearestMicrosecond()
    {
        Game game({.station = "'speed': 6", .smith = "'stock': {'Iron': 4}"});
        game.craft("Axe", 2, "forge");
        QCOMPARE(game.at(2).times("crafted"), "0.666667, 1.333334");
    }

    void aStationIsNotOccupiedByACraftersJob()
    {
        Game game({.smith = "'stock': {'Iron': 2}",
                   .scenario = "'crafters': [{'id': 'other', 'recipes': ['Axe'], 'stock': {'Iron': 2}}]"});
        game.craft("Axe", 1, "forge");
        game.perform("'do': 'craft', 'who': 'other', 'recipe': 'Axe', 'station': 'forge'");
        QCOMPARE(game.at(9).times("crafted", "who"), "4 smith, 4 other");
    }

    void outputsGoWhereStationOrCrafterSay()
    {
        Game game({.station = "'output_to_station_inventory': true",
                   .smith = "'stock': {'Iron': 4}, 'delivers_to': 'chest'",
                   .scenario = "'storages': [{'id': 'chest'}]"});
        game.craft("Axe", 1, "forge");
        game.craft("Axe");
        QCOMPARE(game.at(4).stock("forge"), "1 Axe");
        QCOMPARE(game.at(8).stock("chest"), "1 Axe");
    }

    void whatDoesNotFitIsDroppedNearTheStation()
    {
        Game game({.settings = "'drop_scatter_radius': 50",
                   .forge = "'position': [200, 0, 0]",
                   .smith = "'inventory': {'slots': 1}, 'stock': {'Iron': 5}"});
        game.craft("Axe", 2, "forge");
        QCOMPARE(game.at(8).ground(), "2 Axe");
        QCOMPARE(game.times("crafted"), "4, 8");
        for (const rules::Pile& pile : game.world().ground().piles())
            QVERIFY(rules::distance(pile.position, {200, 0, 0}).value <= 50);
    }

    void aWaitingJobDeliversWhatFitsAndTheRestWhenRoomAppears()
    {
        Game game({.recipes = "{'id': 'Pair', 'duration': 4, 'outputs': [{'item': 'Axe', 'count': 2}]}",
                   .smith = "'inventory': {'slots': 2}, 'overflow': 'wait', 'stock': {'Gem': 1}"});
        game.craft("Pair", 2);
        QCOMPARE(game.at(10).stock(), "1 Axe, 1 Gem");
        QCOMPARE(game.held(), "1 Axe");
        game.perform("'do': 'take', 'item': 'Gem'");
        QCOMPARE(game.stock(), "2 Axe");
        QCOMPARE(game.at(20).events(), "0 queued, 4 waiting, 10 crafted, 14 waiting");
    }

    void heldOutputsAreRolledOnce()
    {
        Game game({.recipes = "{'id': 'R', 'outputs': [{'item': 'Nail', 'count': 1, 'max_count': 90}]}",
                   .smith = "'inventory': {'slots': 1}, 'overflow': 'wait', 'stock': {'Gem': 3}"});
        game.craft("R");
        const QString rolled = game.held();
        for (int attempt = 0; attempt < 3; ++attempt)
            game.perform("'do': 'take', 'item': 'Gem'");
        QCOMPARE(game.stock(), rolled);
    }

    void anEmptyRoundCountsAndNeverWaits()
    {
        Game game({.recipes = "{'id': 'R', 'duration': 1, 'outputs': [{'item': 'Nail', 'chance': 1e-12}]}",
                   .smith = "'inventory': {'slots': 1}, 'overflow': 'wait', 'stock': {'Gem': 1}"});
        game.craft("R", 2);
        QCOMPARE(game.at(5).events(), "0 queued, 1 crafted, 2 crafted, 2 completed");
    }

    void cancellingReturnsExactlyWhatUnfinishedRoundsTookToWhereItWas()
    {
        Game game({.recipes = R"({'id': 'R', 'duration': 4, 'ingredients': [{'tags': ['Item.Wood'], 'count': 2}],
                       'outputs': [{'item': 'Nail'}]})",
                   .smith = "'stock': {'Oak': 3}, 'takes_from': ['chest']",
                   .scenario = "'storages': [{'id': 'chest', 'stock': {'Pine': 4}}]"});
        game.craft("R", 3);
        game.at(5).perform("'do': 'cancel', 'job': 1");
        QCOMPARE(game.stock(), "1 Nail, 1 Oak");
        QCOMPARE(game.stock("chest"), "4 Pine");
        QCOMPARE(game.at(20).events(), "0 queued, 4 crafted, 5 cancelled");
    }

    void aRefundKeepsStatsAndDropsWhatDoesNotFit()
    {
        Game game({.smith = "'inventory': {'slots': 2}"});
        game.perform("'do': 'give', 'item': 'Iron', 'stats': {'purity': 3}");
        game.perform("'do': 'give', 'item': 'Iron'");
        game.craft("Axe");
        game.perform("'do': 'give', 'item': 'Gem'");
        game.perform("'do': 'cancel'");
        QCOMPARE(game.stacks(), "1 Gem at 0,0, 1 Iron at 1,0 (purity 3)");
        QCOMPARE(game.ground(), "1 Iron");
    }

    void cancellingHandsOutHeldOutputs()
    {
        Game game({.smith = "'inventory': {'slots': 1}, 'overflow': 'wait', 'stock': {'Iron': 5}"});
        game.craft("Axe", 2);
        game.at(6).perform("'do': 'cancel'");
        QCOMPARE(game.stock(), "3 Iron");
        QCOMPARE(game.ground(), "1 Axe");
    }

    void theNextJobStartsWhenTheFirstIsCancelledAndOthersDoNotDisturbIt()
    {
        Game game({.smith = "'stock': {'Iron': 6}"});
        for (int job = 0; job < 3; ++job)
            game.craft("Axe");
        game.at(1).perform("'do': 'cancel', 'job': 1");
        game.at(2).perform("'do': 'cancel', 'job': 3");
        game.perform("'do': 'cancel', 'job': 9");
        QCOMPARE(game.at(20).times("crafted", "job"), "5 2");
    }

    void aLostStationCancelsTheJobWhenItsRoundEnds()
    {
        Game game({.smith = "'stock': {'Iron': 6}"});
        game.craft("Axe", 3, "forge");
        game.at(5).perform("'do': 'destroy', 'who': 'forge'");
        QCOMPARE(game.at(20).events(), "0 queued, 4 crafted, 8 cancelled");
        QCOMPARE(game.stock(), "1 Axe, 4 Iron");
    }

    void aJobMayOutliveItsStation()
    {
        Game game({.station = "'speed': 2, 'output_to_station_inventory': true",
                   .smith = "'stock': {'Iron': 4}, 'cancel_when_station_lost': false"});
        game.craft("Axe", 2, "forge");
        game.at(1).perform("'do': 'destroy', 'who': 'forge'");
        QCOMPARE(game.at(20).times("crafted"), "2, 6");
        QCOMPARE(game.stock(), "2 Axe");
    }

    void aStationPlacedAgainIsFoundAgain()
    {
        Game game({.smith = "'stock': {'Iron': 2}"});
        game.craft("Axe", 1, "forge");
        game.at(1).perform("'do': 'destroy', 'who': 'forge'");
        game.at(2).perform("'do': 'place', 'who': 'forge'");
        QCOMPARE(game.at(4).stock(), "1 Axe");
    }

    void stagesEndOneByOneAndOutputsFollowTheLast()
    {
        Game game({.recipes = R"({'id': 'R', 'ingredients': [{'item': 'Iron'}], 'outputs': [{'item': 'Ingot'}],
                       'stages': [{'name': 'Heat', 'duration': 2}, {'name': 'Pour', 'duration': 0},
                                  {'name': 'Cool', 'duration': 6}]})",
                   .station = "'speed': 2",
                   .smith = "'stock': {'Iron': 2}"});
        game.craft("R", 2, "forge");
        QCOMPARE(game.at(3).stock(), "");
        QCOMPARE(game.queue().stage, 2U);
        game.at(6).perform("'do': 'cancel'");
        QCOMPARE(game.times("stage", "stage"), "1 Heat, 1 Pour, 4 Cool, 5 Heat, 5 Pour");
        QCOMPARE(game.stock(), "1 Ingot, 1 Iron");
    }

    void theInstantCheatSkipsTheWait()
    {
        Game game({.smith = "'stock': {'Iron': 4}"});
        game.change([](rules::World& world) {
            world.craftsInstantly = true;
            return rules::Verdict();
        });
        game.craft("Axe", 2);
        QCOMPARE(game.stock(), "2 Axe");
    }

    void divisibleItemsAreCountedExactly()
    {
        Game game({.recipes = R"({'id': 'R', 'ingredients': [{'item': 'Water', 'count': 0.1}],
                       'outputs': [{'item': 'Nail'}]})",
                   .smith = "'stock': {'Water': 0.3}"});
        QCOMPARE(game.craft("R", 3), "ok");
        QCOMPARE(game.stock(), "3 Nail");
    }

    void anOverflowStopsTheWorld()
    {
        Game game(Situation{});
        for (int gift = 0; gift < 10; ++gift)
            game.perform("'do': 'give', 'item': 'Water', 'count': 1e12");
        QVERIFY(game.world().fault());
        QCOMPARE(game.world().fault()->code, rules::overflowCode);
    }
};

CW_TEST_SUITE(QueueTest)

} // namespace craftwright::testing

#include "queue_test.moc"
