#include "tests/support/game.h"

namespace craftwright::testing {

class SpoilageTest : public Suite {
    Q_OBJECT

    static inline const std::string fish = "{'id': 'Fish', 'stack': 10, 'spoils': {'after': 10, 'into': 'Coal'}}";

private Q_SLOTS:
    void unitsOfDifferentAgesShareAStackAndTheOldestGoFirst()
    {
        Game game({.items = fish, .smith = "'inventory': {'slots': 2}, 'stock': {'Fish': 3}"});
        game.at(4).perform("'do': 'give', 'item': 'Fish', 'count': 4");
        QCOMPARE(game.world()[game.inventory()].places().size(), 1U);
        game.perform("'do': 'take', 'item': 'Fish', 'count': 2");
        QCOMPARE(game.at(10).stock(), "1 Coal, 4 Fish");
        QCOMPARE(game.at(14).times("spoiled", "count"), "10 1, 14 4");
    }

    void aJobStopsTheClockOfWhatItHolds()
    {
        Game game(
            {.items = fish,
             .recipes =
                 "{'id': 'Cure', 'duration': 50, 'ingredients': [{'item': 'Fish'}], 'outputs': [{'item': 'Gem'}]}",
             .smith = "'stock': {'Fish': 1}"});
        game.at(6).craft("Cure");
        game.at(40).perform("'do': 'cancel'");
        QCOMPARE(game.at(99).times("spoiled"), "44");
    }

    void ageIsKeptThroughAFreezerAndASave()
    {
        Game game({.items = fish,
                   .smith = "'stock': {'Fish': 1}",
                   .scenario = "'storages': [{'id': 'ice', 'inventory': {'spoil_rate': 0}}]"});
        game.at(3).perform("'do': 'hand', 'item': 'Fish', 'to': 'ice'");
        game.at(50).perform("'do': 'hand', 'who': 'ice', 'item': 'Fish', 'to': 'smith'");
        game.at(52).perform("'do': 'save'");
        game.at(54).perform("'do': 'load'");
        QCOMPARE(game.at(99).times("spoiled"), "59");
    }

    void whatLiesOnTheGroundAgesToo()
    {
        Game game({.items = fish, .smith = "'stock': {'Fish': 1}"});
        game.perform("'do': 'drop', 'item': 'Fish'");
        game.at(7).perform("'do': 'pick_up', 'item': 'Fish'");
        QCOMPARE(game.at(99).times("spoiled"), "10");
    }

    void weightLimitsLikeSlots()
    {
        Game game({.items = "{'id': 'Iron', 'weight': 3}, {'id': 'Axe', 'weight': 8}, {'id': 'Water', 'divisible': "
                            "true, 'weight': 2}",
                   .smith = "'inventory': {'max_weight': 10}, 'overflow': 'wait', 'stock': {'Iron': 3}"});
        game.perform("'do': 'give', 'item': 'Water', 'count': 2");
        QCOMPARE(game.stock(), "3 Iron, 0.5 Water");
        game.craft("Axe");
        QCOMPARE(game.at(9).queue().state, rules::QueueState::Waiting);
        game.perform("'do': 'take', 'item': 'Iron'");
        QCOMPARE(game.stock(), "1 Axe, 0.5 Water");
    }
};

CW_TEST_SUITE(SpoilageTest)

} // namespace craftwright::testing

#include "spoilage_test.moc"
