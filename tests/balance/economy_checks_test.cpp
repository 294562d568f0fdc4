#include "engine/balance/checks/economy_checks.h"
#include "engine/storage/example.h"
#include "tests/balance/workshop.h"

namespace craftwright::testing {
namespace {

/// "stock" or "recipe": the last step of each finding's field.
QStringList misfitsIn(const Situation& situation)
{
    QStringList fields;
    for (const balance::Misfit& misfit : balance::findMisfits(rules::Catalog(projectFor(situation))))
        fields << (misfit.field.empty() ? "itself"
                                        : QString::fromStdString(std::get<std::string>(misfit.field.steps.back())));
    return fields;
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
    void aRoundOrAStockThatCannotFitIsFound()
    {
        const std::string automated = "'automation': [{'recipe': 'Axe'}]";
        const std::string oneSlot = "'inventory': {'slots': 1}";
        const std::string big = recipeOf("Axe", "'Iron': 101", "'Axe': 1");
        QCOMPARE(misfitsIn({.station = oneSlot, .forge = automated}), QStringList());
        QCOMPARE(misfitsIn({.recipes = big, .station = oneSlot, .forge = automated}), QStringList{"recipe"});
        QCOMPARE(misfitsIn({.recipes = big, .station = oneSlot, .forge = automated + ", 'takes_from': ['smith']"}),
                 QStringList());
        QCOMPARE(misfitsIn({.recipes = big,
                            .station = oneSlot,
                            .forge = automated,
                            .scenario = "'set': {'item(Iron).stack': 200}"}),
                 QStringList());
        QCOMPARE(misfitsIn({.smith = oneSlot + ", 'stock': {'Iron': 100}"}), QStringList());
        QCOMPARE(misfitsIn({.smith = oneSlot + ", 'stock': {'Iron': 1, 'Coal': 1}"}), QStringList{"stock"});
        QCOMPARE(misfitsIn({.recipes = recipeOf("Axe", "'Iron': 1", "'Axe': 2", "'station_tags': ['Station']"),
                            .station = oneSlot + ", 'output_to_station_inventory': true"}),
                 QStringList{"itself"});
    }

    void aCheckOrALevelThatNobodyReachesIsAMissingLink()
    {
        const auto withCheck = [](const std::string& check, const std::string& levels) {
            return missingLinkOf("Axe", {.recipes = recipeOf("Axe", "", "'Axe': 1", "'grants': {'Lore': 1}, " + check),
                                         .settings = "'skill_levels': [" + levels + ']'});
        };
        QCOMPARE(withCheck("'check': {'dc': 20}", "1"), "");
        QCOMPARE(withCheck("'check': {'dc': 25}", "1"),
                 "the recipe Axe needs a roll of 25 on a d20, which cannot happen");
        QCOMPARE(withCheck("'check': {'dc': 22, 'skill': 'Lore'}", "1, 2"), "");
        QCOMPARE(withCheck("'check': {'dc': 23, 'skill': 'Lore'}", "1, 2"),
                 "the recipe Axe needs Lore level 3, which is above the highest of skill_levels");
    }

    void whatIsGatheredOrHandedOutIsWithinReach()
    {
        const std::string fromGem = recipeOf("Axe", "'Gem': 1", "'Axe': 1");
        QCOMPARE(missingLinkOf("Axe", {.items = "{'id': 'Gem', 'gather': {'seconds': 1}}", .recipes = fromGem}), "");
        QCOMPARE(missingLinkOf("Axe", {.items = "{'id': 'Gem', 'allow': ['unreachable']}", .recipes = fromGem}), "");
    }

    void aGameWithoutValuesGetsOneFindingOnDeadEnds()
    {
        const auto deadEnds = [](const std::string& axe) {
            const Workshop shop(
                {.items =
                     "{'id': 'Iron', 'raw': true}, {'id': 'Coal', 'raw': true}, {'id': 'Gem', 'raw': true}" + axe});
            return std::ranges::count(checkEconomy(shop).diagnostics, "dead-end", &Diagnostic::code);
        };
        QCOMPARE(deadEnds(""), 1);
        QCOMPARE(deadEnds(", {'id': 'Axe', 'value': 4}"), 2);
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
            "gathering Gem needs Hammer, which is not raw and has no recipe");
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
