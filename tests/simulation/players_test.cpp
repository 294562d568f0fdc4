// Kinds of goal, handicaps and teams, and what a result says of where the time goes.
#include "engine/simulation/pacing.h"
#include "tests/simulation/simulated.h"
#include "tests/support/contains.h"

namespace craftwright::testing {
namespace {

const std::string finds = R"({'id': 'Iron', 'gather': {'seconds': 10}},
    {'id': 'Oak', 'tags': ['Food'], 'gather': {'seconds': 2}})";
const std::string longEnough = "'duration': 100000";

std::string timeUseOf(const Simulated& result)
{
    std::vector<std::string> uses;
    for (const simulation::TimeUse& use : result.timeUse)
        uses.push_back(formatNumber(use.time.value) + ' ' + std::string(pursuitKey(use.pursuit)) + ' ' + use.subject);
    return join(uses, ", ");
}

} // namespace

class PlayersTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aGoalMayBeAStationASkillOrABook()
    {
        const Simulated result(
            {.items = finds,
             .recipes = R"({'id': 'Nail', 'duration': 1, 'grants': {'Smithing': 5}, 'outputs': [{'item': 'Nail'}]},
                 {'id': 'Study', 'duration': 7, 'teaches': ['Lore']})",
             .books = "{'id': 'Lore'}",
             .settings = "'skill_levels': [10, 30]",
             .stations = "{'id': 'Kiln', 'build_cost': {'Oak': 3}, 'upgrades': [{'cost': {'Iron': 1}}]}",
             .smith =
                 "'goals': [{'station': 'Kiln', 'tier': 1}, {'skill': 'Smithing', 'level': 2}, {'book': 'Lore'}]"});
        QCOMPARE(result.mean("goal(smith,Kiln)"), 16);
        QCOMPARE(result.mean("goal(smith,Smithing)"), 22);
        QCOMPARE(result.mean("goal(smith,Lore)"), 29);
    }

    void paceSlowsHarvestingButNotCrafting()
    {
        const Simulated result({.items = finds, .smith = "'pace': 0.25, 'goals': [{'item': 'Axe'}]"});
        QCOMPARE(result.mean("goal(smith,Axe)"), 80 + 4);
    }

    void itsOwnWorkPausesBetweenSessions()
    {
        const Simulated result({.items = finds,
                                .smith = "'sessions': {'play': 11, 'every': 100}, 'goals': [{'item': 'Axe'}]",
                                .scenario = longEnough});
        QCOMPARE(result.mean("played(smith,Axe)"), 24);
        QCOMPARE(result.mean("goal(smith,Axe)"), 202);
        QCOMPARE(timeUseOf(result), "178 away , 20 harvesting Iron, 4 crafting Axe");
    }

    void machinesGoOnBetweenSessions()
    {
        const Simulated result(
            {.recipes =
                 "{'id': 'Gem', 'duration': 500, 'station_tags': ['Station.Forge'], 'outputs': [{'item': 'Gem'}]}",
             .station = "'unattended': true",
             .smith = "'sessions': {'play': 10, 'every': 2000}, 'goals': [{'item': 'Gem', 'count': 3}]",
             .scenario = longEnough});
        QCOMPARE(result.mean("goal(smith,Gem)"), 2000);
        QCOMPARE(result.mean("played(smith,Gem)"), 10);
    }

    void itKeepsItselfSupplied()
    {
        const Simulated result(
            {.items = finds,
             .smith =
                 "'needs': [{'tags': ['Food'], 'count': 2, 'every': 100}], 'goals': [{'item': 'Iron', 'count': 50}]",
             .scenario = longEnough});
        QCOMPARE(result.mean("taken(Oak)"), 10);
        QCOMPARE(result.mean("unmet(Oak)"), 0);
        QVERIFY(result.mean("goal(smith,Iron)") <= 500 + (12 * 2));
    }

    void aNeedThatNothingMeetsIsCounted()
    {
        const Simulated result(
            {.items = finds, .smith = "'needs': [{'item': 'Gem', 'every': 10}], 'goals': [{'item': 'Axe'}]"});
        QCOMPARE(result.mean("unmet(Gem)"), 2);
        QCOMPARE(result.mean("goal(smith,Axe)"), 24);
    }

    void aTeamSharesTheWorkAndReachesItsGoalsOnce()
    {
        const Simulated result(
            {.items = finds,
             .smith = "'team': 'A', 'goals': [{'item': 'Axe', 'count': 4}]",
             .scenario = "'crafters': [{'id': 'mate', 'team': 'a', 'require_known_recipes': false}]"});
        QCOMPARE(result.mean("produced(Axe)"), 4);
        QCOMPARE(result.mean("goal(smith,Axe)"), 48);
        QCOMPARE(result.mean("goal(mate,Axe)"), 48);
    }

    void playersWhoAreNoTeamSeeWhatTheOtherBuilds()
    {
        const Simulated result(
            {.items = finds,
             .recipes =
                 "{'id': 'Ingot', 'duration': 5, 'station_tags': ['Station.Forge'], 'outputs': [{'item': 'Ingot'}]}",
             .station = "'build_cost': {'Oak': 10}",
             .forge = "'placed': false",
             .smith = "'stock': {'Oak': 9}, 'goals': [{'item': 'Ingot'}]",
             .scenario =
                 "'crafters': [{'id': 'other', 'require_known_recipes': false, 'goals': [{'item': 'Ingot'}]}]"});
        QCOMPARE(result.mean("consumed(Oak)"), 10);
        QVERIFY(result.mean("goal(other,Ingot)") <= 4 + 5);
    }

    void aNewPlayerKnowsEveryRecipeOnlyWhileThereAreNoBooks()
    {
        Situation situation{.items = finds,
                            .smith = "'require_known_recipes': true, 'new_player': true, 'goals': [{'item': 'Axe'}]"};
        QCOMPARE(Simulated(situation).mean("goal(smith,Axe)"), 24);
        situation.books = "{'id': 'Secret', 'recipes': ['Axe']}";
        CW_VERIFY_CONTAINS(Simulated(situation).unreachedGoals.at(0).cause, "the book Secret");
    }

    void theBottleneckIsWhatTakesLongestBeforeTheLastGoal()
    {
        const Simulated result({.items = finds,
                                .recipes = R"({'id': 'Char', 'duration': 50, 'station_tags': ['Station.Forge'],
                 'ingredients': [{'item': 'Oak'}], 'outputs': [{'item': 'Coal'}]})",
                                .station = "'unattended': true",
                                .smith = "'goals': [{'item': 'Iron'}, {'item': 'Coal'}]",
                                .scenario = longEnough});
        QCOMPARE(timeUseOf(result), "40 waiting Char, 10 harvesting Iron, 2 harvesting Oak");
        CW_VERIFY_CONTAINS(result.bottleneck, "Coal");
        QCOMPARE(result.playEnds, Seconds{52});
        QCOMPARE(result.legs.size(), 2U);
        QCOMPARE(result.legs[0].uses.size(), 2U);
    }

    void theWalkthroughMergesRounds()
    {
        const Simulated result({.items = finds,
                                .recipes = R"({'id': 'Axe', 'duration': 4, 'station_tags': ['Station.Forge'],
                                    'ingredients': [{'item': 'Iron', 'count': 2}], 'outputs': [{'item': 'Axe'}]})",
                                .station = "'build_cost': {'Oak': 5}",
                                .forge = "'placed': false",
                                .smith = "'goals': [{'item': 'Axe', 'count': 3}]"});
        std::vector<std::string> steps;
        for (const simulation::WalkthroughStep& step : result.walkthrough)
            steps.push_back(formatNumber(step.time.value) + ' ' + step.text);
        QCOMPARE(join(steps, "; "), "0 Gather 5 Oak; 10 Build the Forge; 10 Gather 6 Iron; "
                                    "70 Craft 3 Axe at the Forge; 82 Goal reached: 3 Axe");
    }

    void pacingSetsStylesAndSessionsSideBySide()
    {
        const Project project = projectFor({.items = finds,
                                            .smith = "'goals': [{'item': 'Oak'}, {'item': 'Iron', 'count': 500}]",
                                            .scenario = longEnough});
        const std::vector<simulation::Pace> paces = simulation::pacingOf(project, ScenarioId("Test"), {});
        QVERIFY(std::ranges::count(paces, PlayStyle::Simple, &simulation::Pace::style) > 0);
        const auto daily = std::ranges::find(paces, Seconds{3600}, [](const auto& pace) { return pace.sessions.play; });
        QVERIFY(daily != paces.end() && daily->reachesAll);
        QCOMPARE(daily->milestones.back().played, Seconds{5002});
        QCOMPARE(daily->milestones.back().elapsed, Seconds{86400 + 1402});
        QCOMPARE(daily->longestLull, Seconds{5000});
        QCOMPARE(daily->afterLull, "Iron");
    }
};

CW_TEST_SUITE(PlayersTest)

} // namespace craftwright::testing

#include "players_test.moc"
