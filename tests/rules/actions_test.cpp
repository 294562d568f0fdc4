#include "engine/rules/actions/expectation.h"
#include "engine/rules/actions/qualification.h"
#include "engine/rules/world/conditions.h"
#include "tests/support/game.h"
#include "tests/support/random_choices.h"

namespace craftwright::testing {
namespace {

std::string anyCondition(int depth)
{
    std::string fields = oneOf({"'type': 'skill', 'skill': 'Lore', 'level': " + oneOf({"1", "3", "5"}),
                                "'type': 'quest', 'quest': 'Q', 'state': " + oneOf({"'open'", "'done'"}),
                                "'type': 'has_item', 'item': 'Gem', 'count': " + oneOf({"1", "4"}),
                                "'type': 'in_area', 'tag': " + oneOf({"'Zone'", "'Zone.Cave'", "'Zone.Lake'"}),
                                "'type': 'tag_query', " + oneOf({"'all'", "'any'", "'none'"}) + ": " +
                                    oneOf({"['Guild']", "['Guild.Smith']", "['Guild.Smith', 'Noble']"})});
    if (depth > 0 && anyBetween(0, 2) == 0)
        fields = "'type': 'any_of', 'of': [" + anyCondition(depth - 1) + ", " + anyCondition(depth - 1) + ']';
    return '{' + fields + (anyBetween(0, 2) == 0 ? ", 'not': true}" : "}");
}

} // namespace

class ActionsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void gatheringBuildingAndUpgradingAreActions()
    {
        const rules::Catalog catalog(projectFor(
            {.items = "{'id': 'Coal', 'gather': {'seconds': 3, 'count': 2, 'tool': ['Tool']}}",
             .recipes = "{'id': 'Axe', 'station_tags': ['Hot'], 'outputs': [{'item': 'Axe'}]}",
             .station =
                 "'build_cost': {'Oak': 4}, 'upgrades': [{'speed': 2}, {'tags': ['Hot'], 'cost': {'Gem': 1}}]"}));
        const rules::ItemIndex coal = catalog.indexOf(ItemId("Coal"));
        const rules::CompiledAction& gathering = *catalog[coal].gathering;
        QCOMPARE(meanYieldOn(gathering, rules::CheckResult::Success, coal).value, 2);
        QCOMPARE(durationAt(catalog, gathering, {}).value, 3);
        QVERIFY(gathering.needs.options.begin()->accepts(catalog.indexOf(ItemId("Hammer"))));

        const rules::StationIndex forge = catalog.indexOf(StationId("Forge"));
        const rules::CompiledAction& upgrade = *catalog[forge].tiers[2].raising;
        QVERIFY(upgrade.kind == rules::ActionKind::Upgrade && upgrade.raises == rules::Workplace({forge, 2}));
        QVERIFY(upgrade.needs.options.begin()->accepts(catalog.indexOf(ItemId("Gem"))));
        const rules::CompiledAction& axe = catalog[catalog.indexOf(RecipeId("Axe"))];
        QVERIFY(axe.worksAt({forge, 2}) && !axe.worksAt({forge, 1}) && !axe.worksAt({}));
        QCOMPARE(catalog.actions().size(), 5U);
    }

    void whatIsExpectedIsWhatIsRolled()
    {
        constexpr int rounds = 4000;
        Game game({.items = "{'id': 'Iron', 'stats': {'Purity': 1.5}}",
                   .recipes = R"({'id': 'Axe', 'quality_stat': 'Purity', 'station_tags': ['Station'],
                       'ingredients': [{'item': 'Iron', 'count': 2, 'keep_on_failure': 1}],
                       'outputs': [{'item': 'Nail', 'count': 1, 'max_count': 4, 'chance': 0.5}],
                       'check': {'skill': 'Lore', 'dc': 15, 'failure_outputs': [{'item': 'Coal'}]}})",
                   .settings = "'max_rounds_per_job': 4000",
                   .station = "'quality': 1.2",
                   .smith = "'stock': {'Iron': 8000}, 'skills': {'Lore': 6}"});
        QCOMPARE(game.craft("Axe", rounds, "forge"), "ok");
        const rules::Catalog& catalog = game.world().catalog();
        const rules::CompiledAction& axe = catalog[game.recipe("Axe")];
        const rules::Filling iron{&*axe.needs.options.begin(), game.item("Iron")};
        const auto held = [&](rules::ItemIndex item) {
            return static_cast<double>(game.world().count(game.owner(), item).value) / rounds;
        };
        QCOMPARE(oddsOf(axe, rules::CheckResult::Success, {6}).value, 0.6);
        QVERIFY(std::abs(2 - held(iron.item) - meanSpent(axe, *iron.option, {6}).value) < 0.05);
        const auto outputs = meanOutputs(catalog, axe, {axe.stations.front(), {6}}, {&iron, 1});
        QCOMPARE(outputs.size(), 2U);
        for (const auto [item, amount] : outputs)
            QVERIFY(std::abs(held(item) / amount - 1) < 0.08);
    }

    void fractionsAddUpAsTheyDoOnPaper()
    {
        for (const int parts : {3, 7, 9, 11, 13}) {
            const std::string share = formatNumber(2.0 / parts);
            const std::string taking = "{'id': 'Axe', 'outputs': [{'item': 'Nail'}], "
                                       "'ingredients': [{'item': 'Water', 'count': " +
                                       share + "}]}";
            Game game({.recipes = taking + ", {'id': 'Well', 'outputs': [{'item': 'Water', 'count': " + share + "}]}",
                       .smith = "'stock': {'Water': 2}"});
            QCOMPARE(game.craft("Axe", parts), "ok");
            QCOMPARE(game.craft("Axe"), "missing_ingredients");
            game.perform("'do': 'take', 'item': 'Water', 'count': 1");
            game.craft("Well", parts);
            QVERIFY(game.world().count(game.owner(), game.item("Water")).value >= 2 * rules::millionths);
        }
    }

    void aQualifiedCrafterPasses()
    {
        int qualified = 0;
        QVERIFY(rc::check([&] {
            const Situation situation{.recipes = "{'id': 'Axe', 'outputs': [{'item': 'Axe'}], 'conditions': [" +
                                                 anyCondition(2) + ", " + anyCondition(1) + "]}",
                                      .areas =
                                          R"({'id': 'Cave', 'shape': 'sphere', 'radius': 500, 'tags': ['Zone.Cave'],
                             'conditions': [{'type': 'skill', 'skill': 'Lore', 'level': 2}]},
                    {'id': 'Lake', 'shape': 'sphere', 'radius': 500, 'position': [600, 0, 0], 'tags': ['Zone.Lake']})"};
            const Project project = projectFor(situation);
            const auto qualification = rules::qualificationFor(project, project.find<Recipe>("Axe")->conditions);
            if (!qualification) {
                RC_ASSERT(Game(situation).craft("Axe") == "condition_failed");
                return;
            }
            ++qualified;
            Scenario scenario = scenarioOf(project);
            qualification->applyTo(scenario.crafters.front());
            const auto playtest = simulation::Playtest::start(project, scenario);
            const rules::World& world = (*playtest)->world();
            const auto& conditions = world.catalog()[world.catalog().indexOf(RecipeId("Axe"))].conditions;
            RC_ASSERT(!firstFailure(world, world.setup().indexOf(OwnerId("smith")), conditions));
        }));
        QVERIFY(qualified > 0);
    }
};

CW_TEST_SUITE(ActionsTest)

} // namespace craftwright::testing

#include "actions_test.moc"
