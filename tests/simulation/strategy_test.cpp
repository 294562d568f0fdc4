// What a player chooses to do, against times that are worked out by hand.
#include "tests/simulation/simulated.h"

namespace craftwright::testing {
namespace {

const std::string ores = R"({'id': 'Iron', 'gather': {'seconds': 6}}, {'id': 'Oak', 'gather': {'seconds': 2}},
    {'id': 'Coal', 'fuel': 40, 'gather': {'seconds': 3}})";
const std::string smelting = R"({'id': 'Ingot', 'duration': 20, 'station_tags': ['Station.Forge'],
    'ingredients': [{'item': 'Iron'}], 'outputs': [{'item': 'Ingot'}]})";

std::string wants(int count, const std::string& item)
{
    return "'goals': [{'item': '" + item + "', 'count': " + std::to_string(count) + "}]";
}

Simulated played(Situation situation)
{
    situation.scenario += (situation.scenario.empty() ? "" : ", ") + std::string("'duration': 100000");
    return Simulated(situation);
}

} // namespace

class StrategyTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aWorseWayIsLeftAloneThoughItNeedsNoStation()
    {
        const Simulated result = played(
            {.items = ores,
             .recipes = smelting + R"(, {'id': 'Beat', 'duration': 40, 'ingredients': [{'item': 'Iron', 'count': 3}],
                 'outputs': [{'item': 'Ingot'}]})",
             .station = "'build_cost': {'Oak': 30}",
             .forge = "'placed': false",
             .smith = "'goals': [{'item': 'Ingot', 'count': 5}]"});
        QCOMPARE(result.mean("goal(smith,Ingot)"), 60 + (5 * 26));
    }

    void anUpgradeIsBoughtOnlyWhenItPays_data()
    {
        QTest::addColumn<int>("ingots");
        QTest::addColumn<QString>("style");
        QTest::addColumn<double>("time");
        QTest::newRow("few") << 3 << "efficient" << 3.0 * 26;
        QTest::newRow("many") << 30 << "efficient" << 100 + (30.0 * 11);
        QTest::newRow("a first-timer") << 30 << "simple" << 30.0 * 26;
    }

    void anUpgradeIsBoughtOnlyWhenItPays()
    {
        QFETCH(const int, ingots);
        QFETCH(const QString, style);
        QFETCH(const double, time);
        const Simulated result = played({.items = ores,
                                         .recipes = smelting,
                                         .station = "'upgrades': [{'speed': 4, 'cost': {'Oak': 50}}]",
                                         .smith = "'style': '" + style.toStdString() + "', " + wants(ingots, "Ingot")});
        QCOMPARE(result.mean("goal(smith,Ingot)"), time);
    }

    void aFasterToolIsMadeOnlyWhenItPays()
    {
        const auto timeTo = [](int pines) {
            return played({.items = ores + R"(, {'id': 'Hammer', 'tags': ['Cuts']},
                               {'id': 'Axe', 'tags': ['Cuts'], 'stats': {'Edge': 5}})",
                           .sources = R"({'id': 'Tree', 'duration': 10, 'outputs': [{'item': 'Pine'}],
                               'ingredients': [{'tags': ['Cuts'], 'tool': true, 'speed_stat': 'Edge'}]})",
                           .smith = "'stock': {'Hammer': 1}, " + wants(pines, "Pine")})
                .mean("goal(smith,Pine)");
        };
        QCOMPARE(timeTo(1), 10);
        QCOMPARE(timeTo(20), 16 + (20 * 2));
    }

    void aBrokenToolIsRepairedIfThatIsCheaper()
    {
        const Simulated result = played(
            {.items = ores + ", {'id': 'Axe', 'durability': 10, 'breaks_into': 'Nail'}",
             .recipes =
                 "{'id': 'Mend', 'duration': 1, 'ingredients': [{'item': 'Nail'}], 'outputs': [{'item': 'Axe'}]}",
             .sources = R"({'id': 'Tree', 'duration': 2, 'outputs': [{'item': 'Pine'}],
                 'ingredients': [{'item': 'Axe', 'tool': true}]})",
             .smith = wants(35, "Pine")});
        QCOMPARE(result.mean("rounds(Axe)"), 1);
        QCOMPARE(result.mean("goal(smith,Pine)"), 16 + 3 + 70);
    }

    void itCountsOnWhatComesBack()
    {
        const Simulated result = played({.items = ores,
                                         .recipes = R"({'id': 'Fell', 'duration': 1, 'ingredients': [{'item': 'Axe'}],
                                             'outputs': [{'item': 'Pine'}, {'item': 'Axe', 'chance': 0.9}]})",
                                         .smith = wants(101, "Pine"),
                                         .scenario = "'runs': 100"});
        QVERIFY(result.agrees("rounds(Axe)", 11));
    }

    void itFuelsAMachineAndMinesMeanwhile()
    {
        const Simulated result = played({.items = ores,
                                         .recipes = smelting,
                                         .station = "'unattended': true, 'burns': {'rate': 1}",
                                         .smith = wants(10, "Ingot")});
        QCOMPARE(result.mean("burnt(Coal)"), 5);
        QCOMPARE(result.mean("goal(smith,Ingot)"), 6 + 3 + (10 * 20));
    }

    void itUsesAllTheMachinesThatStand()
    {
        const Simulated result =
            played({.recipes = smelting,
                    .station = "'unattended': true",
                    .smith = "'stock': {'Iron': 12}, " + wants(12, "Ingot"),
                    .scenario = "'placements': [{'id': 'pair', 'station': 'Forge', 'copies': 2}]"});
        QCOMPARE(result.mean("goal(smith,Ingot)"), 4 * 20);
    }

    void itBuildsDrillsThatWorkFromNothing()
    {
        const Situation situation{
            .items = ores,
            .recipes = "{'id': 'Drill', 'duration': 6, 'station_tags': ['Drill'], 'outputs': [{'item': 'Iron'}]}",
            .stations = "{'id': 'Drill', 'tags': ['Drill'], 'unattended': true, 'build_cost': {'Oak': 5}}",
            .smith = wants(1000, "Iron")};
        // With one more drill every ten seconds, it takes about the root of 2 × 10 × 6,000 seconds.
        QVERIFY(played(situation).mean("goal(smith,Iron)") < 400);
    }

    void aMachineGetsNoRecipeThatWorksByHand()
    {
        const Simulated result = played({.items = ores, .station = "'unattended': true", .smith = wants(3, "Axe")});
        QCOMPARE(result.mean("goal(smith,Axe)"), 3 * (12 + 4));
    }

    void aConditionOnItsStationLetsAMachineHaveIt()
    {
        const Simulated result = played(
            {.items = ores,
             .recipes =
                 R"({'id': 'Axe', 'duration': 4, 'ingredients': [{'item': 'Iron', 'count': 2}], 'outputs': [{'item': 'Axe'}],
                'conditions': [{'type': 'tag_query', 'on': 'station', 'not': true, 'none': ['Station.Forge']}]})",
             .station = "'unattended': true",
             .smith = wants(3, "Axe")});
        QCOMPARE(result.mean("goal(smith,Axe)"), (3 * 12) + 4);
    }

    void whatSpoilsIsGatheredInBatchesThatKeep_data()
    {
        QTest::addColumn<QString>("habit");
        QTest::addColumn<int>("life");
        QTest::addRow("short life") << "" << 60;
        QTest::addRow("long breaks") << "'sessions': {'play': 100, 'every': 5000}, " << 2000;
    }

    void whatSpoilsIsGatheredInBatchesThatKeep()
    {
        QFETCH(const QString, habit);
        QFETCH(const int, life);
        const Simulated result = played(
            {.items = "{'id': 'Iron', 'gather': {'seconds': 10}, 'spoils': {'after': " + std::to_string(life) + "}}",
             .smith = habit.toStdString() + wants(20, "Axe")});
        QCOMPARE(result["goal(smith,Axe)"].never, 0);
        QVERIFY(result.mean("played(smith,Axe)") <= 20 * 24 * 1.15);
    }

    void whatItCannotCarryGoesIntoItsChest()
    {
        const Simulated result = played(
            {.items = "{'id': 'Iron', 'weight': 1, 'gather': {'seconds': 2}}",
             .recipes = "{'id': 'Axe', 'ingredients': [{'item': 'Iron', 'count': 30}], 'outputs': [{'item': 'Axe'}]}",
             .smith = "'inventory': {'max_weight': 5}, 'takes_from': ['chest'], " + wants(1, "Axe"),
             .scenario = "'storages': [{'id': 'chest'}]"});
        QCOMPARE(result.mean("goal(smith,Axe)"), 60);
        QCOMPARE(result.mean("dropped(Iron)"), 0);
    }

    void itDoesOtherWorkWhileAVeinGrowsBack()
    {
        const Simulated result = played(
            {.items = "{'id': 'Oak', 'gather': {'seconds': 10}}",
             .recipes = "{'id': 'Axe', 'ingredients': [{'item': 'Oak', 'count': 100}, {'item': 'Gem', 'count': 6}], "
                        "'outputs': [{'item': 'Axe'}]}",
             .sources = "{'id': 'Vein', 'duration': 1, 'supply': 2, 'respawn': 400, 'outputs': [{'item': 'Gem'}]}",
             .smith = wants(1, "Axe")});
        QCOMPARE(result.mean("goal(smith,Axe)"), 1006);
    }

    void aLaterGoalsLongJobIsStartedFirst()
    {
        const Simulated result = played({.items = ores,
                                         .recipes = smelting,
                                         .station = "'unattended': true",
                                         .smith = "'goals': [{'item': 'Oak', 'count': 50}, {'item': 'Ingot'}]"});
        QCOMPARE(result.mean("goal(smith,Ingot)"), 6 + 100);
    }

    void aLoopThatCountsOnItsOwnYieldIsStartedAgain()
    {
        const Simulated result = played(
            {.items = ores + ", {'id': 'Hammer', 'durability': 2}",
             .recipes =
                 "{'id': 'Hammer', 'duration': 1, 'ingredients': [{'item': 'Oak'}], 'outputs': [{'item': 'Hammer'}]}",
             .sources =
                 R"({'id': 'Rock', 'duration': 1, 'supply': 1, 'respawn': 30, 'ingredients': [{'item': 'Hammer', 'tool': true}],
                'outputs': [{'item': 'Gem'}, {'item': 'Oak', 'chance': 0.6}]})",
             .smith = wants(20, "Gem"),
             .scenario = "'runs': 30"});
        QVERIFY(result["goal(smith,Gem)"].max.value_or(1e9) < 20 * 35);
    }

    void itWaitsForARespawnOnlyIfThatIsQuicker()
    {
        const auto timeWith = [](const std::string& respawn) {
            return played({.sources = "{'id': 'Seam', 'duration': 1, 'supply': 2, 'outputs': [{'item': 'Gem'}], "
                                      "'respawn': " +
                                      respawn + "}, {'id': 'Sand', 'duration': 50, 'outputs': [{'item': 'Gem'}]}",
                           .smith = wants(4, "Gem")})
                .mean("goal(smith,Gem)");
        };
        QCOMPARE(timeWith("10"), 13);
        QCOMPARE(timeWith("5000"), 102);
    }

    void itSellsToBuyWithinTheVendorsStock()
    {
        const Simulated result = played({.items = ores + ", {'id': 'Gem', 'gather': {'seconds': 60}}",
                                         .vendors = R"({'id': 'Pedlar', 'currency': 'Nail',
                 'offers': [{'item': 'Oak', 'sell': 3}, {'item': 'Gem', 'buy': 9, 'stock': 2}]})",
                                         .smith = wants(3, "Gem")});
        QCOMPARE(result.mean("bought(Gem)"), 2);
        QCOMPARE(result.mean("goal(smith,Gem)"), 12 + 60);
    }

    void itResearchesWhatARecipeNeedsInOrder()
    {
        const Simulated result = played(
            {.items = ores,
             .recipes = R"({'id': 'First', 'duration': 7, 'ingredients': [{'item': 'Oak'}], 'teaches': ['Basics']},
                 {'id': 'Second', 'duration': 9, 'teaches': ['Tools'], 'conditions': [{'type': 'knows', 'book': 'Basics'}]})",
             .books = "{'id': 'Basics'}, {'id': 'Tools', 'recipes': ['Axe']}",
             .smith = "'require_known_recipes': true, 'recipes': ['First', 'Second'], " + wants(1, "Axe")});
        QCOMPARE(result.mean("goal(smith,Axe)"), 9 + 9 + 16);
    }

    void itMakesSeveralTripsForWhatItCannotCarry()
    {
        const Simulated result = played(
            {.items = "{'id': 'Iron', 'weight': 10, 'gather': {'seconds': 1, 'area': 'Mine'}}",
             .recipes = smelting,
             .areas = "{'id': 'Pit', 'shape': 'sphere', 'position': [5800, 0, 0], 'radius': 500, 'tags': ['Mine']}",
             .smith = "'inventory': {'max_weight': 40}, " + wants(12, "Ingot")});
        QCOMPARE(result.mean("dropped(Iron)"), 0);
        QVERIFY(std::abs(result.mean("goal(smith,Ingot)") - (0.6 + (3 * 20) + (12 * 21))) < 0.1);
    }

    void itLetsThingsSpoilIfItWantsWhatTheyBecome()
    {
        const Simulated result =
            played({.items = "{'id': 'Oak', 'gather': {'seconds': 2}, 'spoils': {'after': 100, 'into': 'Coal'}}",
                    .smith = wants(3, "Coal")});
        QCOMPARE(result.mean("goal(smith,Coal)"), 106);
    }
};

CW_TEST_SUITE(StrategyTest)

} // namespace craftwright::testing

#include "strategy_test.moc"
