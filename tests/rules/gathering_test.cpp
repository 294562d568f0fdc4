#include "engine/rules/crafting/building.h"
#include "tests/support/game.h"

namespace craftwright::testing {

class GatheringTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void roundsYieldAsTheyEndAndOneThingIsGatheredAtATime()
    {
        Game game({.items = "{'id': 'Oak', 'gather': {'seconds': 3, 'count': 2}}"});
        QCOMPARE(game.perform("'do': 'gather', 'item': 'Oak', 'count': 2"), "ok");
        QCOMPARE(game.at(2.9).stock(), "");
        QCOMPARE(game.at(3).stock(), "2 Oak");
        QCOMPARE(game.perform("'do': 'gather', 'item': 'Oak'"), "busy");
        QCOMPARE(game.at(50).stock(), "4 Oak");
        QCOMPARE(game.perform("'do': 'gather', 'item': 'Oak', 'count': 1.5"), "invalid_count");
        QCOMPARE(game.perform("'do': 'gather', 'item': 'Nail'"), "unknown_recipe");
    }

    void eachRoundNeedsTheToolAndTheArea()
    {
        Game game(
            {.items = R"({'id': 'Hammer', 'tags': ['Pick']},
                       {'id': 'Iron', 'gather': {'seconds': 2, 'tool': ['Pick'], 'area': 'Mine'}})",
             .areas = "{'id': 'Pit', 'shape': 'sphere', 'position': [900, 0, 0], 'radius': 50, 'tags': ['Mine']}"});
        const std::string mine = "'do': 'gather', 'item': 'Iron', 'count': 9";
        QCOMPARE(game.perform(mine), "condition_failed");
        game.perform("'do': 'move', 'position': [900, 0, 0]");
        QCOMPARE(game.perform(mine), "missing_ingredients");
        QCOMPARE(game.lastText(), "Missing materials: any Pick (0 of 1).");
        game.perform("'do': 'give', 'item': 'Hammer'");
        QCOMPARE(game.perform(mine), "ok");
        game.at(3).perform("'do': 'take', 'item': 'Hammer'");
        QCOMPARE(game.at(50).stock(), "2 Iron");
    }

    void whatTakesNoTimeComesAtOnceAndWhatDoesNotFitIsDropped()
    {
        Game game(
            {.items = "{'id': 'Oak', 'stack': 5, 'gather': {'seconds': 0}}", .smith = "'inventory': {'slots': 1}"});
        QCOMPARE(game.perform("'do': 'gather', 'item': 'Oak', 'count': 7"), "ok");
        QCOMPARE(game.stock(), "5 Oak");
        QCOMPARE(game.ground(), "2 Oak");
    }

    void buildingPaysAllOrNothing()
    {
        Game game({.station = "'build_cost': {'Iron': 2, 'Oak': 1}",
                   .forge = "'placed': false",
                   .smith = "'stock': {'Iron': 5}, 'position': [7, 0, 0]"});
        const std::string build = "'do': 'build', 'station': 'forge'";
        QCOMPARE(game.perform(build), "missing_ingredients");
        QCOMPARE(game.stock(), "5 Iron");
        game.perform("'do': 'give', 'item': 'Oak', 'count': 2");
        QCOMPARE(game.perform(build), "ok");
        QCOMPARE(game.perform(build), "wrong_station");

        const auto buildAnother = [&](rules::World& world) {
            const auto built = rules::buildNew(world, world.setup()[game.owner("forge")].station, game.owner());
            return built ? rules::Verdict() : built.error();
        };
        QCOMPARE(game.change(buildAnother), "ok");
        QCOMPARE(game.stock(), "1 Iron");
        QCOMPARE(game.world().positionOf(game.owner("Forge new")).x, 7);
        QCOMPARE(game.change(buildAnother), "missing_ingredients");
        QCOMPARE(game.world().setup().owners().size(), 3);
    }
};

CW_TEST_SUITE(GatheringTest)

} // namespace craftwright::testing

#include "gathering_test.moc"
