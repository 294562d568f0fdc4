#include "engine/rules/crafting/crafting.h"
#include "tests/support/game.h"

namespace craftwright::testing {

class RequestsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void theFirstFailedCheckAnswers()
    {
        Game game({.recipes = R"({'id': 'Sword', 'duration': 1, 'station_tags': ['Station.Forge'],
                       'conditions': [{'type': 'has_item', 'item': 'Gem', 'text': 'Needs the forge key'}],
                       'ingredients': [{'item': 'Ingot'}], 'outputs': [{'item': 'Axe'}]})",
                   .station = "'use_station_inventory': true",
                   .forge = "'access': ['other']",
                   .smith = R"('require_known_recipes': true, 'recipes': ['Axe'], 'position': [900, 0, 0],
                       'max_queue': 1, 'stock': {'Iron': 2})",
                   .scenario = "'crafters': [{'id': 'other'}], 'placements': [{'id': 'open', 'station': 'Forge'}]"});
        QCOMPARE(game.craft("Axe"), "ok");

        QCOMPARE(game.craft("Sword", 0), "unknown_recipe");
        QCOMPARE(game.lastText(), "You do not know how to make Axe.");
        game.perform("'do': 'unlock', 'recipe': 'Sword'");
        QCOMPARE(game.craft("Sword", 0), "invalid_count");
        QCOMPARE(game.craft("Sword"), "wrong_station");
        QCOMPARE(game.lastText(), "Needs a station: Forge.");
        QCOMPARE(game.craft("Sword", 1, "forge"), "too_far");
        game.perform("'do': 'move', 'position': [0, 0, 0]");
        QCOMPARE(game.craft("Sword", 1, "forge"), "access_denied");
        QCOMPARE(game.craft("Sword", 1, "open"), "condition_failed");
        QCOMPARE(game.lastText(), "Needs the forge key");
        game.perform("'do': 'give', 'item': 'Gem'");
        QCOMPARE(game.craft("Sword", 1, "open"), "queue_full");
        QCOMPARE(game.at(4).craft("Sword", 1, "open"), "missing_ingredients");
        QCOMPARE(game.lastText(), "Missing ingredients: Ingot (0 of 1).");
        game.perform("'do': 'give', 'item': 'Ingot'");
        QCOMPARE(game.craft("Sword", 1, "open"), "ok");
    }

    void aCountIsWholeAndWithinTheLimit()
    {
        Game game({.settings = "'max_rounds_per_job': 3", .smith = "'stock': {'Iron': 100}"});
        for (const std::string count : {"0", "-1", "1.5", "4", "1e9"})
            QCOMPARE(game.perform("'do': 'craft', 'recipe': 'Axe', 'count': " + count), "invalid_count");
        QCOMPARE(game.craft("Axe", 3), "ok");
    }

    void recipesComeFromBooksDefaultsAndUnlocks()
    {
        Game game({.recipes = R"({'id': 'A', 'outputs': [{'item': 'Nail'}]}, {'id': 'B', 'outputs': [{'item': 'Nail'}]},
                       {'id': 'C', 'outputs': [{'item': 'Nail'}]})",
                   .books = R"({'id': 'Everyone', 'recipes': ['A']}, {'id': 'Own', 'recipes': ['B']},
                       {'id': 'Reward', 'recipes': ['A', 'C']})",
                   .settings = "'default_books': ['Everyone']",
                   .smith = "'require_known_recipes': true, 'books': ['Own']"});
        QCOMPARE(game.craft("A"), "ok");
        QCOMPARE(game.craft("B"), "ok");
        QCOMPARE(game.craft("C"), "unknown_recipe");
        game.at(1).perform("'do': 'unlock', 'book': 'Reward'");
        game.at(2).perform("'do': 'unlock', 'recipe': 'C'");
        QCOMPARE(game.craft("C"), "ok");
        QCOMPARE(game.times("unlocked", "recipe"), "1 C");
    }

    void experienceRaisesALevelWhichEarnsABook()
    {
        Game game(
            {.recipes = "{'id': 'Nail', 'duration': 1, 'grants': {'Smithing': 10}, 'outputs': [{'item': 'Nail'}]}",
             .books = R"({'id': 'Adept', 'recipes': ['Axe'],
                       'unlock_when': [{'type': 'skill', 'skill': 'Smithing', 'level': 2}]})",
             .settings = "'skill_levels': [0, 30, 100]",
             .smith = "'require_known_recipes': true, 'recipes': ['Nail']"});
        game.craft("Nail", 5);
        QCOMPARE(game.at(10).times("unlocked", "book"), "3 Adept");
    }

    void aStationNeedsAllTheTagsAndChildrenCount()
    {
        Game game({.recipes = R"({'id': 'Hot', 'station_tags': ['Station', 'Heat'], 'outputs': [{'item': 'Nail'}]},
                       {'id': 'Anywhere', 'outputs': [{'item': 'Nail'}]})",
                   .stations = "{'id': 'Kiln', 'tags': ['Station.Kiln', 'heat.high']}",
                   .scenario = "'placements': [{'id': 'kiln', 'station': 'Kiln'}]"});
        QCOMPARE(game.craft("Hot", 1, "forge"), "wrong_station");
        QCOMPARE(game.craft("Hot", 1, "kiln"), "ok");
        QCOMPARE(game.craft("Anywhere"), "ok");
        QCOMPARE(game.craft("Anywhere", 1, "forge"), "ok");
        game.perform("'do': 'destroy', 'who': 'kiln'");
        QCOMPARE(game.craft("Hot", 1, "kiln"), "wrong_station");
    }

    void rangeIsInclusiveInThreeDimensionsAndCheckedOnce()
    {
        Game game({.station = "'use_range': 500", .smith = "'position': [300, 0, 401], 'stock': {'Iron': 2}"});
        QCOMPARE(game.craft("Axe", 1, "forge"), "too_far");
        game.perform("'do': 'move', 'position': [300, 0, 400]");
        QCOMPARE(game.craft("Axe", 1, "forge"), "ok");
        game.perform("'do': 'move', 'position': [9000, 0, 0]");
        QCOMPARE(game.at(4).stock(), "1 Axe");

        Game unlimited({.station = "'use_range': 0", .smith = "'position': [1e9, 0, 0], 'stock': {'Iron': 2}"});
        QCOMPARE(unlimited.craft("Axe", 1, "forge"), "ok");
    }

    void conditions_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<bool>("passes");
        const auto row = [](const char* condition, bool passes) { QTest::newRow(condition) << condition << passes; };
        row("'type': 'tag_query', 'all': ['Guild', 'Race.Dwarf']", true);
        row("'type': 'tag_query', 'all': ['Guild', 'Race.Elf']", false);
        row("'type': 'tag_query', 'any': ['Race.Elf', 'guild.smiths']", true);
        row("'type': 'tag_query', 'none': ['Race']", false);
        row("'type': 'has_item', 'item': 'Gem', 'count': 2", true);
        row("'type': 'has_item', 'item': 'Gem', 'count': 3", false);
        row("'type': 'has_item', 'item': 'Gem', 'count': 3, 'not': true", true);
        row("'type': 'skill', 'skill': 'smithing', 'level': 3", true);
        row("'type': 'skill', 'skill': 'Smithing', 'level': 4", false);
        row("'type': 'quest', 'quest': 'Intro', 'state': 'done'", true);
        row("'type': 'quest', 'quest': 'Intro', 'state': 'active'", false);
        row("'type': 'quest', 'quest': 'Other', 'state': 'done'", false);
        row("'type': 'any_of', 'of': [{'type': 'has_item', 'item': 'Oak'}, {'type': 'has_item', 'item': 'Gem'}]", true);
        row("'type': 'any_of', 'of': [{'type': 'has_item', 'item': 'Oak'}]", false);
    }

    void conditions()
    {
        QFETCH(const QString, condition);
        QFETCH(const bool, passes);
        Game game(
            {.recipes = "{'id': 'R', 'outputs': [{'item': 'Nail'}], 'conditions': [{" + condition.toStdString() + "}]}",
             .smith = R"('tags': ['Guild.Smiths', 'Race.Dwarf'], 'skills': {'Smithing': 3},
                       'quests': {'Intro': 'done'}, 'stock': {'Gem': 2})"});
        QCOMPARE(game.craft("R"), passes ? "ok" : "condition_failed");
        QVERIFY(passes || !game.lastText().isEmpty());
    }

    void sourcesAreTheCrafterThenItsStoresThenTheStation()
    {
        Game game({.station = "'use_station_inventory': true",
                   .forge = "'stock': {'Iron': 5}",
                   .smith = "'stock': {'Iron': 1}, 'takes_from': ['chest', 'chest']",
                   .scenario = "'storages': [{'id': 'chest', 'stock': {'Iron': 2}}]"});
        QCOMPARE(game.craft("Axe", 2), "missing_ingredients");
        QCOMPARE(game.craft("Axe", 2, "forge"), "ok");
        QCOMPARE(game.stock() + game.stock("chest"), "");
        QCOMPARE(game.stock("forge"), "4 Iron");
    }

    void aStationKeepsItsInventoryUnlessItAllowsItsUse()
    {
        Game game({.forge = "'stock': {'Iron': 5}"});
        QCOMPARE(game.craft("Axe", 1, "forge"), "missing_ingredients");
    }

    void askingChangesNothingAndCountsRoundsWhateverTheAnswer()
    {
        Game game(
            {.settings = "'max_rounds_per_job': 5", .smith = "'require_known_recipes': true, 'stock': {'Iron': 7}"});
        QCOMPARE(game.perform("'do': 'ask', 'recipe': 'Axe'"), "unknown_recipe");
        QCOMPARE(game.stock(), "7 Iron");
        game.at(1).perform("'do': 'give', 'item': 'Iron', 'count': 100");
        game.perform("'do': 'ask', 'recipe': 'Axe'");
        QCOMPARE(game.times("answer", "max_rounds"), "0 3, 1 5");
    }

    void aRecipeWithoutANameShowsThatOfItsFirstOutput()
    {
        const Game game({.items = "{'id': 'Axe', 'name': 'Iron axe'}"});
        QCOMPARE(game.world().catalog().displayName(game.recipe("Axe")), std::string("Iron axe"));
    }
};

CW_TEST_SUITE(RequestsTest)

} // namespace craftwright::testing

#include "requests_test.moc"
