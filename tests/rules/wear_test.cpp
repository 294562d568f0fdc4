#include "tests/support/game.h"

namespace craftwright::testing {

class WearTest : public Suite {
    Q_OBJECT

    static Situation felling(const std::string& smith, const std::string& line = "")
    {
        return {.items = R"({'id': 'Axe', 'tags': ['Tool.Axe'], 'stack': 5, 'durability': 3, 'breaks_into': 'Nail'},
                    {'id': 'Keen', 'parents': ['Axe'], 'stats': {'edge': 4}})",
                .recipes =
                    "{'id': 'Chop', 'duration': 4, 'outputs': [{'item': 'Oak'}], 'ingredients': [{'item': 'Pine'}, "
                    "{'tags': ['Tool.Axe'], 'tool': true, 'speed_stat': 'edge'" +
                    line + "}]}",
                .smith = smith};
    }

private Q_SLOTS:
    void aBrokenToolCancelsAndRefundsTheRest()
    {
        Game game(felling("'stock': {'Axe': 1, 'Pine': 9}"));
        QCOMPARE(game.craft("Chop", 5), "ok");
        QCOMPARE(game.at(50).stock(), "1 Nail, 3 Oak, 6 Pine");
        QCOMPARE(game.times("broken", "item"), "12 Axe");
        QCOMPARE(game.times("cancelled"), "12");
    }

    void theFastestToolGoesFirstAndThenTheMostWorn()
    {
        Game game(felling("'stock': {'Axe': 2, 'Keen': 1, 'Pine': 5}, 'inventory': {'slots': 5}"));
        game.craft("Chop", 5);
        QCOMPARE(game.at(50).times("crafted"), "1, 2, 3, 7, 11");
        QVERIFY(game.stacks().contains("1 Axe at 0,0 worn 2"));
        QCOMPARE(game.world()[game.inventory()].count(game.item("Axe")).value, 2);
    }

    void aLineSaysHowMuchItWears()
    {
        Game heavy(felling("'stock': {'Axe': 1, 'Pine': 9}", ", 'wear': 2"));
        heavy.craft("Chop", 9);
        QCOMPARE(heavy.at(90).times("crafted"), "4, 8");
        Game gentle(felling("'stock': {'Axe': 1, 'Pine': 9}", ", 'wear': 0"));
        gentle.craft("Chop", 9);
        QCOMPARE(gentle.at(90).stock(), "1 Axe, 9 Oak");
    }

    void aMachineWithoutItsToolWaitsForAnother()
    {
        Situation situation = felling("");
        situation.forge = "'stock': {'Axe': 1, 'Pine': 9}, 'automation': [{'recipe': 'Chop'}]";
        Game game(situation);
        QCOMPARE(game.at(30).stock("forge"), "1 Nail, 3 Oak, 6 Pine");
        game.perform("'do': 'give', 'who': 'forge', 'item': 'Axe'");
        QCOMPARE(game.at(60).stock("forge"), "2 Nail, 6 Oak, 3 Pine");
    }

    void gatheringWearsItsToolToo()
    {
        Game game({.items = R"({'id': 'Axe', 'tags': ['Tool.Axe'], 'durability': 4, 'stats': {'edge': 2}},
                       {'id': 'Oak', 'gather': {'seconds': 6, 'tool': ['Tool.Axe'], 'wear': 2, 'speed_stat': 'edge'}})",
                   .smith = "'stock': {'Axe': 1}"});
        game.perform("'do': 'gather', 'item': 'Oak', 'count': 5");
        QCOMPARE(game.at(50).stock(), "2 Oak");
        QCOMPARE(game.times("broken"), "6");
    }

    void wearGoesWithTheUnitToAnotherOwner()
    {
        Game game(felling("'stock': {'Axe': 1, 'Pine': 1}"));
        game.craft("Chop");
        game.at(5).perform("'do': 'hand', 'item': 'Axe', 'to': 'forge'");
        QCOMPARE(game.stacks("forge"), "1 Axe worn 1");
    }
};

CW_TEST_SUITE(WearTest)

} // namespace craftwright::testing

#include "wear_test.moc"
