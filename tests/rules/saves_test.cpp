#include "engine/rules/saves/save.h"
#include "tests/support/game.h"

namespace craftwright::testing {
namespace {

/// Three axes at a forge of speed 2, saved halfway through the second.
rules::SaveData halfwaySave(const std::string& forge = {})
{
    Game game({.station = "'speed': 2", .forge = forge, .smith = "'stock': {'Iron': 7}, 'recipes': ['Axe']"});
    game.craft("Axe", 3, "forge");
    return rules::save(game.at(3).world(), game.owner());
}

/// Returns the findings: "job_refunded Axe".
QString load(Game& game, const rules::SaveData& save)
{
    QStringList found;
    game.change([&](rules::World& world) {
        for (const rules::LoadFinding& finding : rules::load(world, game.owner(), save))
            found << QString::fromStdString(std::string(finding.key()) + ' ' + finding.subject);
        return rules::Verdict();
    });
    found.sort();
    return found.join(", ");
}

} // namespace

class SavesTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aLoadedJobGoesOnWhereItStopped()
    {
        Game game({.station = "'speed': 2", .smith = "'stock': {'Gem': 1}"});
        QCOMPARE(load(game.at(10), halfwaySave()), "");
        QCOMPARE(game.stock(), "1 Axe, 1 Iron");
        QCOMPARE(game.held(), "4 Iron");
        QCOMPARE(game.at(20).times("crafted", "job"), "11 1, 13 1");
    }

    void aLoadReplacesInventoryRecipesAndQueue()
    {
        Game game({.smith = "'require_known_recipes': true, 'stock': {'Iron': 4}"});
        QCOMPARE(game.perform("'do': 'load', 'slot': 'a'"), "no_save");
        game.perform("'do': 'save', 'slot': 'a'");
        game.perform("'do': 'unlock', 'recipe': 'Axe'");
        game.craft("Axe", 2);
        game.at(5).perform("'do': 'load', 'slot': 'A'");
        QCOMPARE(game.at(20).stock(), "4 Iron");
        QCOMPARE(game.craft("Axe"), "unknown_recipe");
    }

    void eachRoundKeepsItsOwnItemsForARefund()
    {
        Game game({.recipes = R"({'id': 'R', 'duration': 4, 'ingredients': [{'tags': ['Item.Wood']}],
                       'outputs': [{'item': 'Nail'}]})",
                   .smith = "'stock': {'Oak': 1}, 'takes_from': ['chest']",
                   .scenario = "'storages': [{'id': 'chest', 'stock': {'Pine': 1}}]"});
        game.craft("R", 2);
        load(game, rules::save(game.at(1).world(), game.owner()));
        game.at(5).perform("'do': 'cancel'");
        QCOMPARE(game.stock(), "1 Nail");
        QCOMPARE(game.stock("chest"), "1 Pine");
    }

    void heldOutputsAreSavedAndNotRolledAgain()
    {
        Game game({.smith = "'inventory': {'slots': 1}, 'overflow': 'wait', 'stock': {'Iron': 3}"});
        game.craft("Axe");
        load(game, rules::save(game.at(5).world(), game.owner()));
        QCOMPARE(game.held(), "1 Axe");
        game.perform("'do': 'take', 'item': 'Iron'");
        QCOMPARE(game.stock(), "1 Axe");
    }

    void aStationIsFoundByItsKeyWhateverItsId()
    {
        Game game({.stations = "{'id': 'Fast', 'speed': 4}",
                   .scenario = "'placements': [{'id': 'renamed', 'station': 'Fast', 'key': 'north'}]"});
        QCOMPARE(load(game, halfwaySave("'key': 'North'")), "");
        QCOMPARE(game.at(9).times("crafted"), "0.5, 1.5");
    }

    void aJobAtAStationWithoutAKeyIsSavedWithoutStation()
    {
        QCOMPARE(halfwaySave("'key': null").jobs.at(0).stationKey, std::string());
    }

    void twoStationsWithOneKeyAreBothLostUntilOneGoes()
    {
        const Situation twins{.scenario = "'placements': [{'id': 'twin', 'station': 'Forge', 'key': 'forge'}]"};
        Game game(twins);
        QCOMPARE(load(game, halfwaySave()), "station_lost forge");
        QCOMPARE(game.at(9).times("cancelled"), "2");
        QCOMPARE(game.stock(), "1 Axe, 5 Iron");

        Game mended(twins);
        load(mended, halfwaySave());
        mended.at(1).perform("'do': 'destroy', 'who': 'twin'");
        QCOMPARE(mended.at(9).stock(), "3 Axe, 1 Iron");
    }

    void aStationThatComesLaterIsFound()
    {
        Game game({.forge = "'placed': false"});
        load(game, halfwaySave());
        game.at(1).perform("'do': 'place', 'who': 'forge'");
        QCOMPARE(game.at(9).stock(), "3 Axe, 1 Iron");
    }

    void aJobWhoseRecipeIsGoneIsRefunded()
    {
        rules::SaveData save = halfwaySave();
        save.recipes.at(0).id = save.jobs.at(0).recipe.id = "PulseRecipe:Hatchet";
        Game game(Situation{});
        QCOMPARE(load(game, save), "job_refunded Hatchet, recipe_lost Hatchet");
        QCOMPARE(game.stock(), "1 Axe, 5 Iron");

        Game renamed({.recipes = R"({'id': 'Chopper', 'former_ids': ['Hatchet'], 'duration': 4,
                          'ingredients': [{'item': 'Iron', 'count': 2}], 'outputs': [{'item': 'Axe'}]})"});
        QCOMPARE(load(renamed, save), "renamed Hatchet");
        QCOMPARE(renamed.at(20).stock(), "3 Axe, 1 Iron");
    }

    void theFirstJobLeftKeepsItsOwnProgress()
    {
        rules::SaveData save = halfwaySave();
        save.jobs.push_back(save.jobs[0]);
        save.jobs[0].recipe.id = "PulseRecipe:Gone";
        save.jobs[1].id = {2};
        save.jobs[1].progress = 0;
        save.nextJobId = {3};
        Game game(Situation{});
        load(game, save);
        QCOMPARE(game.at(20).times("crafted", "job"), "4 2, 8 2");
    }

    void assetsAreFoundByIdAndElseByPath()
    {
        Game game(
            {.items = "{'id': 'Ore', 'asset_path': '/Game/Items/Old.Old'}, {'id': 'Gem', 'asset_path': '/Game/G.G'}"});
        const rules::SaveData save{.inventory = {{.item = {"PulseItem:Gem", "/Game/Items/Old.Old"}},
                                                 {.item = {.path = "/Game/Items/Old.Old"}, .count = {2}},
                                                 {.item = {"PulseItem:Dust"}}}};
        QCOMPARE(load(game, save), "item_lost Dust");
        QCOMPARE(game.stock(), "1 Gem, 2 Ore");
    }

    void whatNoLongerFitsIsDroppedNotLost()
    {
        Game game({.smith = "'inventory': {'slots': 1}"});
        QCOMPARE(load(game, halfwaySave()), "item_dropped Axe");
        QCOMPARE(game.ground(), "1 Axe");
    }

    void damageIsNamed()
    {
        QVERIFY(!rules::findDamage(halfwaySave()));
        const std::vector<void (*)(rules::SaveData&)> blows{
            [](rules::SaveData& save) { save.inventory[0].count = {-1}; },
            [](rules::SaveData& save) { save.jobs[0].progress = 1.5; },
            [](rules::SaveData& save) { save.jobs[0].rounds.clear(); },
            [](rules::SaveData& save) { save.jobs.push_back(save.jobs[0]); }};
        for (const auto blow : blows) {
            rules::SaveData save = halfwaySave();
            blow(save);
            QVERIFY(rules::findDamage(save));
        }
    }
};

CW_TEST_SUITE(SavesTest)

} // namespace craftwright::testing

#include "saves_test.moc"
