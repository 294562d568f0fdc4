#include "engine/rules/inventory/stock.h"
#include "tests/support/game.h"

namespace craftwright::testing {
namespace {

Situation kitBag(const std::string& stock = {})
{
    return {.items = R"({'id': 'Rifle', 'size': [3, 2], 'stack': 1, 'stats': {'aim': 1},
                         'sockets': [{'name': 'Top', 'tags': ['Optic']}]},
                {'id': 'Scope', 'tags': ['Optic.Long'], 'stats': {'aim': 4}}, {'id': 'Ammo', 'stack': 30},
                {'id': 'Pole', 'size': [1, 3], 'stack': 1})",
            .smith = "'inventory': {'grid': [4, 2]}, 'stock': {" + stock + '}',
            .scenario = "'crafters': [{'id': 'other'}]"};
}

/// Drags from the stack that is `age`th oldest.
QString drag(Game& game, std::size_t age, rules::Cell to, rules::Units count = rules::Units::countless())
{
    const rules::Handful handful{game.inventory(), game.world()[game.inventory()].stacks().at(age).id, count};
    return game.change(
        [&](rules::World& world) { return rules::moveStack(world, game.owner(), handful, game.inventory(), to); });
}

} // namespace

class InventoryTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void addingFillsStacksAndThenTheFirstFreeSlot()
    {
        Game game({.items = "{'id': 'Nail', 'stack': 10}", .smith = "'inventory': {'slots': 3}, 'stock': {'Gem': 1}"});
        game.perform("'do': 'give', 'item': 'Nail', 'count': 4");
        game.perform("'do': 'take', 'item': 'Gem'");
        game.perform("'do': 'give', 'item': 'Nail', 'count': 28");
        QCOMPARE(game.stacks(), "10 Nail at 1,0, 10 Nail at 0,0, 10 Nail at 2,0");
        QCOMPARE(game.ground(), "2 Nail");
    }

    void onlyEqualUnitsStack()
    {
        Game game({.smith = "'inventory': {'slots': 3}, 'stock': {'Iron': 1}"});
        game.perform("'do': 'give', 'item': 'Iron', 'stats': {'purity': 2}");
        game.perform("'do': 'give', 'item': 'Iron', 'stats': {'Purity': 2}");
        QCOMPARE(game.stacks(), "1 Iron at 0,0, 2 Iron at 1,0 (purity 2)");
    }

    void aFootprintTakesTheFirstPlaceRowByRowUnrotated()
    {
        Game game(kitBag("'Gem': 1"));
        game.perform("'do': 'give', 'item': 'Pole'");
        game.perform("'do': 'give', 'item': 'Rifle'");
        game.perform("'do': 'give', 'item': 'Coal'");
        QCOMPARE(game.stacks(), "1 Gem at 0,0, 1 Rifle at 1,0 (aim 1), 1 Coal at 0,1");
        QCOMPARE(game.ground(), "1 Pole");
        QVERIFY(game.world()[game.inventory()].cells()->anchorAt({3, 1}) == (rules::Cell{1, 0}));
    }

    void aMoveMayOverlapTheOldPlaceAndAFailedOneChangesNothing()
    {
        Game game(kitBag("'Rifle': 1"));
        QCOMPARE(drag(game, 0, {1, 0}), "ok");
        game.perform("'do': 'give', 'item': 'Gem'");
        for (const rules::Cell cell : {rules::Cell{0, 0}, {2, 0}, {1, 1}, {-1, 0}})
            QCOMPARE(drag(game, 0, cell), "no_room");
        QCOMPARE(game.stacks(), "1 Rifle at 1,0 (aim 1), 1 Gem at 0,0");
    }

    void stacksSplitAndMerge()
    {
        Game game(kitBag("'Ammo': 50"));
        QCOMPARE(drag(game, 0, {3, 1}, {12}), "ok");
        QCOMPARE(game.stacks(), "18 Ammo at 0,0, 20 Ammo at 1,0, 12 Ammo at 3,1");
        QCOMPARE(drag(game, 1, {0, 0}), "ok");
        QCOMPARE(game.stacks(), "30 Ammo at 0,0, 8 Ammo at 1,0, 12 Ammo at 3,1");
        QCOMPARE(drag(game, 2, {1, 0}), "ok");
        QCOMPARE(game.stacks(), "30 Ammo at 0,0, 20 Ammo at 1,0");
    }

    void anAttachmentSuitsASocketAndAddsItsStats()
    {
        Game game(kitBag("'Rifle': 1, 'Scope': 2, 'Gem': 1"));
        QCOMPARE(game.perform("'do': 'attach', 'item': 'Gem', 'on': 'Rifle'"), "no_socket");
        QCOMPARE(game.perform("'do': 'attach', 'item': 'Scope', 'on': 'Rifle', 'socket': 'Top'"), "ok");
        QCOMPARE(game.perform("'do': 'attach', 'item': 'Scope', 'on': 'Rifle'"), "no_socket");
        QVERIFY2(game.stacks().contains("1 Rifle at 1,0 (aim 5)"), qPrintable(game.stacks()));
        QCOMPARE(game.perform("'do': 'detach', 'on': 'Rifle', 'socket': 'Top'"), "ok");
        QVERIFY2(game.stacks().contains("2 Scope") && game.stacks().contains("(aim 1)"), qPrintable(game.stacks()));
    }

    void aDroppedStackIsOneThingThatAnyoneCanPickUp()
    {
        Game game(kitBag("'Ammo': 25"));
        game.perform("'do': 'drop', 'item': 'Ammo', 'count': 25");
        QCOMPARE(game.world().ground().piles().size(), 1U);
        QCOMPARE(game.perform("'do': 'pick_up', 'who': 'other', 'item': 'Ammo', 'count': 99"), "ok");
        QCOMPARE(game.stock("other"), "25 Ammo");
        QCOMPARE(game.perform("'do': 'pick_up', 'item': 'Ammo'"), "missing_ingredients");
    }

    void anItemChangesHandsWithItsAttachments()
    {
        Game game(kitBag("'Rifle': 1, 'Scope': 1"));
        game.perform("'do': 'attach', 'item': 'Scope', 'on': 'Rifle'");
        game.perform("'do': 'drop', 'item': 'Rifle'");
        game.perform("'do': 'pick_up', 'who': 'other', 'item': 'Rifle'");
        QCOMPARE(game.stacks("other"), "1 Rifle (aim 5)");
        QCOMPARE(game.stock(), "");
    }

    void aStationsInventoryOpensOnlyToThoseWithAccess()
    {
        Game game({.forge = "'stock': {'Gem': 2}, 'access': ['other']", .scenario = "'crafters': [{'id': 'other'}]"});
        const rules::Handful gems{game.inventory("forge"), game.world()[game.inventory("forge")].stacks()[0].id};
        const auto grab = [&](const std::string& who) {
            return game.change([&](rules::World& world) {
                return rules::moveStack(world, game.owner(who), gems, game.inventory(who), {});
            });
        };
        QCOMPARE(grab("smith"), "access_denied");
        QCOMPARE(grab("other"), "ok");
        QCOMPARE(game.stock("other"), "2 Gem");
    }
};

CW_TEST_SUITE(InventoryTest)

} // namespace craftwright::testing

#include "inventory_test.moc"
