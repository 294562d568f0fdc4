#include "engine/rules/crafting/crafting.h"
#include "engine/rules/inventory/stock.h"
#include "engine/rules/world/clock.h"
#include "engine/rules/world/owners.h"
#include "engine/rules/world/places.h"
#include "tests/support/game.h"
#include "tests/support/random_choices.h"
#include "tests/support/random_world.h"

namespace craftwright::testing {
namespace {

using rules::Belongings;

template <class Written>
Written ownerFrom(const std::string& fields)
{
    return fromValue<Written>(json('{' + fields + '}'));
}

/// The failure's message, or nothing.
std::string bringIn(Game& game, OwnerKind kind, const std::string& fields)
{
    std::string failure;
    game.change([&](rules::World& world) {
        Result<rules::OwnerIndex> added = Failure();
        if (kind == OwnerKind::Storage)
            added = rules::addStorage(world, ownerFrom<Storage>(fields));
        else if (kind == OwnerKind::Placement)
            added = rules::addPlacement(world, ownerFrom<Placement>(fields));
        else
            added = rules::addCrafter(world, game.playtest().catalog(), ownerFrom<Crafter>(fields));
        failure = added ? "" : added.error().message;
        return rules::Verdict();
    });
    return failure;
}

void takeOut(Game& game, const std::string& id, Belongings belongings)
{
    game.change([&](rules::World& world) {
        rules::removeOwner(world, game.owner(id), belongings);
        return rules::Verdict();
    });
}

/// Removes one of the random world's owners, or brings it back in some other shape.
void toggleAnyOwner(Game& game)
{
    const std::string id = oneOf({"smith", "other", "forge", "mill", "chest"});
    if (game.world().setup().find(OwnerId(id))) {
        RC_LOG() << "remove " << id << '\n';
        takeOut(game, id, anyBetween(0, 1) == 0 ? Belongings::Dropped : Belongings::TakenAlong);
        return;
    }
    std::string fields = "'id': '" + id + "', 'stock': {'Iron': 7, 'Oak': 3, 'Hammer': 1}";
    const std::string links = oneOf({"", ", 'takes_from': ['chest']", ", 'delivers_to': 'chest'"});
    OwnerKind kind = OwnerKind::Storage;
    if (id == "chest") {
        fields += ", 'inventory': {'slots': 3}";
    } else if (id == "forge" || id == "mill") {
        kind = OwnerKind::Placement;
        fields += ", 'station': 'Forge'" + links + oneOf({"", ", 'copies': 2", ", 'access': ['smith']"});
    } else {
        kind = OwnerKind::Crafter;
        fields += ", 'require_known_recipes': false, 'overflow': 'wait', 'inventory': {'slots': 5}" + links;
    }
    RC_LOG() << "add " << fields << ": " << bringIn(game, kind, fields) << '\n';
}

/// Calls back for each event.
struct Ear final : rules::Listener {
    void notice(const rules::Event& event) override { hear(event); }

    std::function<void(const rules::Event&)> hear;
};

const std::string chestOfIron = "'storages': [{'id': 'chest', 'stock': {'Iron': 6}}]";

} // namespace

class OwnersTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aNewcomerCraftsFromWhatIsThereWhileOthersGoOn()
    {
        Game game({.smith = "'takes_from': ['chest']", .scenario = chestOfIron});
        game.craft("Axe");
        for (int count = 0; count < 20; ++count)
            QCOMPARE(bringIn(game, OwnerKind::Storage, "'id': 'crate" + std::to_string(count) + '\''), "");
        QCOMPARE(bringIn(game.at(1), OwnerKind::Placement,
                         "'id': 'press', 'station': 'Forge', 'takes_from': ['chest'], 'delivers_to': 'crate3'"),
                 "");
        QCOMPARE(game.perform("'do': 'craft', 'who': 'press', 'recipe': 'Axe'"), "ok");
        QCOMPARE(game.craft("Axe"), "ok");
        QCOMPARE(game.at(10).stock(), "2 Axe");
        QCOMPARE(game.stock("crate3"), "1 Axe");
        QCOMPARE(game.times("completed", "who"), "4 smith, 5 press, 8 smith");
    }

    void aTakenIdOrAMissingLinkIsRefused()
    {
        Game game({});
        QCOMPARE(bringIn(game, OwnerKind::Storage, "'id': 'SMITH'"), R"(The id "SMITH" is taken.)");
        QCOMPARE(bringIn(game, OwnerKind::Crafter, "'id': 'new', 'delivers_to': 'void'"),
                 R"(There is no "void" in the world.)");
        QCOMPARE(game.world().setup().owners().size(), 2);
    }

    void droppedBelongingsAreRefundedFirst()
    {
        Game game({.smith = "'takes_from': ['chest'], 'stock': {'Oak': 3}", .scenario = chestOfIron});
        game.craft("Axe", 3);
        const rules::Request late{game.owner(), game.recipe("Axe")};
        takeOut(game.at(5), "smith", Belongings::Dropped);
        QCOMPARE(game.at(50).stock("chest"), "4 Iron");
        QCOMPARE(game.ground(), "1 Axe, 3 Oak");
        QCOMPARE(rules::canCraft(game.world(), late), rules::Outcome::Removed);
        QCOMPARE(
            game.change([&](rules::World& world) { return rules::pickUp(world, late.who, game.item("Oak"), {1}); }),
            "no_room");
    }

    void whatIsTakenAlongIsNotRefundedAsWell()
    {
        Game game({.smith = "'takes_from': ['chest']", .scenario = chestOfIron});
        game.craft("Axe", 2);
        takeOut(game, "smith", Belongings::TakenAlong);
        QCOMPARE(game.at(50).stock("chest"), "2 Iron");
        QCOMPARE(game.ground(), "");
        QCOMPARE(game.world().ledger().items.get(game.item("Iron"))[rules::Flow::Unloaded].value, 4);
    }

    void whoWaitedAtARemovedStorageDeliversAtHome()
    {
        Game game({.smith = "'stock': {'Iron': 2}, 'delivers_to': 'chest', 'overflow': 'wait'",
                   .scenario = "'storages': [{'id': 'chest', 'inventory': {'slots': 1}, 'stock': {'Oak': 1}}]"});
        game.craft("Axe");
        QCOMPARE(game.at(9).held(), "1 Axe");
        takeOut(game, "chest", Belongings::Dropped);
        QCOMPARE(game.stock(), "1 Axe");
    }

    void jobsAndConstructionsAtARemovedStationComeBack()
    {
        Game game({.smith = "'stock': {'Iron': 3}"});
        game.craft("Axe", 1, "forge");
        QCOMPARE(game.perform("'do': 'deposit', 'recipe': 'Axe', 'station': 'forge', 'item': 'Iron'"), "ok");
        takeOut(game, "forge", Belongings::Dropped);
        QCOMPARE(game.stock(), "1 Iron");
        QCOMPARE(game.at(4).stock(), "3 Iron");
    }

    void whoComesBackKeepsAccessButNotTheSameLuck()
    {
        Game game({.recipes = "{'id': 'Axe', 'outputs': [{'item': 'Water', 'max_count': 100000}]}",
                   .station = "'use_station_inventory': true",
                   .forge = "'access': ['smith']"});
        QCOMPARE(game.craft("Axe", 1, "forge"), "ok");
        const QString first = game.stock();
        takeOut(game, "smith", Belongings::TakenAlong);
        for (const std::string id : {"stranger", "smith"})
            bringIn(game, OwnerKind::Crafter, "'require_known_recipes': false, 'id': '" + id + '\'');
        QCOMPARE(game.perform("'do': 'craft', 'who': 'stranger', 'recipe': 'Axe', 'station': 'forge'"),
                 "access_denied");
        QCOMPARE(game.craft("Axe", 1, "forge"), "ok");
        QVERIFY(game.stock().endsWith("Water") && game.stock() != first);
    }

    void anAddedAreaAdmitsByItsConditions()
    {
        Game game({.recipes = R"({'id': 'Axe', 'outputs': [{'item': 'Axe'}],
            'conditions': [{'type': 'in_area', 'tag': 'Camp'}]})"});
        game.at(1).change([&](rules::World& world) {
            rules::addArea(world, game.playtest().catalog(), ownerFrom<Area>(R"('id': 'Tent', 'shape': 'sphere',
                'radius': 100, 'tags': ['Camp'], 'events': 'server',
                'conditions': [{'type': 'skill', 'skill': 'Camping', 'level': 1}])"));
            return rules::Verdict();
        });
        QCOMPARE(game.craft("Axe"), "condition_failed");
        game.at(2).perform("'do': 'set', 'skills': {'Camping': 1}");
        QCOMPARE(game.craft("Axe"), "ok");
        takeOut(game.at(3), "smith", Belongings::Dropped);
        QCOMPARE(game.at(4).times("entered", "area"), "2 Tent");
        QCOMPARE(game.times("left", "area"), "3 Tent");
    }

    void addedIsTheFirstEventAndRemovedTheLastEvenFromAListener()
    {
        rules::Catalog catalog(projectFor({}));
        const rules::WorldSetup shared(catalog, scenarioOf(catalog.project()));
        rules::World world(shared, {});
        world.begin();
        std::vector<rules::EventKind> heard;
        Ear ear;
        ear.hear = [&](const rules::Event& event) {
            heard.push_back(event.kind);
            if (event.kind == rules::EventKind::Crafted)
                rules::removeOwner(world, event.owner, Belongings::Dropped);
        };
        world.listen(&ear, rules::EventKinds::all());
        const rules::OwnerIndex guest = *rules::addCrafter(
            world, catalog, ownerFrom<Crafter>("'id': 'guest', 'require_known_recipes': false, 'stock': {'Iron': 4}"));
        QCOMPARE(rules::craft(world, {guest, catalog.indexOf(RecipeId("Axe")), {2}}), rules::Outcome::Ok);
        rules::advanceTo(world, rules::toTime({60}));
        rules::give(world, guest, {catalog.indexOf(ItemId("Iron")), {1}});
        QCOMPARE(heard.front(), rules::EventKind::OwnerAdded);
        QCOMPARE(heard.back(), rules::EventKind::OwnerRemoved);
        QCOMPARE(std::ranges::count(heard, rules::EventKind::Crafted), 1);
        QCOMPARE(inconsistencyOf(world), "");
        QCOMPARE(shared.owners().size(), 2);
    }

    void itemsAreConservedAsOwnersComeAndGo()
    {
        QVERIFY(rc::check([] {
            Game game(randomSituation());
            double time = 0;
            for (int turn = 0; turn < 50; ++turn) {
                game.at(time += *rc::gen::element(0.0, 0.0, 0.4, 1.0));
                if (anyBetween(0, 4) == 0) {
                    toggleAnyOwner(game);
                } else {
                    const std::string action = randomAction();
                    RC_LOG() << time << ": " << action << '\n';
                    game.perform(action);
                }
                RC_ASSERT(inconsistencyOf(game.world()) == "");
                RC_ASSERT(!game.world().fault());
            }
        }));
    }
};

CW_TEST_SUITE(OwnersTest)

} // namespace craftwright::testing

#include "owners_test.moc"
