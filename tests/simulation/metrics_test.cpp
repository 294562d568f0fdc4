#include "engine/simulation/currency_flow.h"
#include "engine/simulation/statistics.h"
#include "tests/simulation/simulated.h"
#include "tests/support/contains.h"

namespace craftwright::testing {

class MetricsTest : public Suite {
    Q_OBJECT

    static simulation::Distribution spreadOf(std::initializer_list<double> values)
    {
        simulation::Distribution all;
        for (const double value : values)
            all.add(value);
        return all;
    }

private Q_SLOTS:
    void fuelCountsAsConsumedAndWaitingForItAsStarved()
    {
        const Simulated result({.items = "{'id': 'Coal', 'fuel': 10}",
                                .station = "'burns': {}",
                                .forge = "'stock': {'Iron': 99, 'Coal': 2}, 'automation': [{'recipe': 'Axe'}]"});
        QCOMPARE(result.mean("produced(Axe)"), 5);
        QCOMPARE(result.mean("consumed(Coal)"), 2);
        QCOMPARE(result.mean("burnt(Coal)"), 2);
        QCOMPARE(result.mean("starved(forge)"), 0.8);
    }

    void aCurrencyIsToldToPileUpOrNot()
    {
        for (const auto& [spending, trend] : {std::pair(1, simulation::Trend::PilesUp),
                                              {3, simulation::Trend::Level},
                                              {4, simulation::Trend::Drains}}) {
            const Situation situation{
                .vendors = "{'id': 'V', 'currency': 'Gem', 'offers': [{'item': 'Iron', 'sell': 3}, {'item': 'Nail', "
                           "'buy': 1}]}",
                .smith = "'stock': {'Iron': 99, 'Gem': 99}",
                .scenario =
                    "'script': [{'do': 'sell', 'who': 'smith', 'vendor': 'V', 'item': 'Iron', 'time': 5, 'every': 10}, "
                    "{'do': 'buy', 'who': 'smith', 'vendor': 'V', 'item': 'Nail', 'time': 6, 'every': 10, 'count': " +
                    std::to_string(spending) + "}]"};
            const auto flows = currencyFlowsOf(Simulated(situation, {.seriesIntervals = 10}), projectFor(situation));
            QCOMPARE(flows.at(0).cameIn.back().value, 30);
            QCOMPARE(flows.at(0).wentOut.back().value, 10 * spending);
            QCOMPARE(trendOf(flows.at(0)).trend, trend);
        }
    }

    void flowsAndStocksAddUp()
    {
        const Simulated result({.smith = "'stock': {'Iron': 1}", .scenario = R"('duration': 10, 'script': [
            {'do': 'give', 'who': 'smith', 'item': 'Iron', 'count': 8},
            {'do': 'craft', 'who': 'smith', 'recipe': 'Axe', 'count': 3},
            {'do': 'craft', 'who': 'smith', 'recipe': 'Axe', 'count': 3},
            {'do': 'drop', 'who': 'smith', 'item': 'Iron'},
            {'do': 'take', 'who': 'smith', 'item': 'Axe', 'count': 3, 'time': 4}])"});
        const std::map<std::string, double> expected{
            {"given(Iron)", 8},   {"consumed(Iron)", 4}, {"held(Iron)", 2},     {"dropped(Iron)", 1},
            {"produced(Axe)", 2}, {"taken(Axe)", 1},     {"unmet(Axe)", 2},     {"stock(smith,Iron)", 2},
            {"rounds(Axe)", 2},   {"first(Axe)", 4},     {"refused(smith)", 1}, {"busy(smith)", 1}};
        for (const auto& [metric, value] : expected)
            QVERIFY2(result.mean(metric) == value, metric.c_str());
    }

    void theWarmupOwnsItsLastInstantAndTheRunItsOwn()
    {
        const Simulated result({.forge = "'stock': {'Iron': 100}, 'automation': [{'recipe': 'Axe'}]",
                                .scenario = "'warmup': 8, 'duration': 20"});
        QCOMPARE(result.mean("produced(Axe)"), 3);
        QCOMPARE(result.mean("first(Axe)"), 4);
    }

    void sharesOfTimeAreAveragedOverCopies()
    {
        const Simulated result({.station = "'output_inventory': {'slots': 1}",
                                .forge = "'copies': 2, 'stock': {'Iron': 4}, 'automation': [{'recipe': 'Axe'}]",
                                .scenario = "'duration': 10"});
        QCOMPARE(result.mean("busy(forge)"), 0.4);
        QCOMPARE(result.mean("starved(forge)"), 0.3);
        QCOMPARE(result.mean("blocked(forge)"), 0.3);
        QCOMPARE(result.mean("produced(Axe)"), 2);
    }

    void aLoadLeavesAJobItsTime()
    {
        const auto played = [](const std::string& saveAndLoad) {
            return Simulated({.smith = "'stock': {'Iron': 2}",
                              .scenario = "'script': [{'do': 'craft', 'who': 'smith', 'recipe': 'Axe', 'time': 10}" +
                                          saveAndLoad + ']'});
        };
        const std::string save = ", {'do': 'save', 'who': 'smith', 'slot': 'a', 'time': 13}";
        const Simulated atOnce = played(save + ", {'do': 'load', 'who': 'smith', 'slot': 'a', 'time': 13.5}");
        QCOMPARE(atOnce.mean("job_time(smith)"), 4);
        QCOMPARE(atOnce.mean("queue_length(smith)"), 0.045);
        // The job is finished twice, and the second time takes up where the save left it.
        const Simulated later = played(save + ", {'do': 'load', 'who': 'smith', 'slot': 'a', 'time': 50}");
        QCOMPARE(later.mean("job_time(smith)"), 4);
        QCOMPARE(later.mean("queue_length(smith)"), 0.05);
    }

    void aQueueWithRandomArrivalsMatchesQueueingTheory()
    {
        // M/D/1 at half load: a job stays 1.5 service times, and the queue holds 0.75 jobs.
        const Simulated result({.recipes = "{'id': 'R', 'duration': 1, 'outputs': [{'item': 'Nail'}]}",
                                .scenario = R"('duration': 1000, 'warmup': 50, 'runs': 40, 'script': [
                                    {'do': 'craft', 'who': 'smith', 'recipe': 'R', 'every': 2, 'arrival': 'poisson'}])"});
        QVERIFY(result.agrees("busy(smith)", 0.5));
        QVERIFY(result.agrees("job_time(smith)", 1.5));
        QVERIFY(result.agrees("queue_length(smith)", 0.75));
    }

    void chancesRangesChecksAndQualityHaveTheirExpectedValues()
    {
        const Simulated result({.items = "{'id': 'Ring', 'random_stats': {'luck': [2, 4]}}",
                                .recipes = R"({'id': 'Roll', 'outputs': [{'item': 'Gem', 'chance': 0.25},
                {'item': 'Nail', 'count': 1, 'max_count': 4}, {'item': 'Ring', 'roll_stats': true}]},
                {'id': 'Check', 'check': {'skill': 'Luck', 'dc': 18}, 'outputs': [{'item': 'Coal'}]},
                {'id': 'Fine', 'quality_stat': 'purity', 'outputs': [{'item': 'Ingot'}]})",
                                .station = "'quality': 1.3",
                                .smith = "'skills': {'Luck': 3}",
                                .scenario = R"('runs': 300, 'script': [
                {'do': 'craft', 'who': 'smith', 'recipe': 'Roll', 'count': 20},
                {'do': 'craft', 'who': 'smith', 'recipe': 'Check', 'count': 20},
                {'do': 'craft', 'who': 'smith', 'recipe': 'Fine', 'count': 20, 'station': 'forge'}])"});
        QVERIFY(result.agrees("produced(Gem)", 5));
        QVERIFY(result.agrees("produced(Nail)", 50));
        QVERIFY(result.agrees("stat(Ring,luck)", 3));
        QVERIFY(result.agrees("produced(Coal)", 6));
        QVERIFY(result.agrees("produced(Ingot)", 26));
    }

    void percentilesAreNearestRankAndTheDeviationIsASamples()
    {
        const auto summary = simulation::summarise(*parseMetric("produced(Axe)"), spreadOf({9, 1, 5, 3, 7}), {5});
        QCOMPARE(*summary.mean, 5);
        QCOMPARE(*summary.sd, std::sqrt(10));
        QCOMPARE((std::vector{*summary.p10, *summary.p50, *summary.p90}), (std::vector<double>{1, 5, 9}));
        QVERIFY(std::abs(summary.ci95->max - (5 + 2.7764 * std::sqrt(2))) < 1e-2);
    }

    void runsInWhichItNeverHappensRankLast()
    {
        const auto summary = simulation::summarise(*parseMetric("first(Axe)"), spreadOf({2, 4, 6}), {4});
        QCOMPARE(*summary.never, 0.25);
        QCOMPARE(*summary.mean, 4);
        QCOMPARE(*summary.p50, 4);
        QVERIFY(!summary.p90);
    }

    void targetsAreMetOrMissed()
    {
        const Simulated result({.forge = "'stock': {'Iron': 6}, 'automation': [{'recipe': 'Axe'}]", .scenario = R"(
            'targets': [{'metric': 'produced(axe)', 'min': 3, 'max': 3}, {'metric': 'dropped(Axe)', 'max': 0},
                        {'metric': 'first(Axe)', 'stat': 'p90', 'max': 3}, {'metric': 'first(Gem)', 'max': 50}])"});
        std::vector<bool> met;
        std::ranges::transform(result.targets, std::back_inserter(met), &TargetOutcome::met);
        QCOMPARE(met, (std::vector{true, true, false, false}));
        QVERIFY(!result.targetsMet());
    }

    void seriesSampleStockAndThroughput()
    {
        const Simulated result(
            {.forge = "'stock': {'Iron': 6}, 'automation': [{'recipe': 'Axe'}]", .scenario = "'duration': 16"},
            {.timeline = true, .seriesIntervals = 2});
        const auto means = [&](std::string_view metric) {
            std::vector<double> values;
            const auto series = std::ranges::find(result.series, *parseMetric(metric), &simulation::Series::metric);
            std::ranges::transform(series->points, std::back_inserter(values), &simulation::Band::mean);
            return values;
        };
        QCOMPARE(means("stock(forge,Axe)"), (std::vector<double>{0, 2, 3}));
        QCOMPARE(means("produced(Axe)"), (std::vector{0.0, 0.25, 0.125}));
        QCOMPARE(means("queue_length(forge)"), (std::vector{1.0, 1.0, 0.5}));
        QCOMPARE(result.timeline.back().end.value, 12);
    }

    void theBottleneckIsTheMachineThatOthersWaitFor()
    {
        const Simulated result(
            {.recipes = "{'id': 'Smelt', 'duration': 9, 'outputs': [{'item': 'Iron'}]}",
             .forge = "'takes_from': ['kiln'], 'automation': [{'recipe': 'Axe'}]",
             .scenario = "'placements': [{'id': 'kiln', 'station': 'Forge', 'automation': [{'recipe': 'Smelt'}]}]"});
        CW_VERIFY_CONTAINS(result.bottleneck.substr(0, 30), "kiln");
    }
};

CW_TEST_SUITE(MetricsTest)

} // namespace craftwright::testing

#include "metrics_test.moc"
