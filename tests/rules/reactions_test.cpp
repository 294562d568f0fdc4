#include "engine/rules/crafting/construction.h"
#include "tests/support/game.h"

namespace craftwright::testing {
namespace {

Situation carving(int skill)
{
    return {.recipes = R"({'id': 'Carve', 'reaction': {'main': 'Axe', 'secondary': 'Oak'}, 'message': 'A fine peg.',
                'ingredients': [{'item': 'Oak', 'count': 3, 'keep_on_success': 1, 'keep_on_failure': 2},
                                {'item': 'Coal'}],
                'check': {'skill': 'Carving', 'dc': 30, 'failure_message': 'It splits.',
                          'failure_outputs': [{'item': 'Pine'}]},
                'outputs': [{'item': 'Nail'}]})",
            .smith = "'stock': {'Axe': 1, 'Oak': 3, 'Coal': 1}, 'skills': {'Carving': " + std::to_string(skill) + '}'};
}

const std::string raft = R"({'id': 'Raft', 'duration': 5, 'outputs': [{'item': 'Gem'}],
    'ingredients': [{'tags': ['Item.Wood'], 'count': 3}, {'item': 'Nail'}]})";

} // namespace

class ReactionsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void successAndFailureHaveTheirOwnResultsAndMessages()
    {
        Game master(carving(29));
        QCOMPARE(master.perform("'do': 'use', 'item': 'Axe', 'on': 'Oak'"), "ok");
        QCOMPARE(master.stock(), "1 Axe, 1 Nail, 1 Oak");
        QCOMPARE(master.times("message", "text"), "0 A fine peg.");
        Game novice(carving(9));
        novice.perform("'do': 'use', 'item': 'Axe', 'on': 'Oak'");
        QCOMPARE(novice.stock(), "1 Axe, 2 Oak, 1 Pine");
        QCOMPARE(novice.times("message", "text"), "0 It splits.");
    }

    void aReactionNeedsItsPairInOrderAndAllItsIngredients()
    {
        Game game(carving(29));
        QCOMPARE(game.perform("'do': 'use', 'item': 'Oak', 'on': 'Axe'"), "unknown_recipe");
        game.perform("'do': 'take', 'item': 'Coal'");
        QCOMPARE(game.perform("'do': 'use', 'item': 'Axe', 'on': 'Oak'"), "missing_ingredients");
        game.perform("'do': 'give', 'item': 'Coal'");
        game.perform("'do': 'take', 'item': 'Axe'");
        QCOMPARE(game.perform("'do': 'use', 'item': 'Axe', 'on': 'Oak'"), "missing_ingredients");
    }

    void theMostSpecificReactionWinsAndUsesTheNamedItem()
    {
        Game game({.items = R"({'id': 'Log', 'abstract': true, 'tags': ['Log']}, {'id': 'Ash', 'parents': ['Log']},
                       {'id': 'Elm', 'parents': ['Log']}, {'id': 'Yew', 'parents': ['Log']})",
                   .recipes = R"({'id': 'AnyLog', 'reaction': {'main': 'Axe', 'secondary': 'Log'},
                       'ingredients': [{'tags': ['Log']}], 'outputs': [{'item': 'Coal'}]},
                       {'id': 'Bow', 'reaction': {'main': 'Axe', 'secondary': 'Yew'},
                       'ingredients': [{'item': 'Yew'}], 'outputs': [{'item': 'Gem'}]})",
                   .smith = "'stock': {'Axe': 1, 'Ash': 1, 'Elm': 1, 'Yew': 1}"});
        game.perform("'do': 'use', 'item': 'Axe', 'on': 'Yew'");
        game.perform("'do': 'use', 'item': 'Axe', 'on': 'Elm'");
        QCOMPARE(game.stock(), "1 Ash, 1 Axe, 1 Coal, 1 Gem");
    }

    void anAlternativeChangesTheProductWhichRecordsItsMaterials()
    {
        Game game({.items = "{'id': 'Rod', 'tracks_materials': true, 'stats': {'fishing': 5}}",
                   .recipes = R"({'id': 'Rod', 'outputs': [{'item': 'Rod'}], 'ingredients': [{'item': 'Pine'},
                       {'any_of': [{'item': 'Iron'}, {'item': 'Oak', 'stats': {'fishing': -2}}]}]})",
                   .smith = "'stock': {'Iron': 1, 'Oak': 2, 'Pine': 3}"});
        game.craft("Rod", 3);
        QCOMPARE(game.stacks(), "1 Rod (fishing 5) of Iron of Pine, 2 Rod (fishing 3) of Oak of Pine");
    }

    void randomStatsAreRolledForEachUnitWhereTheOutputAsks()
    {
        Game game({.items = "{'id': 'Ring', 'random_stats': {'luck': [2, 4]}}",
                   .recipes = "{'id': 'R', 'outputs': [{'item': 'Ring', 'count': 20, 'roll_stats': true}]}"});
        game.craft("R");
        const std::vector<rules::Stack> stacks = game.world()[game.inventory()].stacks();
        QCOMPARE(stacks.size(), 20U);
        for (const rules::Stack& stack : stacks) {
            const double luck = *stack.lot.traits->stats.find(StatName("luck"));
            QVERIFY(luck >= 2 && luck <= 4);
        }
    }

    void anItemInheritsFromSeveralParents()
    {
        const Game game({.items = R"(
            {'id': 'Box', 'abstract': true, 'tags': ['Container'], 'size': [2, 2], 'stats': {'room': 4, 'weight': 1}},
            {'id': 'Blade', 'abstract': true, 'tags': ['Weapon', 'Container', 'weapon'], 'size': [1, 3], 'stack': 1,
             'stats': {'damage': 7, 'weight': 9}, 'sockets': [{'name': 'Hilt'}]},
            {'id': 'Oddity', 'parents': ['Box', 'Blade'], 'tags': ['Rare'], 'stats': {'damage': 2}})",
                         .smith = "'stock': {'Oddity': 1}"});
        const rules::CompiledItem& item = game.world().catalog()[game.item("Oddity")];
        QCOMPARE(game.stacks(), "1 Oddity (damage 2) (room 4) (weight 1)");
        QCOMPARE(item.size, (GridSize{2, 2}));
        QCOMPARE(item.stack.value, 1);
        QCOMPARE(item.inherited.tags.size(), 3U);
        QCOMPARE(item.inherited.sockets.size(), 1U);
    }

    void aConstructionFillsOverTimeAndBecomesAJob()
    {
        Game game({.recipes = raft, .smith = "'stock': {'Oak': 5, 'Pine': 5, 'Nail': 1, 'Coal': 1}"});
        QCOMPARE(game.perform("'do': 'deposit', 'recipe': 'Raft', 'item': 'Oak', 'count': 2"), "ok");
        QCOMPARE(game.perform("'do': 'deposit', 'recipe': 'Raft', 'item': 'Coal'"), "not_needed");
        QCOMPARE(game.perform("'do': 'withdraw', 'recipe': 'Raft', 'item': 'Oak'"), "ok");
        game.at(1).perform("'do': 'deposit', 'recipe': 'Raft', 'item': 'Pine', 'count': 5");
        QCOMPARE(game.held(), "1 Oak, 2 Pine");
        game.at(2).perform("'do': 'deposit', 'recipe': 'Raft', 'item': 'Nail'");
        QCOMPARE(game.at(10).times("crafted"), "7");
        QCOMPARE(game.stock(), "1 Coal, 1 Gem, 4 Oak, 3 Pine");
    }

    void aConstructionTakesTheVeryUnitsChosen()
    {
        Game game({.recipes = raft, .smith = "'stock': {'Oak': 1}"});
        game.perform("'do': 'give', 'item': 'Oak', 'stats': {'grain': 8}");
        const rules::StackId newest = game.world()[game.inventory()].stacks().back().id;
        game.change([&](rules::World& world) {
            return rules::deposit(world, {game.owner(), game.recipe("Raft")}, game.item("Oak"), {1}, newest);
        });
        QCOMPARE(game.stacks(), "1 Oak");
    }
};

CW_TEST_SUITE(ReactionsTest)

} // namespace craftwright::testing

#include "reactions_test.moc"
