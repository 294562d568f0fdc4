// What the checks and costs say, the rules must bear out.
#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/costs/costs.h"
#include "engine/balance/loops/loop_scenario.h"
#include "engine/balance/loops/loop_text.h"
#include "engine/simulation/playtest.h"
#include "engine/simulation/simulate.h"
#include "tests/balance/random_game.h"
#include "tests/support/json.h"
#include "tests/support/random_choices.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace craftwright::testing {
namespace {

using ItemChanges = std::map<std::string, double>;

struct PlayedRound {
    std::string recipe;
    ItemChanges changes;
    /// What it used up some of, whether or not it gave more back.
    std::set<std::string> takes;
    bool teaches = false;
};

/// One round by the rules, at any tier and level, with any of the items that fill its lines.
PlayedRound playAnyRound(const Project& project, const Recipe& recipe)
{
    auto scenario = fromValue<Scenario>(json(
        "{'id': 'S', 'duration': 9, 'placements': [{'id': 'mill', 'station': 'Mill', 'tier': " + oneOf({"0", "1"}) +
        "}], 'crafters': [{'id': 'p', 'require_known_recipes': false, 'skills': {'Lore': " +
        oneOf({"0", "1", "2", "3"}) + "}}], 'script': [{'do': 'craft', 'who': 'p', 'station': 'mill', 'recipe': '" +
        recipe.id.text() + "'}]}"));
    std::vector<std::string> ofKind;
    for (const Item& item : project.all<Item>()) {
        if (!item.tags.empty())
            ofKind.push_back(item.id.text());
    }
    for (const Ingredient& line : recipe.ingredients)
        scenario.crafters[0].stock[line.item.empty() ? ItemId(oneOf(ofKind)) : line.item] = line.count;
    const auto playtest = simulation::Playtest::start(project, scenario);
    (*playtest)->advanceTo(rules::toTime(scenario.duration));
    const rules::World& world = (*playtest)->world();
    PlayedRound round{.recipe = recipe.id.text(), .teaches = !recipe.grants.empty()};
    for (const auto& [item, account] : world.ledger().items) {
        const std::string& id = world.catalog()[item].written->id.text();
        round.changes[id] =
            static_cast<double>((account[rules::Flow::Produced] - account[rules::Flow::Consumed]).value);
        if (account[rules::Flow::Consumed])
            round.takes.insert(id);
    }
    return round;
}

bool feeds(const PlayedRound& first, const PlayedRound& second)
{
    return std::ranges::any_of(second.takes, [&](const std::string& item) {
        return first.changes.contains(item) && first.changes.at(item) > 0 && second.changes.at(item) != 0;
    });
}

/// Judges so many of each of up to three rounds by the words of the manual.
std::set<balance::LoopKind> faultsOf(const Project& project, std::span<const std::pair<const PlayedRound*, int>> lap)
{
    ItemChanges net;
    std::set<std::string> made;
    std::set<std::string> taken;
    bool isCycle = true;
    bool teaches = false;
    for (std::size_t step = 0; step < lap.size(); ++step) {
        const auto [round, times] = lap[step];
        isCycle &= feeds(*round, *lap[(step + 1) % lap.size()].first);
        teaches |= round->teaches;
        for (const auto& [item, change] : round->changes) {
            net[item] += change * times;
            if (change > 0)
                made.insert(item);
            if (change != 0 && round->takes.contains(item))
                taken.insert(item);
        }
    }
    bool gains = false;
    bool loses = false;
    double worth = 0;
    for (const auto& [item, change] : net) {
        gains |= change > 0;
        loses |= change < 0;
        isCycle &= change >= 0 || !made.contains(item);
        worth += change < 0 || taken.contains(item) ? change * project.find<Item>(item)->value.value_or(0) : 0;
    }
    std::set<balance::LoopKind> faults;
    if (gains && !loses)
        faults.insert(balance::LoopKind::Gain);
    if (teaches && !loses)
        faults.insert(balance::LoopKind::FreeExperience);
    if (loses && isCycle && worth > 0)
        faults.insert(balance::LoopKind::Multiplying);
    return faults;
}

bool playerReaches(Value game, const std::string& item)
{
    game["scenarios"] =
        json("[{'id': 'S', 'duration': 100000, 'crafters': [{'id': 'p', 'goals': [{'item': '" + item + "'}]}]}]");
    const auto result = simulation::simulate(projectFrom(game), ScenarioId("S"), {.threads = 1});
    RC_ASSERT(static_cast<bool>(result));
    return result->unreachedGoals.empty();
}

} // namespace

class AgreementTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void simulationReachabilityAndCostsAgreeOnWhatCanBeMade()
    {
        QVERIFY(rc::check([] {
            const Value game = randomGatedGame();
            RC_LOG(toJsonText(game));
            const balance::Economy economy(validProject(game));
            const auto unreachable = findUnreachable(economy);
            const balance::Costs costs = costsOf(economy);
            for (const rules::ItemIndex item : economy.catalog().items().indices()) {
                RC_LOG(economy.idOf(item));
                const bool isReached = playerReaches(game, economy.idOf(item));
                RC_ASSERT(isReached == !unreachable.contains(item));
                RC_ASSERT(isReached == (costs.of(item) != nullptr));
                RC_ASSERT(isReached == (std::ranges::count(costs.unmakeable, item) == 0));
            }
        }));
    }

    void eachLoopThatIsReportedGainsWhenPlayed()
    {
        int played = 0;
        QVERIFY(rc::check([&] {
            Value game = randomLoopGame(anyBetween(0, 2) == 0 ? Luck::Some : Luck::None);
            RC_LOG(toJsonText(game));
            const balance::Economy economy(validProject(game));
            for (const balance::Loop& loop : findLoops(economy).loops) {
                Scenario proof = *scenarioFor(economy, loop);
                proof.id = RecordId("Proof");
                RC_LOG(toJsonText(toValue(proof)));
                game["scenarios"] = Value::List{toValue(proof)};
                const Count runs = std::min(proof.runs, Count{20});
                const auto result = simulation::simulate(validProject(game), proof.id, {.runs = runs, .threads = 1});
                RC_ASSERT(result && result->targets.size() == 1U && !result->targetsMet());
                for (const MetricSummary& summary : result->metrics)
                    RC_ASSERT(summary.metric.kind != MetricKind::Given);
                ++played;
            }
        }));
        QVERIFY(played > 0);
    }

    void whereNoLoopIsReportedRandomPlayGainsNothing()
    {
        QVERIFY(rc::check([] {
            const Value game = randomLoopGame(Luck::None);
            RC_LOG(toJsonText(game));
            const Project project = validProject(game);
            const balance::Loops found = findLoops(balance::Economy(project));
            RC_ASSERT(!found.isCutShort);
            std::set<balance::LoopKind> reported;
            std::ranges::transform(found.loops, std::inserter(reported, reported.end()), &balance::Loop::kind);
            // Where there is a free gain, whatever it pays for is left out.
            if (reported.contains(balance::LoopKind::Gain))
                return;
            std::vector<PlayedRound> rounds;
            for (const Recipe& recipe : project.all<Recipe>()) {
                for (int tries = 0; tries < 4 && !recipe.ingredients.empty(); ++tries)
                    rounds.push_back(playAnyRound(project, recipe));
            }
            std::erase_if(rounds, [](const PlayedRound& round) { return round.takes.empty(); });
            std::minstd_rand dice(anyBetween<unsigned>(1, 1000));
            for (int tries = 0; tries < 400 && !rounds.empty(); ++tries) {
                std::vector<std::pair<const PlayedRound*, int>> lap(1 + (dice() % 3));
                std::string text;
                for (auto& [round, times] : lap) {
                    round = &rounds[dice() % rounds.size()];
                    times = 1 + static_cast<int>(dice() % 5);
                    text += std::to_string(times) + ' ' + round->recipe + "; ";
                }
                if (!std::ranges::includes(reported, faultsOf(project, lap)))
                    RC_FAIL(text);
            }
        }));
    }
};

CW_TEST_SUITE(AgreementTest)

} // namespace craftwright::testing

#include "agreement_test.moc"
