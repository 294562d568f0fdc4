#include "engine/balance/experiments/lattice_search.h"
#include "engine/balance/experiments/sensitivity.h"
#include "engine/balance/experiments/sweep.h"
#include "engine/balance/experiments/tuning.h"
#include "tests/balance/workshop.h"
#include "tests/support/contains.h"
#include "tests/support/random_choices.h"

namespace craftwright::testing {
namespace {

/// Two machines in a line for 1,000 seconds: 10 for iron, and then 4 for an axe of two.
balance::Experiment lineWith(const std::string& targets, const std::string& more = {}, const std::string& chance = "1")
{
    const Project project = projectFor(
        {.recipes = "{'id': 'Mine', 'duration': 10, 'outputs': [{'item': 'Iron', 'chance': " + chance + "}]}",
         .forge = "'takes_from': ['mine'], 'automation': [{'recipe': 'Axe'}]",
         .scenario = "'duration': 1000, 'placements': [{'id': 'mine', 'station': 'Forge', 'automation': [{'recipe': "
                     "'Mine'}]}], "
                     "'targets': [" +
                     targets + ']' + more});
    return {project, ScenarioId("Test"), scenarioOf(project).targets};
}

balance::Tuning tuned(const balance::Experiment& experiment, const std::vector<std::string>& texts)
{
    std::vector<balance::Knob> knobs;
    for (const std::string& text : texts)
        knobs.push_back(*experiment.parseKnob(text));
    return *tune(experiment, knobs);
}

} // namespace

class ExperimentsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void aSweepPlaysEachCombination()
    {
        const balance::Experiment line = lineWith("{'metric': 'produced(Iron)', 'min': 150}");
        const auto swept = sweep(
            line, {*line.parseKnob("recipe(Mine).duration=5:20:7.5"), *line.parseKnob("station(Forge).speed=1:2:1")});
        std::vector<double> made;
        for (const balance::Sweep::Point& point : swept->points)
            made.push_back(*point.outcomes.at(0).value);
        QCOMPARE(made, (std::vector<double>{200, 80, 50, 400, 160, 100}));
    }

    void aValueThatBreaksTheProjectIsReportedAtItsPoint()
    {
        const balance::Experiment line = lineWith("{'metric': 'produced(Axe)', 'min': 1}");
        const auto swept = sweep(line, {*line.parseKnob("recipe(Axe).ingredients(Iron).count=1:2:0.5")});
        QVERIFY(swept->points[0].failure.empty() && swept->points[1].outcomes.empty());
        CW_VERIFY_CONTAINS(swept->points[1].failure, "divisible");
    }

    void faultyKnobsAreRefusedWithTheirCause()
    {
        const balance::Experiment line = lineWith("");
        for (const auto& [text, cause] : {std::pair("recipe(Axe).duration=9:1", "lower bound"),
                                          {"recipe(Axe).duration=1,5:2", "MIN:MAX"},
                                          {"recipe(Axe).name=1:2", "not a number"},
                                          {"recipe(Mine).outputs(Iron).chance=0.5:2", "cannot be 2"},
                                          {"recipe(Axe).duration=1:9:0", "above 0"},
                                          {"recipe(Ax).duration=1:2", "no recipe"}})
            CW_VERIFY_CONTAINS(line.parseKnob(text).error().message, cause);
    }

    void boundsAtTheEndsOfTheNumbersAreRefusedOrGiveOneValue()
    {
        balance::Experiment line = lineWith("");
        line.project.head.settings.parameters["pace"] = 1e308;
        const Result<balance::Knob> knob = line.parseKnob("parameter(pace)=-1e308:1e308");
        QVERIFY(!knob);
        CW_VERIFY_CONTAINS(knob.error().message, "too far apart");
        QCOMPARE(line.parseKnob("parameter(pace)")->values(12).size(), 1U);
        QCOMPARE(line.parseKnob("parameter(pace)=0:5e-324")->values(12).size(), 1U);
    }

    void sensitivityFindsTheBottleneckAndIgnoresTheSlack()
    {
        const auto found = sensitivity(lineWith("{'metric': 'produced(Iron)', 'min': 1}"), {});
        const auto effectOf = [&](std::string_view path) {
            return std::ranges::find(found->influences, path,
                                     [](const auto& each) { return std::string_view(each.knob.path); })
                ->effect;
        };
        QCOMPARE(found->baseline, 100);
        QCOMPARE(effectOf("recipe(Mine).duration"), -10.5);
        QCOMPARE(effectOf("recipe(Axe).duration"), 0);
        QVERIFY(std::abs(found->influences.front().effect) >= 10.5);
    }

    void tuningFindsTheSmallestChangeAndTouchesNothingElse()
    {
        const balance::Tuning tuning =
            tuned(lineWith("{'metric': 'produced(Iron)', 'min': 125}"),
                  {"recipe(Axe).duration=1:9", "recipe(Mine).duration=1:20:0.05", "station(Forge).speed=0.5:3:0.05"});
        QCOMPARE(tuning.key(), std::string_view("tuned"));
        QCOMPARE(tuning.values, (std::vector<double>{4, 8, 1}));
        QCOMPARE(tuning.edits.size(), 1U);
    }

    void tuningHitsANarrowBand()
    {
        QCOMPARE(
            tuned(lineWith("{'metric': 'first(Axe)', 'min': 61, 'max': 61.1}"), {"recipe(Mine).duration=1:100:0.1"})
                .values,
            std::vector{28.5});
    }

    void tuningMovesTwoBottlenecksTogether()
    {
        const balance::Tuning tuning =
            tuned(lineWith("{'metric': 'produced(Axe)', 'min': 99}", ", 'set': {'recipe(Axe).duration': 20}"),
                  {"recipe(Mine).duration=1:20:0.5", "recipe(Axe).duration=1:40:0.5"});
        QCOMPARE(tuning.values, (std::vector<double>{5, 10}));
        QCOMPARE(std::get<SetField>(tuning.edits.at(1)).record.kind, RecordKind::Scenario);
    }

    void tuningSaysWhenNothingIsNeededOrNothingHelps()
    {
        QCOMPARE(tuned(lineWith("{'metric': 'produced(Iron)', 'min': 5}"), {"recipe(Mine).duration=1:20"}).key(),
                 std::string_view("already_met"));
        const balance::Tuning hopeless =
            tuned(lineWith("{'metric': 'produced(Iron)', 'min': 900}"), {"recipe(Mine).duration=5:20"});
        QCOMPARE(hopeless.key(), std::string_view("not_found"));
        QCOMPARE(hopeless.values, std::vector<double>{5});
    }

    void aNoisyResultIsConfirmedOnAFreshSeed()
    {
        const balance::Tuning tuning = tuned(lineWith("{'metric': 'produced(Iron)', 'min': 70}", ", 'runs': 30", "0.5"),
                                             {"recipe(Mine).outputs(Iron).chance=0.1:1:0.01"});
        QCOMPARE(tuning.key(), std::string_view("tuned"));
        QVERIFY(tuning.freshSeed != Seed{1} && tuning.confirmation.at(0).met);
        QVERIFY(std::abs(tuning.values[0] - 0.7) < 0.04);
    }

    void theSearchFindsTheNearestPointPastAPlane()
    {
        QVERIFY(rc::check([] {
            constexpr std::size_t origin = 50;
            const std::array slopes{anyBetween(-5, 5), anyBetween(-5, 5), anyBetween(1, 5)};
            const int wanted = anyBetween(1, 50);
            balance::LatticeAxis axis{{}, origin};
            for (int position = -50; position <= 50; ++position)
                axis.distances.push_back(std::abs(position));
            const auto missesAt = [&](const balance::LatticePoint& point) {
                double sum = 0;
                for (std::size_t each = 0; each < point.size(); ++each)
                    sum += slopes.at(each) * (static_cast<double>(point[each]) - origin);
                return balance::Misses{std::min(0.0, sum - wanted)};
            };
            const balance::LatticePoint found = balance::searchLattice({axis, axis, axis}, missesAt, 400);
            const double steepest = std::max({std::abs(slopes[0]), std::abs(slopes[1]), slopes[2]});
            RC_ASSERT(missesAt(found)[0] == 0);
            RC_ASSERT(axis.distances[found[0]] + axis.distances[found[1]] + axis.distances[found[2]] ==
                      std::ceil(wanted / steepest));
        }));
    }
};

CW_TEST_SUITE(ExperimentsTest)

} // namespace craftwright::testing

#include "experiments_test.moc"
