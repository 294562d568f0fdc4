#include "tests/support/game.h"

namespace craftwright::testing {

class MaterialsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void qualityTravelsDownAChain()
    {
        const std::string better = "'quality_stat': 'purity', 'quality_effect': 'stat'";
        Game game({.recipes = "{'id': 'Smelt', 'ingredients': [{'item': 'Iron'}], 'outputs': [{'item': 'Ingot'}], " +
                              better +
                              "}, {'id': 'Axe', 'ingredients': [{'item': 'Ingot'}], 'outputs': [{'item': 'Axe'}], " +
                              better + '}',
                   .station = "'quality': 1.5"});
        game.perform("'do': 'give', 'item': 'Iron', 'stats': {'purity': 2}");
        game.craft("Smelt", 1, "forge");
        game.craft("Axe");
        QCOMPARE(game.stacks(), "1 Axe (purity 3)");
    }

    void aProductTakesStatsFromWhatFilledATagLine()
    {
        Game game({.items = "{'id': 'Oak', 'tags': ['Item.Wood'], 'stats': {'grip': 4, 'smell': 1}}, {'id': 'Pine', "
                            "'tags': ['Item.Wood'], 'stats': {'grip': 2}}",
                   .recipes = "{'id': 'Axe', 'ingredients': [{'tags': ['Item.Wood'], 'count': 2, 'passes_stats': "
                              "['grip']}], 'outputs': [{'item': 'Axe'}]}",
                   .smith = "'stock': {'Oak': 1, 'Pine': 1}"});
        game.craft("Axe");
        QCOMPARE(game.stacks(), "1 Axe (grip 3)");
    }

    void materialsAreRememberedThroughSeveralStepsAndByHeirs()
    {
        for (const auto& [settings, axe] :
             {std::pair("", "1 Axe"), std::pair("'material_lineage': true", "1 Axe of Ingot of Iron")}) {
            Game game({.items = "{'id': 'Axe', 'parents': ['Ingot']}, {'id': 'Ingot', 'tracks_materials': true}",
                       .recipes = R"({'id': 'Smelt', 'ingredients': [{'item': 'Iron'}], 'outputs': [{'item': 'Ingot'}]},
                           {'id': 'Axe', 'ingredients': [{'item': 'Ingot'}], 'outputs': [{'item': 'Axe'}]})",
                       .settings = settings,
                       .smith = "'stock': {'Iron': 1}"});
            game.craft("Smelt");
            game.craft("Axe");
            QCOMPARE(game.stacks(), axe);
        }
    }

    void aContainerHoldsWhatFitsAndKeepsItFromRecipes()
    {
        Game game({.items = "{'id': 'Bag', 'stack': 1, 'container': {'slots': 1}}, {'id': 'Iron', 'stack': 3}",
                   .smith = "'stock': {'Bag': 1, 'Iron': 4, 'Oak': 1}"});
        QCOMPARE(game.perform("'do': 'pack', 'item': 'Iron', 'count': 4, 'on': 'Bag'"), "ok");
        QCOMPARE(game.perform("'do': 'pack', 'item': 'Oak', 'on': 'Bag'"), "no_room");
        QCOMPARE(game.craft("Axe"), "missing_ingredients");
        game.perform("'do': 'save'");
        game.perform("'do': 'hand', 'item': 'Bag', 'to': 'forge'");
        QCOMPARE(game.stacks("forge"), "1 Bag with 3 Iron");
        game.perform("'do': 'load'");
        QCOMPARE(game.perform("'do': 'unpack', 'on': 'Bag'"), "ok");
        QCOMPARE(game.craft("Axe", 2), "ok");
    }

    void aReactionMayOnlyConsumeAndTell()
    {
        Game game({.recipes = "{'id': 'Douse', 'reaction': {'main': 'Water', 'secondary': 'Coal'}, 'ingredients': "
                              "[{'item': 'Water'}], 'message': 'It hisses.'}",
                   .smith = "'stock': {'Water': 1, 'Coal': 1}"});
        QCOMPARE(game.perform("'do': 'use', 'item': 'Water', 'on': 'Coal'"), "ok");
        QCOMPARE(game.times("message", "text"), "0 It hisses.");
        QCOMPARE(game.stock(), "1 Coal");
    }

    void handedUnitsKeepTheirStatsAndAttachments()
    {
        Game game({.items = "{'id': 'Axe', 'stack': 1, 'sockets': [{'name': 'Eye'}]}", .smith = "'stock': {'Gem': 1}"});
        game.perform("'do': 'give', 'item': 'Axe', 'stats': {'edge': 2}");
        game.perform("'do': 'attach', 'item': 'Gem', 'on': 'Axe'");
        QCOMPARE(game.perform("'do': 'hand', 'item': 'Axe', 'to': 'forge'"), "ok");
        QCOMPARE(game.stacks("forge"), "1 Axe (edge 2)");
        QCOMPARE(game.stock("forge"), "1 Axe, 1 Gem");
        QCOMPARE(game.perform("'do': 'hand', 'item': 'Axe', 'to': 'forge'"), "missing_ingredients");
    }

    void aThrownStackMustBeWalkedTo()
    {
        Game game({.settings = "'pick_up_range': 200, 'throw_range': 800", .smith = "'stock': {'Iron': 2}"});
        QCOMPARE(game.perform("'do': 'throw', 'item': 'Iron', 'position': [900, 0, 0]"), "too_far");
        QCOMPARE(game.perform("'do': 'throw', 'item': 'Iron', 'count': 2, 'position': [700, 0, 0]"), "ok");
        QCOMPARE(game.perform("'do': 'pick_up', 'item': 'Iron'"), "too_far");
        game.perform("'do': 'move', 'position': [600, 0, 0]");
        QCOMPARE(game.perform("'do': 'pick_up', 'item': 'Iron', 'count': 2"), "ok");
        QCOMPARE(game.stock(), "2 Iron");
    }
};

CW_TEST_SUITE(MaterialsTest)

} // namespace craftwright::testing

#include "materials_test.moc"
