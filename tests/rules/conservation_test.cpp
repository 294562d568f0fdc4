#include "engine/rules/crafting/crafting.h"
#include "engine/rules/saves/save.h"
#include "engine/rules/world/view.h"
#include "tests/support/game.h"
#include "tests/support/random_choices.h"
#include "tests/support/random_world.h"

#include <rapidcheck.h>

namespace craftwright::testing {
namespace {

/// All that can be seen of a world.
auto appearanceOf(const Game& game)
{
    QStringList contents{game.ground()};
    for (const std::string owner : {"smith", "other", "forge", "mill", "chest"})
        contents << game.stacks(owner) << game.stock(owner) << game.held(owner);
    return std::tuple(contents.join(" | ").toStdString(), rules::save(game.world(), game.owner()),
                      rules::viewOf(game.world(), game.owner()));
}

/// Calls `step(game, action)` with random actions at random times.
void playAtRandom(const std::function<void(Game&, const std::string&)>& step)
{
    const bool isSurvival = anyBetween(0, 2) > 0;
    const Situation situation = isSurvival ? randomSurvivalSituation() : randomSituation();
    RC_LOG() << situation.items << '\n'
             << situation.sources << '\n'
             << situation.recipes << '\n'
             << situation.station << '\n'
             << situation.forge << '\n'
             << situation.smith << '\n'
             << situation.scenario << '\n';
    Game game(situation);
    double time = 0;
    for (int turn = 0; turn < 30; ++turn) {
        const std::string action = isSurvival ? randomSurvivalAction() : randomAction();
        time += *rc::gen::element(0.0, 0.0, 0.4, 1.0, 3.0);
        RC_LOG() << time << ": " << action << '\n';
        step(game.at(time), action);
        RC_ASSERT(inconsistencyOf(game.world()) == "");
        RC_ASSERT(!game.world().fault());
    }
}

} // namespace

class ConservationTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void itemsAreConservedAndARefusedRequestChangesNothing()
    {
        QVERIFY(rc::check([] {
            playAtRandom([](Game& game, const std::string& action) {
                const auto before = appearanceOf(game);
                if (game.perform(action) != "ok") {
                    RC_ASSERT(!game.lastText().isEmpty());
                    RC_ASSERT(std::get<0>(appearanceOf(game)) == std::get<0>(before));
                    RC_ASSERT(appearanceOf(game) == before);
                }
            });
        }));
    }

    void recipesWithoutChoicesTakeWhatThePlannerWould()
    {
        QVERIFY(rc::check([] {
            const Situation situation = randomSituation();
            Game quick(situation);
            Game planned(situation);
            for (int turn = 0; turn < 10; ++turn) {
                const std::string action = randomAction();
                const rules::Request request{
                    quick.owner(), quick.recipe(*rc::gen::element("Axe", "R1", "R2")), {*rc::gen::element(1, 2, 3)}};
                quick.at(turn).perform(action);
                planned.at(turn).perform(action);
                quick.change([&](rules::World& world) { return rules::Verdict{rules::craft(world, request)}; });
                planned.change([&](rules::World& world) {
                    return rules::Verdict{rules::craft(world, request, world.catalog()[request.recipe].needs)};
                });
                RC_ASSERT(appearanceOf(quick) == appearanceOf(planned));
            }
        }));
    }

    void aSaveLoadedAtAnyMomentLosesNothing()
    {
        QVERIFY(rc::check([] {
            playAtRandom([](Game& game, const std::string& action) {
                game.perform(action);
                if (*rc::gen::element(true, true, false))
                    return;
                const rules::SaveData save = rules::save(game.world(), game.owner());
                RC_ASSERT(rules::findDamage(save).value_or("") == "");
                const auto unitsOfTheSmith = [&] {
                    return (game.stacks() + " | " + game.held() + " | " + game.ground()).toStdString();
                };
                const std::string before = unitsOfTheSmith();
                const QString stockBefore = game.stock();
                // Stacks of one item may be joined.
                std::set<rules::ItemIndex> seen;
                const bool mayJoin =
                    !std::ranges::all_of(game.world()[game.inventory()].stacks(),
                                         [&](const rules::Stack& stack) { return seen.insert(stack.lot.item).second; });
                // In a load, outputs may find room elsewhere, a job whose tool has been put away is refunded at once,
                // and a harvest gives back its bait.
                const bool mayMove = game.queue().state == rules::QueueState::Waiting || !game.queue().tools.empty() ||
                                     game.world()[game.owner()].gathering;
                const auto gainsByLoading = [&] {
                    std::map<rules::ItemIndex, std::int64_t> gains;
                    for (const auto& [item, account] : game.world().ledger().items)
                        gains[item] = (account[rules::Flow::Loaded] - account[rules::Flow::Unloaded]).value;
                    return gains;
                };
                const auto gainsBefore = gainsByLoading();
                game.change([&](rules::World& world) {
                    rules::load(world, game.owner(), save);
                    return rules::Verdict();
                });
                for (const auto& [item, gain] : gainsByLoading())
                    RC_ASSERT(gain == (gainsBefore.contains(item) ? gainsBefore.at(item) : 0));
                RC_ASSERT(mayMove || (mayJoin ? game.stock() == stockBefore : unitsOfTheSmith() == before));
            });
        }));
    }
};

CW_TEST_SUITE(ConservationTest)

} // namespace craftwright::testing

#include "conservation_test.moc"
