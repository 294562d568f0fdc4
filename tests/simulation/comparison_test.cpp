#include "engine/simulation/comparison.h"
#include "tests/simulation/simulated.h"

namespace craftwright::testing {
namespace {

using simulation::Comparison;

/// A recipe that is tried once a second, and gives a gem now and then.
struct Panning {
    std::string recipe = "Pan";
    double chance = 0.5;
    int tries = 20;
    double seconds = 1;

    Project project() const
    {
        return projectFor({.recipes = "{'id': '" + recipe + "', 'duration': " + formatNumber(seconds) +
                                      ", 'outputs': [{'item': 'Gem', 'chance': " + formatNumber(chance) + "}]}",
                           .scenario = "'script': [{'do': 'craft', 'who': 'smith', 'recipe': '" + recipe +
                                       "', 'count': " + std::to_string(tries) + "}]"});
    }

    simulation::SimulationResult play(std::int64_t runs, std::int64_t seed = 1) const
    {
        return *simulation::simulate(project(), ScenarioId("Test"),
                                     {.runs = Count{runs}, .seed = Seed{seed}, .threads = 1});
    }

    /// From theory: the gems are binomial, and the time to the first is geometric.
    std::optional<double> truth(const Target& target) const
    {
        const bool isTime = parseMetric(target.metric.text())->kind == MetricKind::First;
        const double never = std::pow(1 - chance, tries);
        if (target.stat == Statistic::Never)
            return never;
        if (target.stat == Statistic::Mean)
            return isTime ? 1 / chance - tries * never / (1 - never) : tries * chance;
        if (target.stat == Statistic::Sd)
            return std::sqrt(tries * chance * (1 - chance));
        const double share = target.stat == Statistic::P10 ? 0.1 : target.stat == Statistic::P50 ? 0.5 : 0.9;
        double reached = 0;
        for (int value = 0; value <= tries; ++value) {
            const double ways = std::tgamma(tries + 1) / std::tgamma(value + 1) / std::tgamma(tries - value + 1);
            reached = isTime ? 1 - std::pow(1 - chance, value)
                             : reached + ways * std::pow(chance, value) * std::pow(1 - chance, tries - value);
            if (reached >= share)
                return value;
        }
        return std::nullopt;
    }
};

Target gems(Statistic statistic = Statistic::Mean)
{
    return {.metric = MetricText("produced(Gem)"), .stat = statistic};
}

Target firstGem(Statistic statistic)
{
    return {.metric = MetricText("first(Gem)"), .stat = statistic};
}

} // namespace

class ComparisonTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void intervalsHoldTheTruthOnRandomGames_data()
    {
        QTest::addColumn<QString>("newName");
        QTest::addColumn<double>("factor");
        QTest::newRow("only renamed") << "Sieve" << 1.0;
        QTest::newRow("renamed and cut") << "Sieve" << 0.75;
        QTest::newRow("cut, with shared luck") << "Pan" << 0.75;
    }

    /// CRAFTWRIGHT_COMPARED_GAMES sets how many games are played.
    void intervalsHoldTheTruthOnRandomGames()
    {
        using enum Statistic;
        QFETCH(const QString, newName);
        QFETCH(const double, factor);
        const int games = std::max(120, qEnvironmentVariableIntValue("CRAFTWRIGHT_COMPARED_GAMES"));
        const std::vector targets{gems(Mean),    gems(Sd),      gems(P10),     gems(P50),
                                  gems(P90),     gems(Min),     gems(Max),     firstGem(Mean),
                                  firstGem(P50), firstGem(P90), firstGem(Max), firstGem(Never)};
        struct Tally {
            int significant = 0;
            int intervals = 0;
            int misses = 0;
        };
        std::vector<Tally> tallies(targets.size());
        rules::Dice dice(rules::StreamKey("games"));
        for (int game = 0; game < games; ++game) {
            const Panning before{"Pan", 0.05 + 0.45 * dice.fraction(), static_cast<int>(dice.between(5, 20))};
            const Panning after{newName.toStdString(), before.chance * factor, before.tries};
            const std::int64_t runs = dice.between(10, 50);
            const auto old = before.play(runs, game);
            const auto now = after.play(runs, game);
            for (std::size_t at = 0; const Target& target : targets) {
                Tally& tally = tallies[at++];
                const Comparison found = compare(old, now, target);
                tally.significant += found.isSignificant() ? 1 : 0;
                const auto [from, to] = std::pair(before.truth(target), after.truth(target));
                if (target.stat == Min || target.stat == Max || !from || !to || !found.ci95)
                    continue;
                ++tally.intervals;
                tally.misses += *to - *from < found.ci95->min || *to - *from > found.ci95->max ? 1 : 0;
            }
        }
        // One in twenty may be wrong; this allows three standard errors on top.
        const auto isRare = [](int wrong, int all) { return wrong <= 0.05 * all + 3 * std::sqrt(0.05 * 0.95 * all); };
        for (std::size_t at = 0; const Target& target : targets) {
            const auto [significant, intervals, misses] = tallies[at++];
            qInfo("%s %s: %d of %d significant; %d of %d intervals miss", target.metric.text().c_str(),
                  std::string(statisticKey(target.stat)).c_str(), significant, games, misses, intervals);
            QVERIFY(isRare(misses, intervals));
            QVERIFY(factor != 1 || isRare(significant, games));
        }
        QVERIFY(factor == 1 || tallies.front().significant > games / (newName == "Pan" ? 2 : 5));
    }

    void sharedLuckNarrowsTheInterval()
    {
        const auto before = Panning().play(40);
        const auto widthWith = [&](const char* recipe) {
            const Interval interval = compare(before, Panning{recipe, 0.47}.play(40), gems()).ci95.value();
            return interval.max - interval.min;
        };
        QVERIFY(widthWith("Pan") * 2 < widthWith("Sieve"));
    }

    void whatDelaysEveryRunDelaysTheMedian()
    {
        const auto before = Panning{.chance = 0.2}.play(12);
        const auto after = Panning{.chance = 0.2, .seconds = 1.05}.play(12);
        const Comparison found = compare(before, after, firstGem(Statistic::P50));
        QVERIFY(found.isSignificant() && found.ci95.value().min >= 0);
    }

    void theAdvisedRunsSettleIt()
    {
        const Panning cut{"Sieve", 0.45};
        std::vector<Count> advised;
        for (int seed = 0; seed < 21; ++seed) {
            const Comparison found = compare(Panning().play(20, seed), cut.play(20, seed), gems());
            advised.push_back(found.isSignificant() ? Count{20} : found.runsToSettle.value_or(Count{1'000'000}));
        }
        // Theory: 2.8² × (5 + 4.95) / 1² is 78 runs.
        std::ranges::sort(advised);
        const Count median = advised[advised.size() / 2];
        QVERIFY(median >= Count{45} && median <= Count{200});
        int settled = 0;
        for (int seed = 100; seed < 120; ++seed)
            settled += compare(Panning().play(median.value, seed), cut.play(median.value, seed), gems()).isSignificant()
                           ? 1
                           : 0;
        QVERIFY(settled >= 12);
    }

    void withoutDiceOneRunIsCertain()
    {
        const auto before = Panning{.chance = 1}.play(1);
        const auto after = Panning{.chance = 1, .seconds = 2}.play(1);
        const Comparison later = compare(before, after, firstGem(Statistic::P90));
        QVERIFY(later.kind == Comparison::Kind::Certain && later.ci95 == (Interval{1, 1}));
        QVERIFY(compare(before, after, gems()).kind == Comparison::Kind::Same);
        // One certain run against many with luck.
        QVERIFY(compare(before, Panning().play(30), gems()).kind == Comparison::Kind::Effect);
    }

    void withDiceOneRunTellsNothing()
    {
        const Comparison found = compare(Panning().play(1), Panning{.chance = 0.05}.play(1), gems());
        QVERIFY(found.kind == Comparison::Kind::TooFewRuns && found.difference < 0 && !found.ci95);
        QVERIFY(found.runsToSettle == Count{20});
    }

    void aTimeThatStopsComingIsAnEffect()
    {
        const auto before = Panning().play(20);
        const auto after = Panning{.chance = 1e-9}.play(20);
        for (const Statistic statistic : {Statistic::Mean, Statistic::P50, Statistic::Max}) {
            const Comparison found = compare(before, after, firstGem(statistic));
            QVERIFY(found.isSignificant() && !found.difference);
        }
        QVERIFY(std::isinf(compare(before, after, firstGem(Statistic::P50)).ci95.value().max));
        QVERIFY(compare(before, after, firstGem(Statistic::Never)).ci95.value().min > 0.7);
        // The result leaves the metric out, since it is 0 in every run.
        QVERIFY(compare(before, after, gems()).difference == -before.find(*parseMetric("produced(Gem)"))->mean.value());
    }

    void withoutTheSingleRunsOnlyMeansAndSharesAreJudged()
    {
        auto before = Panning().play(30);
        for (MetricSummary& summary : before.metrics)
            summary.byRun.clear();
        const auto after = Panning{.chance = 0.02}.play(50);
        QVERIFY(compare(before, after, gems()).isSignificant());
        QVERIFY(compare(before, after, firstGem(Statistic::Never)).isSignificant());
        QVERIFY(compare(before, after, gems(Statistic::P50)).kind == Comparison::Kind::Unknown);
    }

    void manyRunsKeepOnlyTheirTargets()
    {
        const Simulated result(
            {.recipes = "{'id': 'Pan', 'outputs': [{'item': 'Gem', 'chance': 0.5}]}",
             .scenario = R"json('runs': 1001, 'script': [{'do': 'craft', 'who': 'smith', 'recipe': 'Pan'}],
                                    'targets': [{'metric': 'produced(gem)', 'min': 0}])json"});
        QCOMPARE(result["produced(Gem)"].byRun.size(), 1001);
        QVERIFY(result["rounds(Pan)"].mean == 1 && result["rounds(Pan)"].byRun.empty());
    }
};

CW_TEST_SUITE(ComparisonTest)

} // namespace craftwright::testing

#include "comparison_test.moc"
