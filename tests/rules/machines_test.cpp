#include "engine/rules/crafting/crafting.h"
#include "engine/rules/world/view.h"
#include "tests/support/game.h"

#include <rapidcheck.h>

namespace craftwright::testing {
namespace {

const std::string smelting = R"({'id': 'Smelt', 'duration': 2, 'station_tags': ['Station.Forge'],
    'ingredients': [{'item': 'Iron'}], 'outputs': [{'item': 'Ingot'}]})";

} // namespace

class MachinesTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aMachineDrainsItsOwnQueueIntoItsOutputInventory()
    {
        Game game(
            {.recipes = smelting, .station = "'output_inventory': {'slots': 4}", .forge = "'stock': {'Iron': 3}"});
        QCOMPARE(game.perform("'do': 'craft', 'who': 'forge', 'recipe': 'Smelt', 'count': 2"), "ok");
        QCOMPARE(game.perform("'do': 'craft', 'who': 'forge', 'recipe': 'Smelt'"), "ok");
        QCOMPARE(game.perform("'do': 'craft', 'who': 'forge', 'recipe': 'Smelt'"), "missing_ingredients");
        QCOMPARE(game.at(10).times("crafted", "job"), "2 1, 4 1, 6 2");
        QCOMPARE(game.stock("forge"), "3 Ingot");
        QCOMPARE(game.stacks("forge"), "");
    }

    void aMachineAlwaysWaitsForRoom()
    {
        Game game({.station = "'output_inventory': {'slots': 1}",
                   .forge = "'stock': {'Iron': 8}, 'automation': [{'recipe': 'Axe'}]"});
        game.at(20).perform("'do': 'take', 'who': 'forge', 'item': 'Axe'");
        QCOMPARE(game.at(50).times("crafted"), "4, 20");
        QCOMPARE(game.ground(), "");
    }

    void roomGoesToTheLongestWaitingMachineWhoseOutputFits()
    {
        const auto machine = [](const std::string& id, const std::string& item) {
            return "{'id': '" + id + "', 'station': 'Forge', 'delivers_to': 'crate', 'automation': [{'recipe': '" +
                   item + "'}]}";
        };
        Game game({.items = "{'id': 'Nail', 'stack': 5}",
                   .recipes = R"({'id': 'A', 'duration': 1, 'outputs': [{'item': 'Axe'}]},
                       {'id': 'N', 'duration': 1, 'outputs': [{'item': 'Nail'}]})",
                   .scenario = "'storages': [{'id': 'crate', 'inventory': {'slots': 1}, 'stock': {'Nail': 5}}], "
                               "'placements': [" +
                               machine("a1", "A") + ',' + machine("n1", "N") + ',' + machine("a2", "A") + ',' +
                               machine("n2", "N") + ']'});
        for (const int second : {10, 20, 30})
            game.at(second).perform("'do': 'take', 'who': 'crate', 'item': 'Nail'");
        game.at(40).perform("'do': 'take', 'who': 'crate', 'item': 'Nail', 'count': 5");
        game.at(50).perform("'do': 'take', 'who': 'crate', 'item': 'Axe'");
        QCOMPARE(game.at(60).times("crafted", "who"), "10 n1, 20 n2, 30 n1, 40 a1, 50 a2");
    }

    void noMachineWaitsWhileItsOutputWouldFit()
    {
        QVERIFY(rc::check([] {
            constexpr int machines = 6;
            std::string placements;
            for (int number = 0; number < machines; ++number) {
                placements += std::string(number > 0 ? ", " : "") + "{'id': 'm" + std::to_string(number) +
                              "', 'station': 'Forge', 'delivers_to': 'crate', 'automation': [{'recipe': '" +
                              *rc::gen::element("A", "N", "Both") + "'}]}";
            }
            Game game({.items = "{'id': 'Nail', 'stack': 5}",
                       .recipes = R"({'id': 'A', 'duration': 1, 'outputs': [{'item': 'Axe'}]},
                           {'id': 'N', 'duration': 2, 'outputs': [{'item': 'Nail', 'count': 7}]},
                           {'id': 'Both', 'duration': 3, 'outputs': [{'item': 'Nail', 'count': 3}, {'item': 'Axe'}]})",
                       .scenario = "'storages': [{'id': 'crate', 'inventory': {'slots': 3}}], 'placements': [" +
                                   placements + ']'});
            for (int second = 0; second < 40; ++second) {
                game.at(second).perform(std::string("'do': 'take', 'who': 'crate', 'item': '") +
                                        *rc::gen::element("Axe", "Nail") +
                                        "', 'count': " + *rc::gen::element("1", "9"));
                for (int number = 0; number < machines; ++number) {
                    for (const rules::Lot& held : game.queue('m' + std::to_string(number)).held)
                        RC_ASSERT(!rules::Inventory(game.world()[game.inventory("crate")]).add(held));
                }
            }
        }));
    }

    void machinesWireIntoAPipeline()
    {
        Game game({.recipes = smelting + R"(, {'id': 'Nail', 'duration': 1, 'ingredients': [{'item': 'Ingot'}],
                       'outputs': [{'item': 'Nail', 'count': 4}]})",
                   .station = "'output_inventory': {'slots': 1}",
                   .forge = "'takes_from': ['ore'], 'automation': [{'recipe': 'Smelt'}]",
                   .scenario = R"('storages': [{'id': 'ore'}, {'id': 'crate'}], 'placements': [{'id': 'press',
                       'station': 'Forge', 'takes_from': ['forge'], 'delivers_to': 'crate',
                       'automation': [{'recipe': 'Nail'}]}])"});
        game.at(10).perform("'do': 'give', 'who': 'ore', 'item': 'Iron', 'count': 2");
        QCOMPARE(game.at(50).times("crafted", "who"), "12 forge, 13 press, 14 forge, 15 press");
        QCOMPARE(game.stock("crate"), "8 Nail");
    }

    void automationStartsTheFirstEntryWhoseSensorsPass()
    {
        Game game({.recipes = smelting, .forge = R"('stock': {'Iron': 100}, 'automation': [
                       {'recipe': 'Smelt', 'when': [{'in': 'forge', 'item': 'Ingot', 'below': 2}]},
                       {'recipe': 'Axe', 'when': [{'in': 'smith', 'item': 'Gem', 'at_least': 1}]}])"});
        game.at(10).perform("'do': 'give', 'item': 'Gem'");
        game.at(11).perform("'do': 'take', 'item': 'Gem'");
        game.at(20).perform("'do': 'take', 'who': 'forge', 'item': 'Ingot'");
        QCOMPARE(game.at(50).times("queued", "recipe"), "0 Smelt, 2 Smelt, 10 Axe, 20 Smelt");
    }

    void noMachineSleepsWhileItCouldWork()
    {
        QVERIFY(rc::check([] {
            constexpr int machines = 6;
            std::string placements;
            for (int number = 0; number < machines; ++number) {
                placements += std::string(number > 0 ? ", " : "") + "{'id': 'm" + std::to_string(number) +
                              "', 'station': 'Forge', 'automation': [{'recipe': '" + (number % 2 == 0 ? "Axe" : "Mix") +
                              "'}], 'copies': " + *rc::gen::element("1", "2") +
                              ", 'takes_from': " + *rc::gen::element("['a']", "['b']", "['a', 'b']", "[]") + '}';
            }
            Game game(
                {.recipes = "{'id': 'Mix', 'duration': 3, 'outputs': [{'item': 'Nail'}], 'ingredients': [{'item': "
                            "'Iron', 'count': 3}, " +
                            std::string(*rc::gen::element("{'item': 'Oak'}", "{'tags': ['Item.Wood'], 'count': 2}")) +
                            "]}",
                 .scenario = "'storages': [{'id': 'a'}, {'id': 'b'}], 'placements': [" + placements + ']'});
            for (int second = 0; second < 40; ++second) {
                game.at(second).perform(std::string("'do': '") + *rc::gen::element("give", "give", "give", "take") +
                                        "', 'who': '" + *rc::gen::element("a", "a", "b", "m0", "m1") + "', 'item': '" +
                                        *rc::gen::element("Iron", "Iron", "Oak") +
                                        "', 'count': " + *rc::gen::element("1", "1", "7"));
                game.at(second + 0.5);
                for (int number = 0; number < machines; ++number) {
                    const rules::Request request{game.owner('m' + std::to_string(number)),
                                                 game.recipe(number % 2 == 0 ? "Axe" : "Mix")};
                    RC_ASSERT(game.world()[request.who].idleQueues.empty() ||
                              canCraft(game.world(), request) != rules::Outcome::Ok);
                }
            }
        }));
    }

    void copiesAreSeparateQueuesOnTheSameInventories()
    {
        Game game(
            {.recipes = smelting, .forge = "'copies': 3, 'stock': {'Iron': 4}, 'automation': [{'recipe': 'Smelt'}]"});
        QCOMPARE(game.at(10).times("crafted"), "2, 2, 2, 4");
    }

    void aDestroyedMachineStopsAndOnePlacedAgainGoesOn()
    {
        Game game({.recipes = smelting, .forge = "'stock': {'Iron': 2}, 'automation': [{'recipe': 'Smelt'}]"});
        game.at(1).perform("'do': 'destroy', 'who': 'forge'");
        game.at(10).perform("'do': 'place', 'who': 'forge'");
        QCOMPARE(game.at(50).times("crafted"), "12, 14");
    }

    void anUpgradeIsPaidChangesSpeedAndUnlocksVariants()
    {
        Game game({.recipes = smelting + ", {'id': 'Fine', 'station_tags': ['Hot'], 'outputs': [{'item': 'Gem'}]}",
                   .station = "'upgrades': [{'speed': 4, 'tags': ['Hot'], 'cost': {'Coal': 2}}]",
                   .forge = "'stock': {'Iron': 2, 'Coal': 1}"});
        game.perform("'do': 'craft', 'who': 'forge', 'recipe': 'Smelt', 'count': 2");
        QCOMPARE(game.craft("Fine", 1, "forge"), "wrong_station");
        QCOMPARE(game.lastText(), "Needs a station: Forge at tier 1.");
        QCOMPARE(game.at(1).perform("'do': 'upgrade', 'who': 'forge'"), "missing_ingredients");
        game.perform("'do': 'give', 'who': 'forge', 'item': 'Coal'");
        QCOMPARE(game.perform("'do': 'upgrade', 'who': 'forge'"), "ok");
        QCOMPARE(game.perform("'do': 'upgrade', 'who': 'forge'"), "top_tier");
        QCOMPARE(game.at(10).times("crafted"), "2, 2.5");
        QCOMPARE(game.stock("forge"), "2 Ingot");
        QCOMPARE(game.craft("Fine", 1, "forge"), "ok");
    }

    void qualityIsResolvedWhenTheRoundEnds()
    {
        Game game({.recipes = R"({'id': 'R', 'duration': 2, 'quality_stat': 'purity', 'outputs': [{'item': 'Ingot'}],
                       'ingredients': [{'item': 'Iron', 'count': 2}, {'item': 'Coal'}]})",
                   .station = "'upgrades': [{'quality': 5}]",
                   .smith = "'stock': {'Coal': 2}"});
        for (const std::string purity : {"1", "3", "2", "4"})
            game.perform("'do': 'give', 'item': 'Iron', 'stats': {'purity': " + purity + '}');
        game.craft("R", 2, "forge");
        QCOMPARE(game.at(3).stock(), "2 Ingot");
        game.perform("'do': 'upgrade', 'who': 'forge'");
        QCOMPARE(game.at(4).stock(), "17 Ingot");
    }

    void qualityCountsOnlyForRecipesThatNameAStat()
    {
        Game game({.station = "'quality': 3", .smith = "'stock': {'Iron': 2}"});
        game.craft("Axe", 1, "forge");
        QCOMPARE(game.at(4).stock(), "1 Axe");
    }

    void requestsArriveLateAndAreCheckedThen()
    {
        Game game({.smith = "'latency': 0.5, 'stock': {'Iron': 4}"});
        game.craft("Axe", 2);
        game.at(0.25).perform("'do': 'take', 'item': 'Iron'");
        game.at(1).craft("Axe");
        game.at(5.25).perform("'do': 'cancel'");
        QCOMPARE(game.at(10).events(), "0.5 refused, 1.5 queued, 5.5 crafted, 5.5 completed");
    }

    void aPlayerSeesTheirOwnQueueAndUnlocksAndEveryMachine()
    {
        Game game({.recipes = smelting,
                   .forge = "'stock': {'Iron': 9}, 'automation': [{'recipe': 'Smelt'}]",
                   .smith = "'recipes': ['Axe'], 'stock': {'Iron': 2}",
                   .scenario = "'crafters': [{'id': 'other'}]"});
        game.craft("Axe");
        const rules::PlayerView own = rules::viewOf(game.world(), game.owner());
        const rules::PlayerView other = rules::viewOf(game.world(), game.owner("other"));
        QCOMPARE(own.queue.jobs.size(), 1U);
        QVERIFY(std::ranges::count(own.recipes, game.recipe("Axe")) == 1);
        QVERIFY(other.queue.jobs.empty() && other.recipes.empty());
        QVERIFY(other.stations == own.stations);
        QCOMPARE(other.stations.at(0).queues.at(0).jobs.at(0).recipe, game.recipe("Smelt"));
    }

    void aLateJoinersViewEqualsOneThatWasThereAllAlong()
    {
        Game game({.smith = "'stock': {'Iron': 2}"});
        game.craft("Axe");
        const rules::PlayerView early = rules::viewOf(game.world(), game.owner());
        game.at(3);
        QVERIFY(rules::viewOf(game.world(), game.owner()) == early);
        QCOMPARE(early.queue.progressAt(game.world().now()), 0.75);
        QCOMPARE(early.queue.timeLeftAt(game.world().now()), rules::toTime({1}));
    }
};

CW_TEST_SUITE(MachinesTest)

} // namespace craftwright::testing

#include "machines_test.moc"
