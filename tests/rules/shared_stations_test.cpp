#include "engine/rules/saves/save.h"
#include "tests/support/game.h"

namespace craftwright::testing {

class SharedStationsTest : public Suite {
    Q_OBJECT

    static Situation shared(const std::string& forge = {}, const std::string& other = {})
    {
        return {.station = "'unattended': true",
                .forge = forge,
                .smith = "'stock': {'Iron': 8}",
                .scenario =
                    "'crafters': [{'id': 'other', 'require_known_recipes': false, 'stock': {'Iron': 8}" + other + "}]"};
    }

    static inline const std::string byOther = "'who': 'other', 'station': 'forge', ";

    static Situation research(const std::string& station)
    {
        return {.recipes = R"({'id': 'Study', 'duration': 2, 'teaches': ['Lore']},
                    {'id': 'Master', 'duration': 2, 'disposes': true, 'ingredients': [{'item': 'Iron'}], 'conditions': [{'type': 'knows', 'book': 'Lore'}]})",
                .books = "{'id': 'Lore', 'recipes': ['Axe']}",
                .station = station,
                .smith = "'stock': {'Iron': 1}",
                .scenario = "'crafters': [{'id': 'other'}]"};
    }

private Q_SLOTS:
    void jobsRunOneAtATimeWithinTheStationsLimit()
    {
        Game game(shared("'max_queue': 2"));
        QCOMPARE(game.craft("Axe", 1, "forge"), "ok");
        QCOMPARE(game.perform(byOther + "'do': 'craft', 'recipe': 'Axe'"), "ok");
        QCOMPARE(game.craft("Axe", 1, "forge"), "queue_full");
        QCOMPARE(game.at(20).times("crafted", "for"), "4 smith, 8 other");
        QCOMPARE(game.stock("forge"), "2 Axe");
        QCOMPARE(game.perform("'do': 'collect', 'station': 'forge', 'item': 'Axe'"), "ok");
        QCOMPARE(game.stock(), "1 Axe, 6 Iron");
    }

    void aCrafterCancelsItsOwnJobsAndIsRefunded()
    {
        Game game(shared());
        game.craft("Axe", 2, "forge");
        game.perform(byOther + "'do': 'craft', 'recipe': 'Axe'");
        QCOMPARE(game.at(5).perform("'do': 'cancel', 'station': 'forge'"), "ok");
        QCOMPARE(game.stock(), "6 Iron");
        QCOMPARE(game.at(20).times("crafted", "for"), "4 smith, 9 other");
    }

    void rangeAndAccessHoldForEveryVisit()
    {
        Game far(shared("", ", 'position': [900, 0, 0]"));
        Game barred(shared("'access': ['smith']"));
        for (const char* deed : {"'craft', 'recipe': 'Axe'", "'cancel'", "'collect'", "'put', 'item': 'Iron'"}) {
            QCOMPARE(far.perform(byOther + "'do': " + deed), "too_far");
            QCOMPARE(barred.perform(byOther + "'do': " + deed), "access_denied");
        }
    }

    void requestsArriveAfterTheirLatency()
    {
        Game game(shared("", ", 'latency': 1"));
        game.perform(byOther + "'do': 'craft', 'recipe': 'Axe', 'count': 2");
        game.at(0.5).craft("Axe", 1, "forge");
        game.at(8).perform(byOther + "'do': 'cancel'");
        QCOMPARE(game.at(30).times("crafted", "for"), "4.5 smith, 8.5 other");
        QCOMPARE(game.times("cancelled"), "9");
    }

    void collectingLeavesWhatWasPutIn()
    {
        Game game(shared());
        game.perform("'do': 'put', 'station': 'forge', 'item': 'Iron', 'count': 3");
        game.craft("Axe", 1, "forge");
        game.at(4).perform("'do': 'collect', 'station': 'forge'");
        QCOMPARE(game.stock("forge"), "3 Iron");
        QCOMPARE(game.stock(), "1 Axe, 3 Iron");
    }

    void researchIsLearntByWhoeverAskedForIt()
    {
        Game game(research("'unattended': true"));
        QCOMPARE(game.craft("Master"), "condition_failed");
        game.craft("Study", 1, "forge");
        QCOMPARE(game.at(5).times("learnt", "who"), "2 smith");
        QCOMPARE(game.craft("Master"), "ok");
        QCOMPARE(game.at(9).stock(), "");
    }

    void whatAMachineResearchesEveryoneLearns()
    {
        Game game(research(""));
        game.perform("'do': 'craft', 'who': 'forge', 'recipe': 'Study'");
        QCOMPARE(game.at(5).times("learnt", "who"), "2 forge, 2 smith, 2 other");
    }

    void aStationChangesDuringPlay()
    {
        Game game({.forge = "'stock': {'Iron': 2}, 'position': [900, 0, 0]"});
        QCOMPARE(game.craft("Axe", 1, "forge"), "too_far");
        game.perform("'do': 'set_station', 'who': 'forge', 'use_range': 1000");
        QCOMPARE(game.craft("Axe", 1, "forge"), "missing_ingredients");
        game.perform("'do': 'set_station', 'who': 'forge', 'use_station_inventory': true, "
                     "'output_to_station_inventory': true, 'key': 'anvil'");
        QCOMPARE(game.craft("Axe", 1, "forge"), "ok");
        QCOMPARE(rules::save(game.world(), game.owner()).jobs.at(0).stationKey, "anvil");
        QCOMPARE(game.at(4).stock("forge"), "1 Axe");
    }

    void conditionsSeeTheStationAndTheCount()
    {
        Game game({.recipes = R"({'id': 'Temper', 'outputs': [{'item': 'Nail'}], 'conditions': [
                        {'type': 'has_item', 'on': 'station', 'item': 'Water', 'count': 2, 'per_round': true},
                        {'type': 'rounds', 'count': 2}]},
                       {'id': 'Carve', 'outputs': [{'item': 'Nail'}], 'conditions': [
                        {'type': 'tag_query', 'not': true, 'on': 'station', 'none': ['Station.Bench']}]})",
                   .forge = "'stock': {'Water': 5}"});
        QCOMPARE(game.craft("Temper", 2), "condition_failed");
        QCOMPARE(game.craft("Temper", 1, "forge"), "condition_failed");
        QCOMPARE(game.craft("Temper", 3, "forge"), "condition_failed");
        QCOMPARE(game.craft("Temper", 2, "forge"), "ok");
        QCOMPARE(game.craft("Carve"), "ok");
        QCOMPARE(game.craft("Carve", 1, "forge"), "condition_failed");
    }

    void aStageIsCancelledOnItsOwnAndLeavesItsItem()
    {
        Game game(
            {.recipes =
                 R"({'id': 'Axe', 'ingredients': [{'item': 'Iron', 'count': 2}], 'outputs': [{'item': 'Axe'}], 'stages_are_jobs': true,
                       'stages': [{'name': 'Melt', 'duration': 2, 'leaves': {'Ingot': 1}}, {'name': 'Beat', 'duration': 2}]})",
             .smith = "'stock': {'Iron': 6}"});
        game.craft("Axe", 3);
        game.at(1).perform("'do': 'cancel', 'stage': true");
        QCOMPARE(game.stock(), "2 Iron");
        game.at(4).perform("'do': 'cancel', 'stage': true");
        QCOMPARE(game.at(20).stock(), "1 Axe, 1 Ingot, 2 Iron");
        QCOMPARE(game.times("cancelled", "stage"), "1 Melt, 4 Beat");
        QCOMPARE(game.times("completed", "stage"), "3 Melt, 6 Melt, 8 Beat, 8");
        QCOMPARE(game.times("queued", "stage"), "0, 0 Melt, 1 Melt, 3 Beat, 4 Melt, 6 Beat");
    }
};

CW_TEST_SUITE(SharedStationsTest)

} // namespace craftwright::testing

#include "shared_stations_test.moc"
