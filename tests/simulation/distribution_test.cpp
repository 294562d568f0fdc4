#include "engine/rules/world/dice.h"
#include "engine/simulation/statistics.h"
#include "tests/support/suite.h"

namespace craftwright::testing {

class DistributionTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void manyRunsStayBoundedCloseAndFreeOfOrder()
    {
        constexpr std::size_t runs = 50'000;
        rules::Dice dice;
        std::vector<double> values(runs);
        std::ranges::generate(values, [&] { return 100 + dice.exponential({60}).value; });
        simulation::Distribution whole;
        std::array<simulation::Distribution, 3> parts;
        for (std::size_t run = 0; run < runs; ++run) {
            whole.add(values[run]);
            parts.at(run < 100 ? 0 : 1 + (run % 2)).add(values[runs - 1 - run]);
        }
        parts[0].merge(parts[1]);
        parts[0].merge(parts[2]);
        QVERIFY(whole.groups().size() <= simulation::mostDistinctValues);
        const MetricSummary summary = simulation::summarise({MetricKind::First}, whole, {runs});
        QVERIFY(summary == simulation::summarise({MetricKind::First}, parts[0], {runs}));
        std::ranges::sort(values);
        QCOMPARE(summary.min, values.front());
        QCOMPARE(summary.max, values.back());
        QVERIFY(std::abs((*summary.p90 / values[(runs * 9 / 10) - 1]) - 1) < 0.001);
        QVERIFY(std::abs((*summary.mean * runs / std::accumulate(values.begin(), values.end(), 0.0)) - 1) < 1e-5);
    }
};

CW_TEST_SUITE(DistributionTest)

} // namespace craftwright::testing

#include "distribution_test.moc"
