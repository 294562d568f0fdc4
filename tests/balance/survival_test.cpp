#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/costs/costs.h"
#include "engine/balance/loops/loop_scenario.h"
#include "engine/balance/plans/plan_scenario.h"
#include "engine/simulation/simulate.h"
#include "engine/validation/validate.h"
#include "tests/balance/workshop.h"
#include "tests/support/random_choices.h"

namespace craftwright::testing {

class SurvivalTest : public Suite {
    Q_OBJECT

    static inline const std::string axe = "{'id': 'Axe', 'tags': ['Tool.Axe'], 'durability': 10}";

    static double costIn(const balance::Economy& economy, const std::string& item)
    {
        const balance::Costs costs = costsOf(economy);
        const balance::Cost* cost = costs.of(economy.catalog().indexOf(ItemId(item)));
        return cost ? balance::tidied(cost->cost) : -1;
    }

    static QStringList findingsIn(const Situation& situation)
    {
        QStringList found;
        for (const Diagnostic& finding : checkEconomy(Workshop(situation)).diagnostics)
            found << QString::fromStdString(std::string(finding.code) + ' ' + finding.record.id.text());
        return found;
    }

    enum class Choices { Several, None };

    /// A chain from a source and a vendor through a furnace to Gem, with tools that wear. Without choices, each item
    /// has one way to it and there are no by-products, so the plan is the one behind the cost.
    static Situation randomCamp(Choices choices)
    {
        const auto extra = [choices](const std::string& text) {
            return choices == Choices::None ? "" : oneOf({"", text});
        };
        const auto count = [] { return oneOf({"1", "2", "3"}); };
        const std::string tool = "{'tags': ['Tool.Axe'], 'tool': true, 'wear': " + oneOf({"0", "1", "3"}) +
                                 oneOf({"", ", 'speed_stat': 'edge'"}) + '}';
        return {.items = "{'id': 'Iron', 'raw': true, 'value': 3}, {'id': 'Nail', 'raw': true, 'value': 1}, {'id': "
                         "'Oak', 'value': 2}, {'id': 'Pine', 'value': 1}, "
                         "{'id': 'Coal', 'tags': ['Fuel'], 'fuel': " +
                         oneOf({"3", "20"}) + extra(", 'raw': true, 'value': 1") +
                         "}, {'id': 'Axe', 'tags': ['Tool.Axe'], 'stats': {'edge': 2}, 'durability': " +
                         oneOf({"10", "25"}) + oneOf({"", ", 'breaks_into': 'Hammer'"}) + '}',
                .recipes = "{'id': 'Smelt', 'station_tags': ['Station.Forge'], 'duration': " + count() +
                           ", 'ingredients': [{'item': 'Oak', 'count': " + count() +
                           "}], 'outputs': [{'item': 'Ingot', 'count': " + count() +
                           "}]}, {'id': 'Cut', 'duration': 2, 'ingredients': [{'item': 'Ingot', 'count': " + count() +
                           "}, " + tool + extra(", {'item': 'Pine'}") + "], 'outputs': [{'item': 'Gem'}]}",
                .lootTables = "{'id': 'Tree', 'entries': [{'item': 'Oak', 'max_count': 3, 'weight': " + count() +
                              "}, {}" + (choices == Choices::None ? "" : ", {'item': 'Pine'}") + "]}",
                .sources = "{'id': 'Grove', 'duration': 2, 'ingredients': [" + oneOf({"", tool}) +
                           "], 'outputs': [{'table': 'Tree', 'count': " + count() + "}]" +
                           oneOf({"", ", 'supply': 500, 'respawn': 30"}) + '}',
                .vendors = "{'id': 'Pedlar', 'currency': 'Nail', 'offers': [{'item': 'Coal', 'count': " + count() +
                           ", 'buy': " + count() + "}]}",
                .station = "'speed': " + oneOf({"1", "2"}) + oneOf({"", ", 'unattended': true"}) +
                           oneOf({"", ", 'burns': {'tags': ['Fuel'], 'rate': 2}", ", 'burns': {'tags': ['Fuel']}"})};
    }

    static simulation::SimulationResult confirmed(const Workshop& shop, const balance::PlanRequest& request,
                                                  const balance::RatePlan& plan)
    {
        RC_ASSERT(plan.causes.empty());
        Scenario scenario = *scenarioFor(shop, request, plan);
        scenario.id = RecordId("Plan");
        RC_LOG(toJsonText(toValue(scenario)));
        Project project = shop.catalog().project();
        project.add(scenario);
        RC_ASSERT(countOf(validation::validate(project), Severity::Error) == 0U);
        return *simulation::simulate(project, scenario.id, {.runs = Count{1}});
    }

    static double sumOf(const simulation::SimulationResult& result, const std::string& item,
                        std::initializer_list<MetricKind> kinds)
    {
        double sum = 0;
        for (const MetricKind kind : kinds) {
            if (const MetricSummary* counted = result.find({kind, {item}}))
                sum += *counted->mean;
        }
        return sum;
    }

private Q_SLOTS:
    void aCostHoldsWearFuelAndWhatSourcesYield()
    {
        const Workshop shop(
            {.items = axe + ", {'id': 'Iron', 'raw': true, 'value': 5}, {'id': 'Oak', 'value': 2}, {'id': 'Coal', "
                            "'raw': true, 'value': 8, 'fuel': 16}",
             .recipes = recipeOf("Char", "'Oak': 1", "'Ingot': 1", "'duration': 4, 'station_tags': ['Station.Forge']"),
             .sources = "{'id': 'Tree', 'duration': 3, 'ingredients': [{'item': 'Axe', 'tool': true, 'wear': 2}], "
                        "'outputs': [{'item': 'Oak', 'count': 4}]}",
             .station = "'burns': {}"});
        QCOMPARE(costIn(shop, "Oak"), 2.5);
        QCOMPARE(costIn(shop, "Ingot"), 4.5);
    }

    void aCostUsesOnlyWhatAPlayerCanCountOn()
    {
        const Project project = projectFor(
            {.items = "{'id': 'Iron', 'raw': true}",
             .recipes = allOf({recipeOf("Cheap", "'Iron': 1", "'Axe': 1"),
                               recipeOf("Secret", "'Iron': 1", "'Axe': 9",
                                        "'conditions': [{'type': 'quest', 'quest': 'Hoard', 'state': 'done'}]"),
                               recipeOf("Study", "'Iron': 1", "", "'teaches': ['Later']")}),
             .books = "{'id': 'First', 'recipes': ['Axe', 'Study', 'Secret']}, {'id': 'Later', 'recipes': ['Cheap']}",
             .settings = "'default_books': ['First']"});
        QCOMPARE(costIn(balance::Economy(project), "Axe"), 1);
        QCOMPARE(costIn(balance::Economy(project, {}, std::vector<BookId>()), "Axe"), 2);
        QCOMPARE(costIn(balance::Economy(project, {}, std::vector{BookId("Later")}), "Axe"), 1);
    }

    void aPlanKeepsWithinWhatTheWorldBears()
    {
        const auto vein = [](const std::string& more) {
            return Workshop(
                {.sources = "{'id': 'Vein', 'duration': 1, 'outputs': [{'item': 'Iron'}], 'supply': 100" + more + '}'});
        };
        QVERIFY(vein(", 'respawn': 99").plan("Axe", 0.5).causes.empty());
        QVERIFY(!vein(", 'respawn': 99").plan("Axe", 0.51).causes.empty());
        const Workshop finite = vein("");
        QCOMPARE(lifetimeOf(finite, finite.plan("Axe", 0.5))->first.value, 100);
    }

    void foodAndWornToolsAreNoDeadEnds()
    {
        const QStringList found = findingsIn(
            {.items =
                 axe +
                 ", {'id': 'Iron', 'raw': true, 'value': 1}, {'id': 'Stew', 'spoils': {'after': 60}}, {'id': 'Junk'}",
             .recipes = allOf(
                 {recipeOf("Stew", "'Oak': 1", "'Stew': 1"), recipeOf("Junk", "'Oak': 1", "'Gem': 1, 'Junk': 1")}),
             .sources =
                 "{'id': 'Tree', 'ingredients': [{'item': 'Axe', 'tool': true}], 'outputs': [{'item': 'Oak'}]}"});
        QVERIFY(!found.contains("dead-end Stew") && !found.contains("dead-end Axe") &&
                !found.contains("unreachable Stew"));
    }

    void researchAndFuelGateWhatCanBeReached()
    {
        Situation situation{.items = "{'id': 'Iron', 'raw': true}, {'id': 'Coal', 'fuel': 1}",
                            .recipes =
                                recipeOf("Study", "'Iron': 1", "",
                                         "'teaches': ['Later'], 'duration': 1, 'station_tags': ['Station.Forge']"),
                            .books = "{'id': 'First', 'recipes': ['Study']}, {'id': 'Later', 'recipes': ['Axe']}",
                            .settings = "'default_books': ['First']",
                            .station = "'burns': {}"};
        situation.smith = "'require_known_recipes': true";
        QVERIFY(findingsIn(situation).contains("unreachable Axe"));
        situation.vendors = "{'id': 'V', 'currency': 'Iron', 'offers': [{'item': 'Coal', 'buy': 1}]}";
        QVERIFY(!findingsIn(situation).contains("unreachable Axe"));
    }

    void exploitsThroughTradeRepairAndSpoilageAreFoundAndProved_data()
    {
        QTest::addColumn<QString>("recipes");
        QTest::addColumn<QString>("vendors");
        QTest::newRow("craft and sell")
            << "" << "{'id': 'V', 'currency': 'Nail', 'pays_share': 0.5, 'offers': [{'item': 'Iron', 'buy': 2}]}";
        QTest::newRow("spoil and sell")
            << ""
            << "{'id': 'V', 'currency': 'Nail', 'offers': [{'item': 'Water', 'buy': 1}, {'item': 'Gem', 'sell': 3}]}";
        QTest::newRow("a tool that pays for itself")
            << "{'id': 'Dig', 'duration': 1, 'ingredients': [{'item': 'Axe', 'tool': true}, {'item': 'Iron'}], "
               "'outputs': [{'item': 'Iron', 'count': 2}]}"
            << "";
    }

    void exploitsThroughTradeRepairAndSpoilageAreFoundAndProved()
    {
        QFETCH(const QString, recipes);
        QFETCH(const QString, vendors);
        const Workshop shop(
            {.items = "{'id': 'Nail', 'raw': true, 'value': 1}, {'id': 'Axe', 'value': 10, 'durability': 10}, {'id': "
                      "'Iron', 'raw': true, 'value': 2}, {'id': 'Water', 'spoils': {'after': 30, 'into': 'Gem'}}",
             .recipes = recipes.toStdString(),
             .vendors = vendors.toStdString()});
        const balance::Loops found = findLoops(shop);
        QVERIFY(!found.loops.empty());
        for (const balance::Loop& loop : found.loops) {
            Scenario proof = *scenarioFor(shop, loop);
            proof.id = RecordId("Proof");
            Project project = shop.catalog().project();
            project.add(proof);
            QCOMPARE(countOf(validation::validate(project), Severity::Error), 0U);
            QVERIFY(!simulation::simulate(project, proof.id, {})->targetsMet());
        }
    }

    void buyingFuelWithTheProceedsIsNoLoop()
    {
        const Workshop shop(
            {.items = "{'id': 'Iron', 'raw': true, 'value': 1}, {'id': 'Coal', 'fuel': 40, 'value': 1}, {'id': 'Nail', "
                      "'value': 1}, {'id': 'Axe', 'value': 9}",
             .recipes = recipeOf("Axe", "'Iron': 1", "'Axe': 1", "'duration': 4, 'station_tags': ['Station.Forge']"),
             .vendors =
                 "{'id': 'V', 'currency': 'Nail', 'offers': [{'item': 'Coal', 'buy': 1}, {'item': 'Axe', 'sell': 9}]}",
             .station = "'burns': {}"});
        QVERIFY(findLoops(shop).loops.empty());
    }

    void plansAgreeWithTheSimulation()
    {
        QVERIFY(rc::check([] {
            using enum MetricKind;
            const Situation situation = randomCamp(Choices::Several);
            RC_LOG() << situation.items << situation.recipes << situation.sources << situation.station;
            const Workshop shop(situation);
            const balance::PlanRequest request{{{shop.item("Gem"), 0.25}}};
            const balance::RatePlan plan = *planRates(shop, request);
            const simulation::SimulationResult result = confirmed(shop, request, plan);
            const double seconds = result.duration.value - result.warmup.value;
            for (const auto& [item, turnover] : plan.production.turnover) {
                const std::string& id = shop.idOf(item);
                for (const auto& [counted, rate] :
                     {std::pair(sumOf(result, id, {Produced, Gathered, Bought}), turnover.made),
                      {sumOf(result, id, {Consumed, Broken, Spent}), turnover.spent}}) {
                    RC_LOG() << '\n' << id;
                    RC_ASSERT(std::abs(counted - rate * seconds) <= 4 * std::sqrt(5 * rate * seconds) + 30 * rate);
                }
            }
            RC_ASSERT(!result.find({Unmet, {"Gem"}}));
        }));
    }

    void costsAgreeWithTheSimulation()
    {
        QVERIFY(rc::check([] {
            using enum MetricKind;
            const Situation situation = randomCamp(Choices::None);
            RC_LOG() << situation.items << situation.recipes << situation.sources << situation.station
                     << situation.vendors;
            const Workshop shop(situation);
            const balance::PlanRequest request{{{shop.item("Gem"), 0.25}}};
            const balance::Costs costs = costsOf(shop);
            const balance::Cost& cost = *costs.of(shop.item("Gem"));
            const simulation::SimulationResult result = confirmed(shop, request, *planRates(shop, request));
            const double paid = 3 * sumOf(result, "Iron", {Consumed}) + 2 * sumOf(result, "Oak", {Consumed}) +
                                sumOf(result, "Nail", {Spent});
            RC_ASSERT(std::abs(paid / sumOf(result, "Gem", {Produced}) / cost.cost - 1) <= 0.05);
        }));
    }
};

CW_TEST_SUITE(SurvivalTest)

} // namespace craftwright::testing

#include "survival_test.moc"
