#include "tests/support/game.h"

namespace craftwright::testing {

class FuelTest : public Suite {
    Q_OBJECT

    static Situation furnace(const std::string& forge, const std::string& smith, const std::string& scenario = {})
    {
        return {.items = "{'id': 'Coal', 'tags': ['Fuel'], 'fuel': 10}, {'id': 'Oak', 'fuel': 10}",
                .station = "'burns': {'tags': ['Fuel'], 'rate': 2}",
                .forge = forge,
                .smith = smith,
                .scenario = scenario};
    }

private Q_SLOTS:
    void aRoundWaitsUntilItCanBeFuelledInFull()
    {
        Game game(furnace("", "'stock': {'Iron': 6, 'Coal': 1, 'Oak': 9}"));
        game.craft("Axe", 3, "forge");
        QCOMPARE(game.at(20).times("crafted"), "4");
        QCOMPARE(game.queue().state, rules::QueueState::Unfuelled);
        game.perform("'do': 'put', 'station': 'forge', 'item': 'Oak'");
        game.perform("'do': 'give', 'who': 'forge', 'item': 'Coal', 'count': 2");
        QCOMPARE(game.at(50).times("crafted"), "4, 24, 28");
        QCOMPARE(rules::toEnergy(game.world()[game.owner("forge")].fire).value, 6);
    }

    void fuelComesFromTheStationThenItsStoresThenTheCrafter()
    {
        Game game(furnace("'stock': {'Coal': 1}, 'takes_from': ['bin']", "'stock': {'Iron': 6, 'Coal': 1}",
                          "'storages': [{'id': 'bin', 'stock': {'Coal': 1}}]"));
        game.craft("Axe", 3, "forge");
        QCOMPARE(game.stock("forge") + '|' + game.stock("bin") + '|' + game.stock(), "|1 Coal|1 Coal");
        game.at(4);
        QCOMPARE(game.stock("bin") + '|' + game.stock(), "|1 Axe, 1 Coal");
        QCOMPARE(game.at(8).stock(), "2 Axe");
    }

    void aCancelledRoundLeavesItsUnburntShare()
    {
        Game game(furnace("'stock': {'Coal': 1}", "'stock': {'Iron': 2}"));
        game.craft("Axe", 1, "forge");
        game.at(1).perform("'do': 'cancel'");
        QCOMPARE(rules::toEnergy(game.world()[game.owner("forge")].fire).value, 8);
        QCOMPARE(game.stock(), "2 Iron");
    }

    void workByHandNeedsNoFire()
    {
        Game game(furnace("", "'stock': {'Iron': 2}"));
        game.craft("Axe");
        QCOMPARE(game.at(4).stock(), "1 Axe");
    }
};

CW_TEST_SUITE(FuelTest)

} // namespace craftwright::testing

#include "fuel_test.moc"
