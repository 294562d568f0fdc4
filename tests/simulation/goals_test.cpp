#include "tests/simulation/simulated.h"
#include "tests/support/contains.h"

namespace craftwright::testing {
namespace {

const std::string rawItems = R"({'id': 'Iron', 'raw': true, 'gather': {'seconds': 10}},
    {'id': 'Oak', 'raw': true, 'tags': ['Item.Wood'], 'gather': {'seconds': 3, 'count': 2}})";
const std::string wantsAnAxe = "'goals': [{'item': 'Axe'}]";
const std::string forgedAxe = R"({'id': 'Axe', 'duration': 4, 'station_tags': ['Station.Forge'],
    'ingredients': [{'item': 'Iron', 'count': 2}], 'outputs': [{'item': 'Axe'}]})";

} // namespace

class GoalsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aPlayerGathersNoMoreThanItNeeds()
    {
        const Simulated result(
            {.items = rawItems, .smith = "'stock': {'Iron': 1}, 'goals': [{'item': 'Axe', 'count': 2}]"});
        QCOMPARE(result.mean("gathered(Iron)"), 3);
        QCOMPARE(result.mean("goal(smith,Axe)"), 38);
        QVERIFY(result.unreachedGoals.empty());
    }

    void toolsAndIntermediatesComeFirstAndGoalsInOrder()
    {
        Game game({.items = rawItems + R"(, {'id': 'Gem', 'raw': true, 'gather': {'seconds': 5, 'tool': ['Tool']}})",
                   .recipes = R"({'id': 'Hammer', 'duration': 1, 'ingredients': [{'tags': ['Item.Wood']}],
                       'outputs': [{'item': 'Hammer'}]},
                       {'id': 'Nail', 'duration': 1, 'ingredients': [{'item': 'Gem'}, {'item': 'Hammer', 'tool': true}],
                       'outputs': [{'item': 'Nail'}]})",
                   .smith = "'goals': [{'item': 'Nail', 'count': 2}, {'item': 'Axe'}]"});
        QCOMPARE(game.at(100).times("goal", "item"), "16 Nail, 40 Axe");
        QCOMPARE(game.stock(), "1 Axe, 1 Hammer, 2 Nail, 1 Oak");
    }

    void aPlayerWalksToTheAreaAndToTheStation()
    {
        const Simulated result(
            {.items = "{'id': 'Iron', 'raw': true, 'gather': {'seconds': 10, 'area': 'Mine'}}",
             .recipes = forgedAxe,
             .areas = "{'id': 'Pit', 'shape': 'sphere', 'position': [2000, 0, 0], 'radius': 500, 'tags': ['Mine']}",
             .smith = "'walk_speed': 100, " + wantsAnAxe});
        QVERIFY(std::abs(result.mean("goal(smith,Axe)") - (15 + 20 + 12 + 4)) < 0.05);
        QCOMPARE(result.mean("gathering(smith)"), 0.2);
        QVERIFY(std::abs(result.mean("walking(smith)") - 0.27) < 0.001);
    }

    void aBuiltStationIsAddedToTheWorldAndKeepsItsIdInTheMetrics()
    {
        const Situation situation{
            .items = rawItems,
            .recipes = R"({'id': 'Axe', 'duration': 4, 'station_tags': ['Kiln'], 'ingredients': [{'item': 'Iron'}],
                'outputs': [{'item': 'Axe'}]})",
            .stations = R"({'id': 'Anvil', 'build_cost': {'Iron': 1}},
                {'id': 'Kiln', 'tags': ['Kiln'], 'build_cost': {'Oak': 2}, 'output_to_station_inventory': true})",
            .smith = "'inventory': {'slots': 1}, 'goals': [{'item': 'Axe'}]",
            .scenario = "'script': [{'do': 'give', 'who': 'smith', 'item': 'Oak', 'count': 2}]"};
        Game game(situation);
        QVERIFY(!game.world().setup().find(OwnerId("Anvil")));
        QVERIFY(game.at(100).world()[game.owner("Kiln")].placed);
        QVERIFY(!game.world().setup().find(OwnerId("Anvil")));

        Situation cutShort = situation;
        cutShort.recipes = R"({'id': 'Axe', 'duration': 4, 'station_tags': ['Kiln'], 'ingredients': [{'item': 'Iron'}],
            'outputs': [{'item': 'Axe', 'count': 3}]})";
        QCOMPARE(Simulated(cutShort).mean("stock(Kiln,Axe)"), 2);
    }

    void aPlayerWeighsTheOddsOfACheck()
    {
        const Simulated result({.items = rawItems,
                                .recipes = R"({'id': 'Axe', 'duration': 4, 'ingredients': [{'item': 'Iron'}],
                                    'outputs': [{'item': 'Axe'}], 'check': {'dc': 19}},
                                    {'id': 'Sure', 'duration': 4, 'ingredients': [{'item': 'Iron', 'count': 2}],
                                    'outputs': [{'item': 'Axe'}]})",
                                .smith = wantsAnAxe});
        QCOMPARE(result.mean("rounds(Axe)"), 0);
        QCOMPARE(result.mean("goal(smith,Axe)"), 24);
    }

    void aCheckThatNoRollPassesIsNamed()
    {
        const Simulated result({.items = rawItems,
                                .recipes = R"({'id': 'Axe', 'ingredients': [{'item': 'Iron'}],
                                    'outputs': [{'item': 'Axe'}], 'check': {'dc': 25}})",
                                .smith = wantsAnAxe});
        QCOMPARE(result.mean("gathered(Iron)"), 0);
        QCOMPARE(result.unreachedGoals.at(0).cause, "smith lacks a check for Axe that a roll can pass.");
    }

    void aScriptGathersByTheSameRule()
    {
        const Simulated result(
            {.items = rawItems, .scenario = "'script': [{'do': 'gather', 'who': 'smith', 'item': 'Oak', 'count': 5}]"});
        QCOMPARE(result.mean("gathered(Oak)"), 10);
        QCOMPARE(result.mean("gathering(smith)"), 0.15);
    }

    void aMissingStationIsBuiltOnce()
    {
        const Simulated result({.items = rawItems,
                                .recipes = forgedAxe,
                                .station = "'build_cost': {'Oak': 4}",
                                .forge = "'placed': false",
                                .smith = "'goals': [{'item': 'Axe'}, {'item': 'Axe', 'count': 2}]"});
        QCOMPARE(result.mean("consumed(Oak)"), 4);
        QCOMPARE(result.mean("first(Axe)"), 30);
        QCOMPARE(result.mean("goal(smith,Axe)"), 54);
    }

    void aStationIsUpgradedForItsVariant()
    {
        const Simulated result({.items = rawItems,
                                .recipes = "{'id': 'Gem', 'station_tags': ['Hot'], 'outputs': [{'item': 'Gem'}]}",
                                .station = "'upgrades': [{'tags': ['Hot'], 'cost': {'Iron': 1}}]",
                                .smith = "'goals': [{'item': 'Gem'}]"});
        QCOMPARE(result.mean("goal(smith,Gem)"), 10);
    }

    void aPlayerPractisesUntilABookOpens()
    {
        const Simulated result({.items = rawItems,
                                .recipes = R"({'id': 'Nail', 'duration': 1, 'grants': {'Smithing': 10},
                                    'ingredients': [{'item': 'Oak'}], 'outputs': [{'item': 'Nail'}]})",
                                .books = R"({'id': 'Adept', 'recipes': ['Axe'],
                                    'unlock_when': [{'type': 'skill', 'skill': 'Smithing', 'level': 2}]})",
                                .settings = "'skill_levels': [0, 40]",
                                .smith = "'require_known_recipes': true, 'recipes': ['Nail'], " + wantsAnAxe});
        QCOMPARE(result.mean("rounds(Nail)"), 4);
        QCOMPARE(result.mean("goal(smith,Axe)"), 6 + 4 + 24);
    }

    void badLuckIsRetried()
    {
        const Simulated result({.items = rawItems,
                                .recipes = R"({'id': 'Gem', 'duration': 2, 'ingredients': [{'item': 'Iron'}],
                                    'outputs': [{'item': 'Gem', 'chance': 0.25}]})",
                                .smith = "'goals': [{'item': 'Gem'}]",
                                .scenario = "'duration': 9000, 'runs': 200"});
        QCOMPARE(result.mean("produced(Gem)"), 1);
        QVERIFY(result.agrees("goal(smith,Gem)", 48));
    }

    void aPlayerWaitsForWhatArrives()
    {
        const Simulated result(
            {.smith = wantsAnAxe,
             .scenario = "'script': [{'do': 'give', 'who': 'smith', 'item': 'Iron', 'time': 7, 'every': 7}]"});
        QCOMPARE(result.mean("goal(smith,Axe)"), 18);
    }

    void outputsAreFetchedFromTheStation()
    {
        Game game({.items = rawItems,
                   .recipes = forgedAxe,
                   .station = "'output_to_station_inventory': true",
                   .smith = wantsAnAxe});
        QCOMPARE(game.at(100).stock(), "1 Axe");
    }

    void aLoopOfRecipesIsNoWayToAnything()
    {
        const Simulated result({.recipes = R"(
            {'id': 'Press', 'ingredients': [{'item': 'Iron', 'count': 9}], 'outputs': [{'item': 'Ingot'}]},
            {'id': 'Break', 'ingredients': [{'item': 'Ingot'}], 'outputs': [{'item': 'Iron', 'count': 9}]})",
                                .smith = wantsAnAxe});
        QCOMPARE(*result["goal(smith,Axe)"].never, 1);
    }

    void theResultSaysWhatIsLacking_data()
    {
        QTest::addColumn<Situation>("situation");
        QTest::addColumn<QString>("cause");
        QTest::newRow("an ingredient") << Situation{.smith = wantsAnAxe} << "Iron";
        QTest::newRow("a station") << Situation{.items = rawItems,
                                                .recipes = forgedAxe,
                                                .forge = "'placed': false",
                                                .smith = wantsAnAxe}
                                   << "Forge";
        QTest::newRow("a recipe") << Situation{.items = rawItems,
                                               .smith = "'require_known_recipes': true, " + wantsAnAxe}
                                  << "the recipe Axe";
        QTest::newRow("time") << Situation{.items = rawItems, .smith = wantsAnAxe, .scenario = "'duration': 5"}
                              << "ime";
    }

    void theResultSaysWhatIsLacking()
    {
        QFETCH(const Situation, situation);
        QFETCH(const QString, cause);
        const Simulated result(situation);
        QCOMPARE(result.unreachedGoals.size(), 1U);
        CW_VERIFY_CONTAINS(result.unreachedGoals[0].cause, cause.toStdString());
    }
};

CW_TEST_SUITE(GoalsTest)

} // namespace craftwright::testing

#include "goals_test.moc"
