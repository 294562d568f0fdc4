#include "engine/balance/checks/economy_checks.h"
#include "engine/storage/example.h"
#include "tests/balance/workshop.h"

namespace craftwright::testing {
namespace {

/// "1 Pack, 1 Unpack gain 1 Ingot", sorted.
QStringList loopsAmong(const std::vector<std::string>& recipes)
{
    const Workshop shop({.recipes = allOf(recipes)});
    QStringList loops;
    for (const balance::GainLoop& loop : findGainLoops(shop).loops)
        loops << shop.text(loop.lap) + " gain " + shop.text(loop.gains);
    loops.sort();
    return loops;
}

QString missingLinkOf(const std::string& item, Situation situation)
{
    situation.items += (situation.items.empty() ? "" : ", ") + rawIronAndWood;
    const Workshop shop(situation);
    return QString::fromStdString(findUnreachable(shop)[shop.item(item)]);
}

} // namespace

class EconomyChecksTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void onlyALoopThatGainsIsAnExploit()
    {
        const std::string pack = recipeOf("Pack", "'Ingot': 9", "'Gem': 1");
        QCOMPARE(loopsAmong({pack, recipeOf("Unpack", "'Gem': 1", "'Ingot': 9")}), QStringList());
        QCOMPARE(loopsAmong({pack, recipeOf("Unpack", "'Gem': 1", "'Ingot': 10")}).size(), 1);
        QCOMPARE(loopsAmong({pack, recipeOf("Unpack", "'Gem': 1", "'Ingot': 9, 'Coal': 1")}),
                 QStringList{"1 Pack, 1 Unpack gain 1 Coal"});
        QCOMPARE(loopsAmong({pack, recipeOf("Unpack", "'Gem': 1, 'Coal': 1", "'Ingot': 99")}), QStringList());
        QCOMPARE(loopsAmong({pack, recipeOf("Unpack", "'Gem': 1", "'Ingot': 10", "'allow': ['gain-loop']")}),
                 QStringList());
        QCOMPARE(loopsAmong({recipeOf("Well", "", "'Water': 1")}), QStringList());
        QCOMPARE(loopsAmong({recipeOf("Breed", "'Gem': 2", "'Gem': 3")}), QStringList{"1 Breed gain 1 Gem"});
    }

    void thirdsThatAddUpToOneStayQuiet()
    {
        QCOMPARE(loopsAmong({recipeOf("Pack", "'Ingot': 1", "'Gem': 1"),
                             R"({'id': 'Unpack', 'ingredients': [{'item': 'Gem'}], 'outputs': [
                     {'item': 'Ingot', 'chance': 0.1}, {'item': 'Ingot', 'chance': 0.2}, {'item': 'Ingot', 'chance': 0.7}]})"}),
                 QStringList());
    }

    void tradesThatShareARecipeAreEachShownAsASmallestCycle()
    {
        const QStringList loops = loopsAmong(
            {recipeOf("A buy", "'Gem': 1", "'Iron': 2"), recipeOf("Axe", "'Iron': 2", "'Axe': 1"),
             recipeOf("Sell axe", "'Axe': 1", "'Gem': 3"), recipeOf("Nail", "'Iron': 2", "'Nail': 4"),
             recipeOf("Sell nails", "'Nail': 4", "'Gem': 2"), recipeOf("Splurge", "'Gem': 1", "'Coal': 50")});
        QCOMPARE(loops.size(), 2);
        QCOMPARE(loops.filter("Sell axe").filter("Axe,").size(), 1);
        QCOMPARE(loops.filter("Sell nails").size(), 1);
        QVERIFY(loops.filter("Splurge").isEmpty());
    }

    void anUnreachableItemNamesItsMissingLink()
    {
        QCOMPARE(missingLinkOf("Axe", {}), "");
        QCOMPARE(missingLinkOf("Gem", {}), "no recipe makes it, and it is not raw");
        QCOMPARE(missingLinkOf("Axe", {.recipes = recipeOf("Axe", "'Gem': 1", "'Axe': 1")}),
                 "the recipe Axe needs Gem, which is not raw and has no recipe");
        QCOMPARE(
            missingLinkOf(
                "Axe",
                {.recipes =
                     "{'id': 'Axe', 'ingredients': [{'item': 'Axe', 'tool': true}], 'outputs': [{'item': 'Axe'}]}"}),
            "the recipe Axe needs Axe itself");
        QCOMPARE(missingLinkOf("Axe", {.recipes = recipeOf("Axe", "", "'Axe': 1", "'station_tags': ['Station']"),
                                       .station = "'build_cost': {'Axe': 1}"}),
                 "the recipe Axe needs the station Forge, which needs Axe itself");
        QCOMPARE(missingLinkOf("Axe", {.books = "{'id': 'Other'}"}),
                 "the recipe Axe needs a book that teaches it, which does not exist");
        QCOMPARE(missingLinkOf("Axe", {.recipes = recipeOf("Axe", "", "'Axe': 1", "'grants': {'Lore': 5}"),
                                       .books = "{'id': 'Tome', 'recipes': ['Axe'], 'unlock_when': [{'type': 'skill', "
                                                "'skill': 'Lore', 'level': 2}]}",
                                       .settings = "'skill_levels': [0, 10]"}),
                 "the recipe Axe needs the book Tome, which needs practice in Lore, which needs the recipe Axe again");
        QCOMPARE(
            missingLinkOf("Gem", {.items = "{'id': 'Gem', 'raw': true, 'gather': {'seconds': 1, 'tool': ['Tool']}}"}),
            "gathering it needs Hammer, which is not raw and has no recipe");
    }

    void aMissingLinkThatComesRoundNamesWhatIsMetAgain()
    {
        const std::string atForge = "'station_tags': ['Station']";
        QCOMPARE(missingLinkOf("Axe", {.recipes = allOf({recipeOf("Axe", "", "'Axe': 1", atForge),
                                                         recipeOf("Ingot", "", "'Ingot': 1", atForge)}),
                                       .station = "'build_cost': {'Ingot': 1}"}),
                 "the recipe Axe needs the station Forge, which needs Ingot, which needs the recipe Ingot, which needs "
                 "the station Forge again");
    }

    void aRecipeIsDominatedOnlyIfItIsBetterInNothing()
    {
        const auto dominatedWith = [](const std::string& rival) {
            const Workshop shop({.recipes = rival});
            QStringList ids;
            for (const auto& [worse, better] : findDominated(shop))
                ids << QString::fromStdString(shop.idOf(worse));
            return ids.join(' ');
        };
        QCOMPARE(dominatedWith(recipeOf("B", "'Iron': 3", "'Axe': 1", "'duration': 4")), "B");
        QCOMPARE(dominatedWith(recipeOf("B", "'Iron': 2", "'Axe': 1", "'duration': 4")), "B");
        QCOMPARE(dominatedWith(recipeOf("B", "'Iron': 2", "'Axe': 2", "'duration': 4")), "Axe");
        QCOMPARE(dominatedWith(recipeOf("B", "'Iron': 3", "'Axe': 1", "'duration': 3")), "");
        QCOMPARE(dominatedWith(recipeOf("B", "'Iron': 3", "'Axe': 1", "'duration': 4, 'grants': {'Lore': 1}")), "");
        QCOMPARE(dominatedWith(recipeOf("B", "'Iron': 1", "'Axe': 1", "'duration': 4, 'station_tags': ['Station']")),
                 "");
    }

    void aRecipeThatTakesMoreKindsOfToolIsBetterInThat()
    {
        const auto withTool = [](const std::string& id, const std::string& tool, const std::string& seconds) {
            return "{'id': '" + id + "', 'duration': " + seconds + ", 'ingredients': [{'item': 'Iron'}, {" + tool +
                   ", 'tool': true}], 'outputs': [{'item': 'Nail'}]}";
        };
        const auto dominatedCount = [&](const std::string& quick, const std::string& slow) {
            return findDominated(
                       Workshop({.items = "{'id': 'Mallet', 'tags': ['Tool.Mallet'], 'value': 5}",
                                 .recipes = allOf({withTool("Quick", quick, "1"), withTool("Slow", slow, "2")})}))
                .size();
        };
        QCOMPARE(dominatedCount("'item': 'Hammer'", "'tags': ['Tool']"), 0U);
        QCOMPARE(dominatedCount("'tags': ['Tool']", "'item': 'Hammer'"), 1U);
        QCOMPARE(dominatedCount("'tags': ['Tool']", "'item': 'Mallet'"), 1U);
    }

    void aDeadEndCanBeGotAndHasNoUse()
    {
        const Workshop shop(
            {.items = "{'id': 'Iron', 'raw': true}, {'id': 'Coal', 'raw': true}, {'id': 'Axe', 'value': 4}"});
        QCOMPARE(findDeadEnds(shop), std::vector{shop.item("Coal")});
    }

    void theExampleGameIsSound()
    {
        for (const Diagnostic& finding : checkEconomy(balance::Economy(storage::exampleProject())).diagnostics)
            QFAIL(finding.message.c_str());
    }
};

CW_TEST_SUITE(EconomyChecksTest)

} // namespace craftwright::testing

#include "economy_checks_test.moc"
