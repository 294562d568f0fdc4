#include "engine/balance/costs/costs.h"
#include "engine/balance/progression.h"
#include "engine/balance/sound_part.h"
#include "engine/simulation/simulate.h"
#include "tests/balance/random_game.h"
#include "tests/support/json.h"
#include "tests/support/random_choices.h"
#include "tests/support/suite.h"

#include <set>

namespace craftwright::testing {

using balance::Progression;

class ProgressionTest : public Suite {
    Q_OBJECT

    static bool isReachedInPlay(Value game, const std::string& item)
    {
        game["scenarios"] =
            json("[{'id': 'S', 'duration': 100000, 'crafters': [{'id': 'p', 'goals': [{'item': '" + item + "'}]}]}]");
        return simulation::simulate(projectFrom(game), ScenarioId("S"), {.threads = 1})->unreachedGoals.empty();
    }

    /// The game in which nothing makes or yields any other item.
    static Value limitedTo(Value game, const std::set<std::string>& items, const std::set<std::string>& recipes)
    {
        for (Value& item : game["items"].editList()) {
            if (!items.contains(item["id"].text())) {
                item.erase("gather");
                item.erase("raw");
            }
        }
        for (Value& recipe : game["recipes"].editList()) {
            if (!recipes.contains(recipe["id"].text()))
                recipe["conditions"] = json("[{'type': 'skill', 'skill': 'Nobody has', 'level': 1}]");
        }
        return game;
    }

private Q_SLOTS:
    void toolsStationsAndBooksAreGates()
    {
        const balance::Economy economy(validProject(json(R"({'settings': {'default_books': ['First']},
            'items': [{'id': 'Wood', 'raw': true}, {'id': 'Pick', 'tags': ['Pick']},
                      {'id': 'Ore', 'gather': {'seconds': 1, 'tool': ['Pick']}}, {'id': 'Bar'}, {'id': 'Comb'}, {'id': 'Myth'}],
            'stations': [{'id': 'Kiln', 'tags': ['Kiln'], 'build_cost': {'Ore': 2}}],
            'books': [{'id': 'First', 'recipes': ['Pick', 'Bar']},
                      {'id': 'Fine', 'recipes': ['Comb'], 'unlock_when': [{'type': 'has_item', 'item': 'Bar'}]}],
            'recipes': [{'id': 'Pick', 'ingredients': [{'item': 'Wood'}], 'outputs': [{'item': 'Pick'}]},
                        {'id': 'Bar', 'station_tags': ['Kiln'], 'ingredients': [{'item': 'Wood'}], 'outputs': [{'item': 'Bar'}]},
                        {'id': 'Comb', 'ingredients': [{'item': 'Wood'}], 'outputs': [{'item': 'Comb'}]}]})")));
        const Progression progression(economy);
        QStringList lines;
        for (const rules::ItemIndex item : economy.catalog().items().indices()) {
            if (const auto node = progression.find(item)) {
                std::set<std::string> needs;
                for (const Progression::Need& need : progression[*node].needs)
                    needs.insert(progression[need.node].id);
                lines << QString("%1 %2 %3")
                             .arg(economy.idOf(item).c_str())
                             .arg(progression[*node].step)
                             .arg(join(std::vector(needs.begin(), needs.end()), " ").c_str())
                             .trimmed();
            }
        }
        lines.sort();
        QCOMPARE(lines, (QStringList{"Bar 3 Kiln Wood", "Comb 4 Fine Wood", "Ore 2 Pick", "Pick 1 Wood", "Wood 0"}));
    }

    void whatLeadsToAnItemIsEnoughForAPlayer()
    {
        QVERIFY(rc::check([] {
            const Value game = randomGatedGame();
            RC_LOG(toJsonText(game));
            const balance::Economy economy(validProject(game));
            const Progression progression(economy);
            for (const rules::ItemIndex item : economy.catalog().items().indices()) {
                RC_LOG(economy.idOf(item));
                const auto goal = progression.find(item);
                if (!goal) {
                    RC_ASSERT(!isReachedInPlay(game, economy.idOf(item)));
                    continue;
                }
                std::set<std::string> items;
                std::set<std::string> ways;
                std::size_t step = 0;
                for (const Progression::NodeIndex index : progression.leadingTo(goal)) {
                    const Progression::Node& node = progression[index];
                    if (node.way)
                        ways.insert(economy.idOf(*node.way));
                    if (node.kind == Progression::Kind::Item && items.insert(node.id).second && index != *goal)
                        step = std::max(step, node.step + 1);
                }
                RC_ASSERT(progression[*goal].step == step);
                RC_ASSERT(isReachedInPlay(limitedTo(game, items, ways), economy.idOf(item)));
            }
        }));
    }

    void aCostThatIsShownDespiteAnErrorIsThatOfTheMendedGame()
    {
        int compared = 0;
        QVERIFY(rc::check([&] {
            Value game = randomGatedGame();
            const balance::Economy mended(validProject(game));
            Value::List& recipes = game["recipes"].editList();
            recipes[anyBetween<std::size_t>(0, recipes.size() - 1)]["duration"] = -1;
            RC_LOG(toJsonText(game));
            const Project broken = projectFrom(game);
            const balance::Economy part(balance::soundPartOf(broken).value_or(Project()));
            const auto inDoubt = itemsInDoubt(part, broken);
            const balance::Costs shown = costsOf(part);
            const balance::Costs right = costsOf(mended);
            for (const rules::ItemIndex item : part.catalog().items().indices()) {
                if (inDoubt.get(item) || !shown.of(item))
                    continue;
                RC_LOG(part.idOf(item));
                const balance::Cost* cost = right.of(mended.catalog().indexOf(ItemId(part.idOf(item))));
                RC_ASSERT(static_cast<bool>(cost));
                RC_ASSERT(std::abs(cost->cost - shown.of(item)->cost) < 1e-6);
                ++compared;
            }
        }));
        QVERIFY(compared > 0);
    }
};

CW_TEST_SUITE(ProgressionTest)

} // namespace craftwright::testing

#include "progression_test.moc"
