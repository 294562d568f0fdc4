#include "tests/support/game.h"

namespace craftwright::testing {

class SourcesTest : public Suite {
    Q_OBJECT

    static inline const std::string pedlar = R"({'id': 'Pedlar', 'currency': 'Gem', 'restock': 30, 'pays_share': 0.5,
        'offers': [{'item': 'Nail', 'count': 5, 'buy': 2, 'sell': 1, 'stock': 3}]})";

private Q_SLOTS:
    void eachUsedRoundComesBackAfterItsOwnEnd()
    {
        Game game(
            {.sources = "{'id': 'Vein', 'duration': 2, 'supply': 2, 'respawn': 10, 'outputs': [{'item': 'Iron'}]}"});
        const std::string mine = "'do': 'harvest', 'source': 'Vein', 'count': 9";
        QCOMPARE(game.perform(mine), "ok");
        QCOMPARE(game.at(11.9).perform(mine), "depleted");
        QCOMPARE(game.stock(), "2 Iron");
        QCOMPARE(game.at(12).perform(mine), "ok");
        QCOMPARE(game.at(20).stock(), "4 Iron");
    }

    void aSourceNeedsItsAreaAndUsesUpItsBait()
    {
        Game game(
            {.areas = "{'id': 'Wood', 'shape': 'sphere', 'position': [900, 0, 0], 'radius': 50, 'tags': ['Wild']}",
             .lootTables = "{'id': 'Boar', 'entries': [{'item': 'Coal', 'count': 2}, {'item': 'Gem', 'weight': 0}]}",
             .sources = "{'id': 'Hunt', 'duration': 1, 'area': 'Wild', 'ingredients': [{'item': 'Nail'}], 'outputs': "
                        "[{'table': 'Boar', 'count': 3}], 'grants': {'Hunting': 5}}",
             .smith = "'stock': {'Nail': 2}"});
        const std::string hunt = "'do': 'harvest', 'source': 'Hunt', 'count': 5";
        QCOMPARE(game.perform(hunt), "condition_failed");
        game.perform("'do': 'move', 'position': [900, 0, 0]");
        QCOMPARE(game.perform(hunt), "ok");
        QCOMPARE(game.at(9).stock(), "12 Coal");
        QCOMPARE(game.world().ledger().items.get(game.item("Coal"))[rules::Flow::Gathered].value, 12);
        QCOMPARE(game.world().ledger().items.get(game.item("Nail"))[rules::Flow::Consumed].value, 2);
    }

    void theOddsOfATableUnfoldItsTables()
    {
        const RecordIndex index(projectFor(
            {.lootTables = R"({'id': 'Top', 'entries': [{'item': 'Coal', 'weight': 2}, {'table': 'Rare'}, {}]},
            {'id': 'Rare', 'entries': [{'item': 'Gem'}, {'item': 'Coal'}]})"}));
        rules::LootOdds odds(index);
        const std::vector<rules::LootDrop>& drops = odds.dropsOf(*index.find<LootTable>("Top"));
        QCOMPARE(drops.size(), 2U);
        QCOMPARE(drops[0].odds.value, 0.625);
        QCOMPARE(drops[1].odds.value, 0.125);
        QCOMPARE(rules::rollsUntil({0.125}, {0.5}), 6.0);
        QCOMPARE(rules::rollsUntil({0.125}, {0.9}), 18.0);
        QCOMPARE(rules::rollsUntil({0.5}, {0.5}), 1.0);
        QVERIFY(!rules::rollsUntil({0}, {0.5}));
    }

    void aTradeIsAllOrNothing()
    {
        Game game({.items = "{'id': 'Nail', 'stack': 10}",
                   .vendors = pedlar,
                   .smith = "'inventory': {'slots': 2}, 'stock': {'Gem': 7}"});
        const auto trade = [&](const std::string& verb, const std::string& item, int lots) {
            return game.perform("'do': '" + verb + "', 'vendor': 'Pedlar', 'item': '" + item +
                                "', 'count': " + std::to_string(lots));
        };
        QCOMPARE(trade("buy", "Coal", 1), "not_traded");
        QCOMPARE(trade("buy", "Nail", 4), "out_of_stock");
        QCOMPARE(trade("buy", "Nail", 3), "no_room");
        QCOMPARE(trade("sell", "Nail", 1), "missing_ingredients");
        QCOMPARE(trade("buy", "Nail", 2), "ok");
        QCOMPARE(trade("sell", "Nail", 2), "ok");
        QCOMPARE(game.at(29).stock(), "5 Gem");
        QCOMPARE(trade("buy", "Nail", 2), "out_of_stock");
        game.at(30);
        QCOMPARE(trade("buy", "Nail", 2), "ok");
    }

    void aVendorPaysItsShareOfAnyOtherValueRoundedDown()
    {
        Game game(
            {.items = "{'id': 'Iron', 'value': 5}", .vendors = pedlar, .smith = "'stock': {'Iron': 3, 'Coal': 1}"});
        QCOMPARE(game.perform("'do': 'sell', 'vendor': 'Pedlar', 'item': 'Iron', 'count': 3"), "ok");
        QCOMPARE(game.perform("'do': 'sell', 'vendor': 'Pedlar', 'item': 'Coal'"), "not_traded");
        QCOMPARE(game.stock(), "1 Coal, 6 Gem");
    }
};

CW_TEST_SUITE(SourcesTest)

} // namespace craftwright::testing

#include "sources_test.moc"
