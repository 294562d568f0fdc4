#include "engine/balance/plans/plan_scenario.h"
#include "engine/simulation/simulate.h"
#include "engine/validation/validate.h"
#include "tests/balance/workshop.h"
#include "tests/support/contains.h"
#include "tests/support/random_choices.h"

namespace craftwright::testing {
namespace {

/// Each of Coal, Ingot, Nail and Gem has a recipe, which may take any item before it; Nail's may take Gem, in a loop.
Situation randomEconomy()
{
    std::vector<std::string> recipes;
    std::vector<std::string> earlier{"Iron", "Oak"};
    for (const std::string item : {"Coal", "Ingot", "Nail", "Gem"}) {
        const std::string other =
            oneOf({"", "", ", {'tags': ['Item.Wood'], 'count': 2}", ", {'item': 'Hammer', 'tool': true}",
                   ", {'item': 'Axe', 'keep_on_success': 1, 'keep_on_failure': 1}",
                   ", {'any_of': [{'item': 'Pine', 'count': 3}, {'item': 'Iron'}]}",
                   item == "Nail" ? ", {'item': 'Gem'}" : ""});
        recipes.push_back("{'id': '" + item + "', 'ingredients': [{'item': '" +
                          (item == "Gem" ? "Nail" : oneOf(earlier)) + "', 'count': " +
                          (item == "Gem" ? "1" : oneOf({"1", "2", "3"})) + '}' + other + "], 'outputs': [{'item': '" +
                          item + "', 'count': 3" + oneOf({"", "", ", 'chance': 0.75", ", 'max_count': 6"}) + '}' +
                          oneOf({"", "", ", {'item': 'Water', 'count': 0.5}", ", {'item': 'Coal', 'chance': 0.5}"}) +
                          "], 'duration': " + oneOf({"0", "1", "7", "30"}) +
                          oneOf({"", ", 'station_tags': ['Station.Forge']", ", 'station_tags': ['Station.Forge']"}) +
                          oneOf({"", "", ", 'check': {'dc': 4}",
                                 ", 'conditions': [{'type': 'skill', 'skill': 'Lore', 'level': 2}]"}) +
                          '}');
        earlier.push_back(item);
    }
    return {.items = rawIronAndWood, .recipes = allOf(recipes), .station = "'speed': " + oneOf({"1", "1.5"})};
}

} // namespace

class RatePlanTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void theFewestWholeMachinesNeedNotBeTheLeastBusy()
    {
        const Workshop shop(
            {.items = rawIronAndWood,
             .recipes = allOf({recipeOf("Axe", "'Iron': 1", "'Axe': 1", "'duration': 50"),
                               recipeOf("Head", "'Iron': 1", "'Ingot': 1", "'duration': 10"),
                               recipeOf("Haft", "'Ingot': 1", "'Axe': 1", "'duration': 10, 'optional': true")})});
        const balance::PlanRequest whole{.objective = balance::Objective::WholeMachines};
        QCOMPARE(shop.text(shop.plan("Axe", 0.01).production), "0.01 Haft, 0.01 Head");
        QCOMPARE(shop.text(shop.plan("Axe", 0.01, whole).production), "0.01 Axe");
        QCOMPARE(shop.plan("Axe", 0.11, whole).objective, 3);
        QVERIFY(shop.plan("Axe", 0.11, whole).isLeast);
        QCOMPARE(shop.text(shop.plan("Axe", 1, {.excluded = {shop.recipe("Head")}}).production), "1 Axe");
        QCOMPARE(shop.text(shop.plan("Axe", 1, {.allowsOptional = false}).production), "1 Axe");
        const auto causes = shop.plan("Ingot", 1, {.excluded = {shop.recipe("Head")}}).causes;
        QVERIFY(causes.at(0).message.ends_with("allow the recipe \"Head\"."));
    }

    void machinesFollowFromRatesAndSpeeds()
    {
        const Situation situation{.items = rawIronAndWood,
                                  .recipes = R"({'id': 'Axe', 'duration': 8, 'station_tags': ['Station.Forge'],
            'ingredients': [{'item': 'Iron', 'count': 2}, {'item': 'Hammer', 'tool': true}], 'outputs': [{'item': 'Axe'}]})",
                                  .stations = "{'id': 'Fast', 'speed': 2, 'tags': ['Station.Forge']}"};
        const Workshop shop(situation);
        const balance::RatePlan plan = shop.plan("Axe", 0.2);
        QCOMPARE(plan.objective, 0.8);
        QCOMPARE(shop.text(plan.inputs), "0.4 Iron");
        QCOMPARE(shop.text(plan.starters), "1 Hammer");
        QCOMPARE(Workshop(situation, std::array{StationId("Forge")}).plan("Axe", 0.2).objective, 1.6);
    }

    void noiseNeverAddsAMachine()
    {
        const Workshop shop(
            {.items = rawIronAndWood, .recipes = recipeOf("Axe", "'Iron': 1", "'Axe': 3", "'duration': 0.3")});
        for (int machines = 1; machines < 60; ++machines)
            QCOMPARE(wholeMachinesOf(shop.plan("Axe", machines * 10).production.steps.at(0)).value, machines);
    }

    void chancesRangesChecksAndKeptUnitsCountOnAverage()
    {
        const Workshop shop({.items = rawIronAndWood, .recipes = R"({'id': 'Axe', 'duration': 1,
            'ingredients': [{'item': 'Iron', 'count': 4, 'keep_on_failure': 2}],
            'check': {'dc': 16, 'failure_outputs': [{'item': 'Coal'}]},
            'outputs': [{'item': 'Axe', 'count': 1, 'max_count': 3, 'chance': 0.5}]})"});
        const balance::RatePlan plan = shop.plan("Axe", 1);
        QCOMPARE(shop.text(plan.production), "4 Axe");
        QCOMPARE(shop.text(plan.inputs), "10 Iron");
        QCOMPARE(shop.text(plan.surplus), "3 Coal");
    }

    void aLineTakesWhatServesBest()
    {
        const Workshop shop(
            {.items = rawIronAndWood + ", {'id': 'Rich', 'raw': true, 'tags': ['Item.Wood'], 'stats': {'sap': 3}}",
             .recipes = R"({'id': 'Axe', 'duration': 1, 'outputs': [{'item': 'Axe'}],
            'ingredients': [{'any_of': [{'item': 'Iron', 'count': 5}, {'item': 'Ingot'}]}]},
            {'id': 'Tar', 'duration': 1, 'quality_stat': 'sap', 'ingredients': [{'tags': ['Item.Wood']}],
             'outputs': [{'item': 'Coal'}]},)" +
                        recipeOf("Ingot", "'Iron': 2", "'Ingot': 1")});
        QCOMPARE(shop.text(shop.plan("Axe", 1).inputs), "5 Iron");
        QCOMPARE(shop.text(shop.plan("Axe", 1, {.objective = balance::Objective::Inputs}).inputs), "2 Iron");
        QCOMPARE(shop.text(shop.plan("Coal", 6).inputs), "2 Rich");
    }

    void qualityComesFromWhatEachOutcomeConsumes()
    {
        const Workshop shop(
            {.items =
                 "{'id': 'Oak', 'raw': true, 'stats': {'sap': 5}}, {'id': 'Pine', 'raw': true, 'stats': {'sap': 1}}",
             .recipes = R"({'id': 'Tar', 'duration': 1, 'quality_stat': 'sap',
            'ingredients': [{'item': 'Oak', 'keep_on_failure': 1}, {'item': 'Pine'}],
            'check': {'dc': 11, 'failure_outputs': [{'item': 'Coal'}]}, 'outputs': [{'item': 'Gem'}]})"});
        // Half the rounds give 3 Gem of both woods, and the others 1 Coal of the pine alone.
        const balance::RatePlan plan = shop.plan("Gem", 3);
        QCOMPARE(shop.text(plan.production), "2 Tar");
        QCOMPARE(shop.text(plan.surplus), "1 Coal");
    }

    void instantRecipesNeedNoMachinesAndWasteNothing()
    {
        const Workshop shop({.items = rawIronAndWood,
                             .recipes = allOf({recipeOf("Axe", "'Iron': 9", "'Axe': 1", "'duration': 0"),
                                               recipeOf("Thrifty", "'Iron': 2", "'Axe': 1", "'duration': 0")})});
        const balance::RatePlan plan = shop.plan("Axe", 1);
        QCOMPARE(plan.objective, 0);
        QCOMPARE(shop.text(plan.production), "1 Thrifty");
    }

    void aLoopGetsEnoughToComeRound()
    {
        const Workshop shop({.recipes = allOf({recipeOf("Sow", "'Nail': 10", "'Gem': 1"),
                                               recipeOf("Reap", "'Gem': 5", "'Nail': 60")})});
        const balance::RatePlan plan = shop.plan("Nail", 1);
        QCOMPARE(shop.text(plan.production), "0.1 Reap, 0.5 Sow");
        QCOMPARE(shop.text(plan.starters), "5 Gem");
    }

    void aLeftoverIsUsedUpIfItMustBe()
    {
        const Workshop shop({.items = rawIronAndWood,
                             .recipes = allOf({recipeOf("Smelt", "'Iron': 1", "'Ingot': 1, 'Coal': 1"),
                                               recipeOf("Recover", "'Coal': 2", "'Ingot': 1", "'duration': 9")})});
        QCOMPARE(shop.text(shop.plan("Ingot", 3).surplus), "3 Coal");
        QCOMPARE(shop.text(shop.plan("Ingot", 3, {.allowsSurplus = false}).production), "1 Recover, 2 Smelt");
    }

    void noPlanNamesTheRootsAndTheirRemedy_data()
    {
        QTest::addColumn<QString>("recipes");
        QTest::addColumn<QString>("roots");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const std::vector<std::string>& recipes, const char* roots,
                            const char* words) {
            QTest::newRow(name) << QString::fromStdString(allOf(recipes)) << roots << words;
        };
        const std::string axe = recipeOf("Axe", "'Ingot': 1", "'Axe': 1");
        row("deep", {axe, recipeOf("Ingot", "'Coal': 1, 'Gem': 1, 'Iron': 1", "'Ingot': 9")}, "Coal Gem",
            "no recipe makes it");
        row("barred", {axe, recipeOf("Barred", "'Iron': 1", "'Ingot': 1")}, "Ingot", "allow the recipe \"Barred\"");
        row("no station", {axe, recipeOf("Ingot", "", "'Ingot': 1", "'station_tags': ['Moon']")}, "Ingot",
            "suits no station");
        row("hopeless check", {axe, recipeOf("Ingot", "", "'Ingot': 1", "'check': {'dc': 99}")}, "Ingot",
            "odds of that outcome");
        row("lossy loop",
            {axe, recipeOf("Ingot", "'Nail': 9", "'Ingot': 1"), recipeOf("Nail", "'Ingot': 1", "'Nail': 8")}, "Ingot",
            "loop");
        row("leftover", {recipeOf("Axe", "'Iron': 1", "'Axe': 1, 'Coal': 1")}, "Coal", "Allow a surplus");
    }

    void noPlanNamesTheRootsAndTheirRemedy()
    {
        QFETCH(const QString, recipes);
        QFETCH(const QString, words);
        const Workshop shop({.items = rawIronAndWood, .recipes = recipes.toStdString()});
        balance::PlanRequest request{.only = std::vector<rules::RecipeIndex>(), .allowsSurplus = false};
        std::ranges::copy_if(shop.catalog().recipes().indices(), std::back_inserter(*request.only),
                             [&](rules::RecipeIndex recipe) { return shop.idOf(recipe) != "Barred"; });
        QStringList roots;
        for (const balance::PlanCause& cause : shop.plan("Axe", 1, request).causes) {
            roots << QString::fromStdString(shop.idOf(cause.item));
            CW_VERIFY_CONTAINS(cause.message, words.toStdString());
        }
        QTEST(roots.join(' '), "roots");
    }

    void ratesAreReadWithTheirPeriod()
    {
        QCOMPARE(*balance::parseRate("90/min"), 1.5);
        QCOMPARE(*balance::parseRate(" 1800 / H"), 0.5);
        for (const char* text : {"", "0", "-1", "1,5", "2/day", "fast", "5e-324/h"})
            QVERIFY2(!balance::parseRate(text), text);
    }

    void aScenariosCrafterHoldsTheMostThatAnyConditionAsks()
    {
        const Workshop shop({.recipes = recipeOf("Axe", "", "'Axe': 1", R"('duration': 1, 'conditions': [
            {'type': 'has_item', 'item': 'Gem', 'count': 5}, {'type': 'has_item', 'item': 'Gem', 'count': 2}])")});
        const balance::PlanRequest request{{{shop.item("Axe"), 1}}};
        const Scenario scenario = *scenarioFor(shop, request, *planRates(shop, request));
        QCOMPARE(scenario.crafters.at(0).stock.find(ItemId("Gem"))->value, 5);
    }

    void aPlanAndItsCrafterHaveTheLeastSkillThatAChoiceAllows()
    {
        const auto roundsAndLevel = [](const std::string& otherChoice) {
            const Workshop shop({.recipes = recipeOf("Axe", "", "'Axe': 1",
                                                     R"('duration': 1,
                'check': {'skill': 'Smith', 'die': 10, 'dc': 10}, 'conditions': [{'type': 'any_of', 'of': [
                    {'type': 'skill', 'skill': 'Smith', 'level': 9}, )" +
                                                         otherChoice + "]}]")});
            const balance::PlanRequest request{{{shop.item("Axe"), 1}}};
            const balance::RatePlan plan = *planRates(shop, request);
            Scenario scenario = *scenarioFor(shop, request, plan);
            return std::pair(plan.production.steps.at(0).rate,
                             scenario.crafters.at(0).skills[SkillName("Smith")].value);
        };
        const auto [unskilled, none] = roundsAndLevel("{'type': 'has_item', 'item': 'Gem'}");
        QCOMPARE(none, 0);
        QCOMPARE(unskilled, 10);
        const auto [skilled, level] = roundsAndLevel("{'type': 'skill', 'skill': 'Smith', 'level': 4}");
        QCOMPARE(level, 4);
        QCOMPARE(skilled, 2);
    }

    void planAndSimulationAgree()
    {
        QVERIFY(rc::check([] {
            const Situation situation = randomEconomy();
            RC_LOG() << situation.recipes;
            const Workshop shop(situation);
            const balance::PlanRequest request{{{shop.item("Gem"), 0.25}}};
            const balance::RatePlan plan = *planRates(shop, request);
            RC_ASSERT(plan.causes.empty());
            Scenario scenario = *scenarioFor(shop, request, plan);
            scenario.id = RecordId("Plan");
            Project project = shop.catalog().project();
            project.add(scenario);
            RC_ASSERT(countOf(validation::validate(project), Severity::Error) == 0U);

            const auto result = simulation::simulate(project, scenario.id, {});
            const double seconds = scenario.duration.value - scenario.warmup.value;
            for (const auto& [item, turnover] : plan.production.turnover) {
                for (const auto& [kind, rate] :
                     {std::pair(MetricKind::Produced, turnover.made), {MetricKind::Consumed, turnover.spent}}) {
                    const MetricSummary* counted = result->find({kind, {shop.idOf(item)}});
                    // No round moves more than 7 of an item, which bounds the variance; and a few may be under way.
                    const double error = 4 * std::sqrt(7 * rate * seconds) + 30 * rate;
                    RC_LOG() << '\n' << shop.idOf(item);
                    RC_ASSERT(std::abs((counted ? *counted->mean : 0) - rate * seconds) <= error);
                }
            }
            RC_ASSERT(!result->find({MetricKind::Unmet, {"Gem"}}));
        }));
    }
};

CW_TEST_SUITE(RatePlanTest)

} // namespace craftwright::testing

#include "rate_plan_test.moc"
