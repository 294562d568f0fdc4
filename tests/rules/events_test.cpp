#include "engine/rules/crafting/building.h"
#include "engine/rules/crafting/crafting.h"
#include "engine/rules/crafting/queue.h"
#include "engine/rules/inventory/stock.h"
#include "engine/rules/saves/save.h"
#include "engine/rules/world/places.h"
#include "tests/support/game.h"

namespace craftwright::testing {
namespace {

/// A world without a simulation around it, as a game would run it.
struct HeardWorld final : rules::Listener {
    explicit HeardWorld(const Situation& situation)
        : catalog(projectFor(situation)), setup(catalog, scenarioOf(catalog.project())), world(setup, {})
    {
        world.begin();
        world.listen(this, rules::EventKinds::all());
    }

    void notice(const rules::Event& event) override
    {
        using enum rules::EventKind;
        const std::map<rules::EventKind, QString> names{
            {Queued, "queued"},        {Crafted, "crafted"}, {Completed, "completed"},    {Cancelled, "cancelled"},
            {QueueChanged, "changed"}, {Waiting, "waiting"}, {StationChanged, "station"}, {Dropped, "dropped"}};
        if (event.kind == InventoryChanged) {
            heard << QString("%1 %2 to %3")
                         .arg(catalog.displayName(event.item).c_str())
                         .arg(event.change.value)
                         .arg(event.total.value);
        } else if (names.contains(event.kind)) {
            heard << names.at(event.kind);
        }
        if (react)
            react(event);
    }

    rules::Outcome craft(std::int64_t rounds = 1)
    {
        return rules::craft(world, {smith, catalog.indexOf(RecipeId("Axe")), {rounds}});
    }
    void endRound()
    {
        world.setTime(world.nextStageEnd());
        rules::endNextStage(world);
    }
    QString news() { return std::exchange(heard, {}).join(", "); }

    rules::Catalog catalog;
    rules::WorldSetup setup;
    rules::World world;
    rules::OwnerIndex smith = setup.indexOf(OwnerId("smith"));
    QStringList heard;
    std::function<void(const rules::Event&)> react;
};

} // namespace

class EventsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void inventoryEventsComeFirstThenQueueEventsThenOneChange()
    {
        HeardWorld game({.smith = "'stock': {'Iron': 7}"});
        game.craft();
        QCOMPARE(game.news(), "Iron -2 to 5, queued, changed");
        game.endRound();
        QCOMPARE(game.news(), "Axe 1 to 1, crafted, completed, changed");
        game.craft();
        game.craft();
        game.news();
        rules::cancel(game.world, game.smith);
        QCOMPARE(game.news(), "Iron 2 to 3, Iron 2 to 5, cancelled, cancelled, changed");
    }

    void anInstantJobIsOneOperation()
    {
        HeardWorld game({.recipes = "{'id': 'Axe', 'ingredients': [{'item': 'Iron'}], 'outputs': [{'item': 'Axe'}]}",
                         .smith = "'stock': {'Iron': 2}"});
        game.craft(2);
        QCOMPARE(game.news(), "Iron -2 to 0, Axe 1 to 1, Axe 1 to 2, queued, crafted, crafted, completed, changed");
    }

    void aRefusalFiresNothing()
    {
        HeardWorld game({.smith = "'stock': {'Iron': 3}"});
        QCOMPARE(game.craft(2), rules::Outcome::MissingIngredients);
        QCOMPARE(game.news(), "");
    }

    void listenersSeeTheFinalState()
    {
        HeardWorld game({.smith = "'stock': {'Iron': 2}"});
        std::vector<std::int64_t> jobs;
        game.react = [&](const rules::Event&) { jobs.push_back(game.world[game.smith].load.jobs); };
        game.craft();
        QCOMPARE(jobs, (std::vector<std::int64_t>{1, 1, 1}));
    }

    void aListenerThatCallsBackGetsItsResultAtOnceAndItsEventsLater()
    {
        HeardWorld game({.smith = "'stock': {'Iron': 4}"});
        game.craft();
        game.news();
        std::optional<rules::Outcome> outcome;
        game.react = [&](const rules::Event& event) {
            if (event.kind == rules::EventKind::Crafted && !outcome)
                outcome = game.craft();
        };
        game.endRound();
        QVERIFY(outcome == rules::Outcome::Ok);
        QCOMPARE(game.news(), "Axe 1 to 1, crafted, completed, changed, Iron -2 to 0, queued, changed");
    }

    void aListenerMayCancelTheJobThatItHearsOf()
    {
        HeardWorld game({.smith = "'stock': {'Iron': 2}"});
        game.react = [&](const rules::Event& event) {
            if (event.kind == rules::EventKind::Queued)
                rules::cancel(game.world, game.smith, event.job);
        };
        game.craft();
        QCOMPARE(game.news(), "Iron -2 to 0, queued, changed, Iron 2 to 2, cancelled, changed");
        QCOMPARE(inconsistencyOf(game.world), std::string());
    }

    void aDeliveryIntoNewRoomIsAnOperationOfItsOwn()
    {
        HeardWorld game({.smith = "'stock': {'Iron': 3}, 'inventory': {'slots': 1}, 'overflow': 'wait'"});
        game.craft();
        game.endRound();
        game.news();
        rules::take(game.world, game.smith, game.catalog.indexOf(ItemId("Iron")), {1});
        QCOMPARE(game.news(), "Iron -1 to 0, Axe 1 to 1, crafted, completed, changed");
    }

    void aStationTellsOfChangesOnly()
    {
        HeardWorld game({.station = "'upgrades': [{'speed': 2}]"});
        const rules::OwnerIndex forge = game.setup.indexOf(OwnerId("forge"));
        rules::setPlaced(game.world, forge, true);
        QCOMPARE(game.news(), "");
        rules::upgrade(game.world, forge, forge);
        rules::setPlaced(game.world, forge, false);
        QCOMPARE(game.news(), "station, station");
    }

    void refundsOfALoadComeWhenTheQueueIsReplaced()
    {
        HeardWorld game({.smith = "'stock': {'Iron': 4}"});
        game.craft();
        game.craft();
        rules::SaveData save = rules::save(game.world, game.smith);
        save.jobs[0].recipe.id = "PulseRecipe:Gone";
        std::vector<std::int64_t> jobs;
        game.react = [&](const rules::Event& event) {
            if (event.kind == rules::EventKind::InventoryChanged)
                jobs.push_back(game.world[game.smith].load.jobs);
        };
        rules::load(game.world, game.smith, save);
        QCOMPARE(jobs, std::vector<std::int64_t>{1});
    }
};

CW_TEST_SUITE(EventsTest)

} // namespace craftwright::testing

#include "events_test.moc"
