#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/loops/loop_scenario.h"
#include "engine/balance/loops/loop_text.h"
#include "engine/simulation/simulate.h"
#include "tests/balance/workshop.h"

#include <QRegularExpression>

namespace craftwright::testing {
namespace {

/// "gain-loop: 1 Pack, 1 Unpack", sorted.
QStringList loopsIn(const Situation& situation)
{
    const Workshop shop(situation);
    QStringList loops;
    for (const balance::Loop& loop : findLoops(shop).loops)
        loops << QString::fromStdString(std::string(codeOf(loop.kind))) + ": " + shop.text(loop.lap);
    loops.sort();
    return loops;
}

QStringList kindsIn(const Situation& situation)
{
    return loopsIn(situation).replaceInStrings(QRegularExpression(":.*"), "");
}

const std::string cheapCoal = "{'id': 'Ingot', 'value': 10}, {'id': 'Coal', 'value': 1}";
const std::string blowAndSmash = allOf({recipeOf("Blow", "'Iron': 2", "'Gem': 1", "'quality_stat': 'Purity'"),
                                        recipeOf("Smash", "'Gem': 1", "'Iron': 1")});

} // namespace

class LoopsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void onlyALoopThatLosesNothingIsAFreeGain()
    {
        const auto withUnpack = [](const std::string& gives, const std::string& more = "'duration': 1") {
            return kindsIn({.recipes = allOf({recipeOf("Pack", "'Ingot': 9", "'Gem': 1"),
                                              recipeOf("Unpack", "'Gem': 1", gives, more)})});
        };
        QCOMPARE(withUnpack("'Ingot': 9"), QStringList());
        QCOMPARE(withUnpack("'Ingot': 10"), QStringList{"gain-loop"});
        QCOMPARE(withUnpack("'Ingot': 9, 'Coal': 1"), QStringList{"gain-loop"});
        QCOMPARE(withUnpack("'Ingot': 10", "'allow': ['gain-loop']"), QStringList());
        QCOMPARE(withUnpack("'Ingot': 9", "'grants': {'Lore': 1}"), QStringList{"free-experience"});
        QCOMPARE(withUnpack("'Ingot': 8", "'grants': {'Lore': 1}"), QStringList());
        QCOMPARE(loopsIn({.recipes = recipeOf("Well", "", "'Water': 1", "'grants': {'Lore': 1}")}), QStringList());
        QCOMPARE(loopsIn({.recipes = recipeOf("Breed", "'Gem': 2", "'Gem': 3")}), QStringList{"gain-loop: 1 Breed"});
        QCOMPARE(loopsIn({.recipes = recipeOf("Polish", "'Gem': 1", "'Gem': 1", "'grants': {'Lore': 1}")}),
                 QStringList{"free-experience: 1 Polish"});
    }

    void thirdsThatAddUpToOneStayQuiet()
    {
        QCOMPARE(loopsIn({.recipes = recipeOf("Pack", "'Ingot': 1", "'Gem': 1") +
                                     R"(, {'id': 'Unpack', 'ingredients': [{'item': 'Gem'}], 'outputs': [
                     {'item': 'Ingot', 'chance': 0.1}, {'item': 'Ingot', 'chance': 0.2}, {'item': 'Ingot', 'chance': 0.7}]})"}),
                 QStringList());
    }

    void aLoopMultipliesIfItsGainIsWorthMoreThanWhatItUsesUp()
    {
        const auto withCoal = [](const std::string& count, const std::string& more = "'duration': 1") {
            return kindsIn({.items = cheapCoal + ", {'id': 'Gem', 'value': 90}",
                            .recipes = allOf({recipeOf("Pack", "'Ingot': 9, 'Coal': " + count, "'Gem': 1", more),
                                              recipeOf("Unpack", "'Gem': 1", "'Ingot': 10")})});
        };
        QCOMPARE(withCoal("9"), QStringList{"multiplying-loop"});
        QCOMPARE(withCoal("10"), QStringList());
        QCOMPARE(withCoal("9", "'allow': ['multiplying-loop']"), QStringList());
    }

    void aSideIngredientThatCanBeMadeFromTheGainHidesNothing()
    {
        QCOMPARE(kindsIn({.items = cheapCoal,
                          .recipes = allOf({recipeOf("Char", "'Ingot': 50", "'Coal': 1"),
                                            recipeOf("Breed", "'Ingot': 1, 'Coal': 1", "'Ingot': 2")})}),
                 QStringList{"multiplying-loop"});
    }

    void withoutValuesAGainIsWorthItsMaterials()
    {
        const auto withCoal = [](const std::string& count) {
            return kindsIn({.items = "{'id': 'Iron', 'raw': true}",
                            .recipes = allOf({recipeOf("Smelt", "'Iron': 5", "'Ingot': 1"),
                                              recipeOf("Breed", "'Ingot': 1, 'Coal': " + count, "'Ingot': 2")})});
        };
        QCOMPARE(withCoal("4"), QStringList{"multiplying-loop"});
        QCOMPARE(withCoal("6"), QStringList());
    }

    void craftingThatAddsValueIsNoLoop()
    {
        QCOMPARE(loopsIn({.items = cheapCoal + ", {'id': 'Axe', 'value': 500}, {'id': 'Gem', 'value': 500}",
                          .recipes = allOf({recipeOf("Axe", "'Ingot': 2, 'Coal': 2, 'Oak': 2", "'Axe': 1"),
                                            recipeOf("Salvage", "'Axe': 1", "'Ingot': 1, 'Coal': 1, 'Oak': 1"),
                                            recipeOf("Fill", "'Pine': 1, 'Coal': 1", "'Water': 1"),
                                            recipeOf("Pour", "'Water': 1", "'Pine': 1, 'Gem': 1"),
                                            recipeOf("Burn", "'Gem': 9", "'Coal': 1")})}),
                 QStringList());
    }

    void onlyCircumstancesThatPlayersCanReachCount()
    {
        const auto upgradeFor = [](const std::string& item) {
            return kindsIn({.items = rawIronAndWood,
                            .recipes = blowAndSmash,
                            .station = "'upgrades': [{'quality': 3, 'cost': {'" + item + "': 1}}]"});
        };
        QCOMPARE(upgradeFor("Oak"), QStringList{"gain-loop"});
        QCOMPARE(upgradeFor("Coal"), QStringList());
        const auto trainedUpTo = [](const std::string& levels) {
            return kindsIn({.items = rawIronAndWood,
                            .recipes = allOf({recipeOf("Coil", "'Iron': 2", "'Gem': 1", "'grants': {'Lore': 1}"),
                                              recipeOf("Salvage", "'Gem': 1", "'Iron': 3",
                                                       "'check': {'skill': 'Lore', 'dc': 5, 'die': 4}")}),
                            .settings = "'skill_levels': [" + levels + ']'})
                .contains("gain-loop");
        };
        QVERIFY(!trainedUpTo("1, 2"));
        QVERIFY(trainedUpTo("1, 2, 3"));
    }

    void unitsThatCraftingImprovesLeaveNoAllClear()
    {
        const Workshop shop({.items = "{'id': 'Iron', 'raw': true, 'stats': {'Purity': 1}}",
                             .recipes = blowAndSmash + R"(, {'id': 'Refine', 'outputs': [{'item': 'Iron'}],
                                 'ingredients': [{'item': 'Iron', 'stats': {'Purity': 3}}]})"});
        const Diagnostic first = checkEconomy(shop).diagnostics.at(0);
        QCOMPARE(first.code, "list-cut-short");
        QCOMPARE(first.recipes, (std::vector{RecipeId("Blow"), RecipeId("Smash")}));
    }

    void loopsThatOneMendWouldBreakAreOneFinding()
    {
        std::vector recipes{recipeOf("Buy", "'Gem': 1", "'Iron': 2"), recipeOf("Splurge", "'Gem': 1", "'Coal': 50")};
        const auto addTrade = [&](const std::string& item) {
            recipes.push_back(recipeOf(item, "'Iron': 2", '\'' + item + "': 1"));
            recipes.push_back(recipeOf("Sell " + item, '\'' + item + "': 1", "'Gem': 3"));
        };
        addTrade("Axe");
        addTrade("Nail");
        QCOMPARE(loopsIn({.recipes = allOf(recipes)}).size(), 2);
        QVERIFY(loopsIn({.recipes = allOf(recipes)}).filter("Splurge").isEmpty());
        addTrade("Hammer");
        const Workshop shop({.recipes = allOf(recipes)});
        const balance::EconomyFindings findings = checkEconomy(shop);
        QCOMPARE(findings.loops.loops.size(), 1U);
        QCOMPARE(findings.diagnostics[0].record.id.text(), "Buy");
        QCOMPARE(findings.diagnostics[0].recipes.size(), 7U);
        QVERIFY(findings.diagnostics[0].message.find("2 more loops go through Buy") != std::string::npos);
    }

    void aLapIsToldInRecipesWithItsGainPerMinute()
    {
        const Workshop shop(
            {.recipes = allOf({recipeOf("Open", "'Gem': 1", "'Gem': 1, 'Nail': 2", "'duration': 30")})});
        QCOMPARE(loopText(shop, findLoops(shop).loops.at(0)),
                 "A lap of 1 × Open gains 2 Nail in 30 s, which is 4 Nail a minute");
    }

    void aProofMeetsConditionsAndHoldsOnceTheLoopIsMended()
    {
        Situation situation{
            .items = rawIronAndWood,
            .recipes =
                R"({'id': 'Split', 'duration': 2, 'station_tags': ['Station'], 'outputs': [{'item': 'Gem', 'count': 150}],
                    'ingredients': [{'tags': ['Item.Wood']}], 'conditions': [{'type': 'in_area', 'tag': 'Cave'}]},
                {'id': 'Grow', 'duration': 1, 'ingredients': [{'item': 'Gem'}], 'outputs': [{'item': 'Pine'}],
                    'conditions': [{'type': 'in_area', 'tag': 'Cave', 'not': true}, {'type': 'quest', 'quest': 'Q', 'state': 'done'}]})",
            .areas = "{'id': 'Cave', 'tags': ['Cave'], 'shape': 'sphere', 'radius': 900}",
            .station = "'output_to_station_inventory': true"};
        const Workshop shop(situation);
        Scenario proof = *scenarioFor(shop, findLoops(shop).loops.at(0));
        proof.id = RecordId("Proof");
        const auto holds = [&] {
            Project project = projectFor(situation);
            project.add(proof);
            return simulation::simulate(project, proof.id, {})->targetsMet();
        };
        QVERIFY(!holds());
        situation.recipes.replace(situation.recipes.find("150"), 3, "1");
        QVERIFY(holds());
    }
};

CW_TEST_SUITE(LoopsTest)

} // namespace craftwright::testing

#include "loops_test.moc"
