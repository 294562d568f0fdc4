#include "tests/simulation/simulated.h"
#include "tests/support/random_world.h"

#include <rapidcheck.h>

namespace craftwright::testing {
namespace {

Situation lottery(const std::string& moreScript = {})
{
    return {.recipes = R"({'id': 'R', 'outputs': [{'item': 'Gem', 'chance': 0.5}]},
                {'id': 'Other', 'outputs': [{'item': 'Coal', 'chance': 0.5}]})",
            .scenario = "'runs': 20, 'script': [" + moreScript +
                        "{'do': 'craft', 'who': 'smith', 'recipe': 'R', 'every': 1, 'arrival': 'poisson'}]"};
}

} // namespace

class RunsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void atOneInstantRoundsEndThenTheScriptActsThenAutomationStarts()
    {
        Game game({.forge = "'stock': {'Iron': 4}, 'automation': [{'recipe': 'Axe'}]", .scenario = R"('script': [
            {'do': 'take', 'who': 'forge', 'item': 'Axe', 'time': 4},
            {'do': 'take', 'who': 'forge', 'item': 'Iron', 'time': 4}])"});
        QCOMPARE(game.at(20).stock("forge"), "1 Iron");
    }

    void aLineRepeatsWhileItsConditionsAreAskedEachTime()
    {
        Game game({.scenario = R"('script': [
            {'do': 'give', 'who': 'smith', 'item': 'Gem', 'time': 3, 'every': 2, 'times': 3},
            {'do': 'give', 'who': 'smith', 'item': 'Coal', 'every': 1,
             'if': [{'type': 'has_item', 'item': 'Coal', 'count': 5, 'not': true}]}])"});
        QCOMPARE(game.at(5).stock(), "5 Coal, 2 Gem");
        QCOMPARE(game.at(50).stock(), "5 Coal, 3 Gem");
    }

    void aLineOfMachinesDoesTheSameAmongHundreds()
    {
        const auto works = [](int lines) {
            QStringList storages;
            QStringList placements;
            QStringList script;
            for (int line = 0; line < lines; ++line) {
                storages << QString("{'id': 'in%1'}, {'id': 'out%1'}").arg(line);
                placements << QString(
                                  "{'id': 'm%1', 'station': 'Forge', 'takes_from': ['in%1'], 'delivers_to': 'out%1', "
                                  "'automation': [{'recipe': 'Axe'}]}")
                                  .arg(line);
                script << QString("{'do': 'give', 'who': 'in%1', 'item': 'Iron', 'every': 2, 'arrival': 'poisson'}")
                              .arg(line);
            }
            return Simulated({.scenario = QString("'storages': [%1], 'placements': [%2], 'script': [%3]")
                                              .arg(storages.join(','), placements.join(','), script.join(','))
                                              .toStdString()});
        };
        const Simulated alone = works(1);
        const Simulated crowded = works(200);
        for (const char* metric : {"busy(m0)", "starved(m0)"}) {
            QVERIFY(alone.mean(metric) > 0);
            QCOMPARE(crowded.mean(metric), alone.mean(metric));
        }
    }

    void theSeedDecidesTheLuck()
    {
        QVERIFY(Simulated(lottery()) == Simulated(lottery()));
        QVERIFY(Simulated(lottery())["produced(Gem)"] != Simulated(lottery(), {.seed = Seed{2}})["produced(Gem)"]);
        QVERIFY(*Simulated(lottery())["produced(Gem)"].sd > 0);
    }

    void anUnrelatedLineLeavesTheLuckOfOthersAlone()
    {
        const Simulated more(
            lottery("{'do': 'craft', 'who': 'smith', 'recipe': 'Other', 'every': 3, 'arrival': 'poisson'}, "));
        QVERIFY(more.mean("produced(Coal)") > 0);
        QVERIFY(more["produced(Gem)"] == Simulated(lottery())["produced(Gem)"]);
    }

    void neitherThreadsNorWatchingChangeTheMetrics()
    {
        QVERIFY(rc::check([] {
            Situation situation = randomSituation();
            std::vector<std::string> script(6);
            for (std::string& line : script)
                line = '{' + randomAction() + ", 'every': 5, 'arrival': 'poisson'}";
            situation.scenario += ", 'runs': 4, 'duration': 20, 'script': [" + join(script, ", ") + ']';
            const Simulated watched(situation, {.threads = 3, .trace = true, .timeline = true, .seriesIntervals = 7});
            RC_ASSERT(Simulated(situation, {.threads = 1}).metrics == watched.metrics);
        }));
    }

    void aScenarioOverridesValuesForItself()
    {
        const Simulated result({.forge = "'stock': {'Iron': 2}, 'automation': [{'recipe': 'Axe'}]",
                                .scenario = "'set': {'recipe(Axe).duration': 9, 'station(Forge).speed': 3}"});
        QCOMPARE(result.mean("first(Axe)"), 3);
    }

    void workThatStopsTimeIsAnError()
    {
        const Project project = projectFor(
            {.recipes = "{'id': 'R', 'outputs': [{'item': 'Gem'}]}", .forge = "'automation': [{'recipe': 'R'}]"});
        const auto result = simulation::simulate(project, ScenarioId("Test"), {});
        QVERIFY(!result);
        QCOMPARE(result.error().code, std::string_view("zero-time-loop"));
    }

    void instantWorkThatRunsOutIsNoError()
    {
        const Simulated result(
            {.recipes = "{'id': 'R', 'ingredients': [{'item': 'Iron'}], 'outputs': [{'item': 'Gem'}]}",
             .forge = "'stock': {'Iron': 20000}, 'automation': [{'recipe': 'R'}]"});
        QCOMPARE(result.mean("produced(Gem)"), 20000);
    }

    void aStopRequestEndsTheSimulation()
    {
        const std::stop_source stop;
        stop.request_stop();
        const auto result = simulation::simulate(projectFor(lottery()), ScenarioId("Test"), {.stop = stop.get_token()});
        QCOMPARE(result.error().code, simulation::cancelledCode);
    }
};

CW_TEST_SUITE(RunsTest)

} // namespace craftwright::testing

#include "runs_test.moc"
