#include "engine/balance/costs/cost_tree.h"
#include "engine/balance/costs/margins.h"
#include "engine/balance/effects.h"
#include "engine/balance/solver/solver_words.h"
#include "tests/balance/workshop.h"

namespace craftwright::testing {

class CostsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void theCheapestWayCountsHoweverSlow()
    {
        const Workshop shop(
            {.items = rawIronAndWood + ", {'id': 'Axe', 'value': 9}, {'id': 'Hammer', 'raw': true}",
             .recipes = R"({'id': 'Axe', 'duration': 900, 'outputs': [{'item': 'Axe'}, {'item': 'Coal'}],
            'ingredients': [{'tags': ['Item.Wood'], 'count': 2}, {'item': 'Iron'}, {'item': 'Hammer', 'tool': true}]},)" +
                        recipeOf("Quick", "'Iron': 3", "'Axe': 1")});
        const balance::Costs costs = costsOf(shop);
        const balance::Cost& axe = *costs.of(shop.item("Axe"));
        QCOMPARE(axe.cost, 7);
        QCOMPARE(*axe.margin, 2);
        QCOMPARE(shop.text(axe.raw), "1 Iron and 2 Pine");
        QCOMPARE(axe.crafting.value, 900);
        QCOMPARE(axe.gathering.value, 6);
        QCOMPARE(shop.text(axe.byProducts), "1 Coal");
        QCOMPARE(axe.tools, std::vector{shop.item("Hammer")});
        QVERIFY(std::ranges::count(costs.unmakeable, shop.item("Gem")) == 1);
    }

    void aByProductThatTheChainNeedsIsNotPaidTwice()
    {
        const Workshop shop({.items = rawIronAndWood,
                             .recipes = allOf({recipeOf("Split", "'Iron': 1", "'Ingot': 1, 'Nail': 1"),
                                               recipeOf("Axe", "'Ingot': 1, 'Nail': 1", "'Axe': 1")})});
        const balance::Costs costs = costsOf(shop);
        QCOMPARE(costs.of(shop.item("Axe"))->cost, 3);
        QStringList lines;
        for (const balance::CostNode& node : treeOf(*costs.of(shop.item("Axe"))))
            lines << QString::fromStdString(std::string(node.depth, '.') +
                                            (node.isRecipe() ? shop.idOf(node.action) : shop.idOf(node.item)));
        QCOMPARE(lines.join(' '), "Axe .Axe ..Ingot ...Split ....Iron ..Nail ...Split");
    }

    void whatIsExtractedIsARawMaterial()
    {
        const Workshop shop({.items = "{'id': 'Gem', 'value': 100}",
                             .recipes = allOf({recipeOf("Mine", "", "'Iron': 2, 'Gem': 1"),
                                               recipeOf("Leach", "'Iron': 1", "'Coal': 4", "'extracts': true"),
                                               recipeOf("Axe", "'Iron': 2, 'Coal': 2", "'Axe': 1")})});
        const balance::Costs costs = costsOf(shop);
        QVERIFY(costs.of(shop.item("Iron"))->isRaw());
        QCOMPARE(costs.of(shop.item("Iron"))->cost, 1);
        QCOMPARE(shop.text(costs.of(shop.item("Axe"))->raw), "2 Coal and 2.5 Iron");
        QCOMPARE(shop.text(costs.of(shop.item("Axe"))->plan()), "1 Axe, 0.5 Leach, 1.25 Mine");
        QCOMPARE(shop.text(shop.plan("Iron", 2).production), "1 Mine");
    }

    void aRecipesMarginCountsItsByProducts()
    {
        const Workshop shop({.items = rawIronAndWood + ", {'id': 'Axe', 'value': 5}, {'id': 'Coal', 'value': 2}",
                             .recipes = recipeOf("Axe", "'Iron': 2", "'Axe': 1, 'Coal': 2")});
        const balance::Costs costs = costsOf(shop);
        QCOMPARE(*costs.of(shop.item("Axe"))->margin, -1);
        QCOMPARE(*marginsOf(shop, costs)[shop.recipe("Axe")]->margin(), 3);
    }

    void numbersAtTheEndsOfTheRangeAreNoCrash()
    {
        for (const std::string chance : {"1e-20", "1e-29", "1e-160", "1e-200", "5e-324"}) {
            const auto sifting = [&](const std::string& takes, const std::string& gives) {
                return "{'id': '" + gives + "', 'ingredients': [{'item': '" + takes +
                       "', 'count': 1e12}], 'outputs': [{'item': 'Nail'}, {'item': '" + gives +
                       "', 'chance': " + chance + "}]}";
            };
            const Workshop shop(
                {.items = "{'id': 'Iron', 'raw': true, 'value': 1e300}, {'id': 'Oak', 'raw': true, 'value': 1e-300}",
                 .recipes = allOf({sifting("Iron", "Gem"), sifting("Gem", "Coal"), sifting("Oak", "Ingot")})});
            const balance::Costs costs = costsOf(shop);
            QVERIFY(costs.of(shop.item("Iron")));
            QVERIFY(std::ranges::count(costs.unmakeable, shop.item("Coal")) == 0);
            const auto plan = planRates(shop, {.targets = {{shop.item("Coal"), 1}}});
            QVERIFY(!plan || !plan->causes.empty() || !plan->inputs.empty());
        }
    }

    void aSolverThatGivesUpFailsAndWorksAgain()
    {
        using balance::LinearProgramme;
        const auto solveWith = [](double factor) {
            LinearProgramme programme;
            programme.addColumn(std::array{LinearProgramme::Entry{programme.addRow({1, 1}), factor}}, 1);
            return programme.solve(LinearProgramme::Method::Dual, {});
        };
        LinearProgramme bystander;
        QVERIFY(solveWith(1e-200) == LinearProgramme::Outcome::Failed);
        QVERIFY(bystander.solve(LinearProgramme::Method::Dual, {}) == LinearProgramme::Outcome::Failed);
        QVERIFY(solveWith(2) == LinearProgramme::Outcome::Optimal);
    }

    void aVeryLargeProjectSaysWhichCostsAreOnlyBounds()
    {
        constexpr int length = 800;
        std::vector<std::string> items{rawIronAndWood, "{'id': 'Gem', 'allow': ['unreachable']}"};
        std::vector recipes{
            recipeOf("Split", "'Iron': 1", "'Ingot': 1, 'Nail': 1"), recipeOf("B0", "'Ingot': 1, 'Nail': 1", "'B0': 1"),
            recipeOf("Axe", "'Pine': 4, 'Gem': 1", "'Axe': 1"), recipeOf("Gem", "'Axe': 1", "'Gem': 2")};
        for (int link = 0; link < length; ++link) {
            const std::string id = 'B' + std::to_string(link);
            items.push_back("{'id': '" + id + "'}");
            if (link > 0)
                recipes.push_back(recipeOf(id, "'B" + std::to_string(link / 2) + "': 1", '\'' + id + "': 1"));
        }
        const Workshop shop({.items = allOf(items), .recipes = allOf(recipes)});
        const balance::Costs quick = costsOf(shop);
        QCOMPARE(quick.of(shop.item("Axe"))->cost, 16);
        QVERIFY(quick.of(shop.item("Axe"))->isCheapest);
        QVERIFY(!quick.of(shop.item("B700"))->isCheapest && quick.of(shop.item("B700"))->cost >= 3);
        QVERIFY(!quick.caveat().empty());
        QCOMPARE(costsOf(shop, {shop.item("B700")}, balance::Precision::Exact).known.at(0).cost, 3);
    }

    void aChangeShowsInCostsAndTargets()
    {
        Situation situation{
            .items = rawIronAndWood,
            .forge = "'stock': {'Iron': 12}, 'automation': [{'recipe': 'Axe'}]",
            .scenario = "'targets': [{'metric': 'produced(Axe)', 'min': 5}, {'metric': 'first(Axe)', 'max': 9}]"};
        const Project before = projectFor(situation);
        situation.recipes = recipeOf("Axe", "'Iron': 3", "'Axe': 1", "'duration': 4");
        const balance::Effects effects = balance::effectsOf(before, projectFor(situation));
        QCOMPARE(effects.costs.size(), 1U);
        QCOMPARE(std::pair(effects.costs[0].before->cost, effects.costs[0].after->cost), std::pair(6.0, 9.0));
        QCOMPARE(effects.targets.size(), 1U);
        QVERIFY(effects.targets[0].before->met && !effects.targets[0].after.met);
    }
};

CW_TEST_SUITE(CostsTest)

} // namespace craftwright::testing

#include "costs_test.moc"
