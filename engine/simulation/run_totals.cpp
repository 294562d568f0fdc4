#include "engine/simulation/run_totals.h"

#include "engine/simulation/statistics.h"

namespace craftwright::simulation {
namespace {

/// With few runs, each pauses this often in all to tell its progress.
constexpr std::int64_t progressSteps = 100;

std::vector<Time> evenly(Time duration, std::int64_t intervals)
{
    std::vector<Time> times;
    for (std::int64_t step = 0; step <= intervals; ++step)
        times.push_back(duration / intervals * step + duration % intervals * step / intervals);
    rules::sortUnique(times);
    return times;
}

bool comesBefore(const Metric& a, const Metric& b)
{
    return a.kind != b.kind ? a.kind < b.kind
                            : std::ranges::lexicographical_compare(a.arguments, b.arguments, canonicallyBefore);
}

void append(std::vector<double>& values, const std::vector<double>& more)
{
    values.insert(values.end(), more.begin(), more.end());
}

/// Sums of time and of stats carry rounding noise, which must not miss a target that is met exactly.
bool isWithin(double value, const Target& target)
{
    const double noise = std::abs(value) * 1e-12;
    return (!target.min || value + noise >= *target.min) && (!target.max || value - noise <= *target.max);
}

} // namespace

RunTotals::RunTotals(const CompiledScenario& compiled, const SimulationOptions& options, Count runs, Seed seed,
                     Time seriesEnd)
    : m_compiled(&compiled),
      m_options(&options),
      m_result{compiled.scenario->id, runs, seed, compiled.scenario->duration, compiled.scenario->warmup}
{
    if (options.seriesIntervals > 0) {
        m_sampleTimes = evenly(seriesEnd, static_cast<std::int64_t>(options.seriesIntervals));
        m_result.sampledRuns = std::min(runs, mostSampledRuns);
    }
}

std::vector<Time> RunTotals::stopsOfRun(bool isSampled) const
{
    const Time duration = rules::toTime(m_result.duration);
    std::vector<Time> stops = evenly(duration, std::max<std::int64_t>(1, progressSteps / m_result.runs.value));
    stops.push_back(std::min(duration, rules::toTime(m_result.warmup)));
    if (isSampled)
        stops.insert(stops.end(), m_sampleTimes.begin(), m_sampleTimes.end());
    rules::sortUnique(stops);
    return stops;
}

std::optional<Diagnostic> RunTotals::play(Count number, const std::function<bool(double)>& advanced)
{
    const bool isFirst = number == Count();
    const bool isSampled = number < m_result.sampledRuns;
    const Time warmup = rules::toTime(m_result.warmup);
    Run run(*m_compiled, {m_result.seed, number, isFirst && m_options->trace, isFirst && m_options->timeline,
                          m_options->stop, isFirst});
    rules::Ledger warm;
    SeriesReader series;
    std::size_t point = 0;
    const std::vector<Time> stops = stopsOfRun(isSampled);
    for (const Time stop : stops) {
        if (!run.advanceTo(stop))
            return run.world().fault() ? std::optional(m_compiled->diagnose(run.world())) : std::nullopt;
        if (stop == warmup && warmup > Time()) {
            warm = run.world().ledger();
            run.endWarmup();
        }
        if (isSampled && point < m_sampleTimes.size() && m_sampleTimes[point] == stop)
            keepSample(point++, run, series);
        if (!advanced(1 / static_cast<double>(stops.size())))
            return std::nullopt;
    }
    keepOutcome(number, run, warm);
    return std::nullopt;
}

void RunTotals::keepSample(std::size_t point, const Run& run, SeriesReader& series)
{
    m_readings.clear();
    series.read(run, m_readings);
    for (const Reading& reading : m_readings)
        m_samples.try_emplace(reading.key, m_sampleTimes.size()).first->second[point].push_back(reading.value);
}

RunTotals::Tally& RunTotals::tallyOf(const MetricKey& key)
{
    const auto [entry, isNew] = m_values.try_emplace(key);
    const auto namesIt = [&](const Target& target) {
        return *parseMetric(target.metric.text()) == metricOf(*m_compiled, key);
    };
    if (isNew)
        entry->second.keepsRuns =
            m_result.runs <= mostKeptRuns || std::ranges::any_of(m_compiled->scenario->targets, namesIt);
    return entry->second;
}

void RunTotals::keepOutcome(Count number, Run& run, const rules::Ledger& warm)
{
    m_readings.clear();
    readMetrics(run, warm, rules::toTime(m_result.warmup), m_readings);
    for (const Reading& reading : m_readings) {
        Tally& tally = tallyOf(reading.key);
        tally.values.add(reading.value);
        if (tally.keepsRuns)
            tally.byRun.emplace_back(number, reading.value);
    }
    m_hasRolledDice |= run.hasRolledDice();

    for (const TeamPlay& play : run.teams()) {
        if (play.isDone()) {
            m_playEnds = std::max(m_playEnds, play.goalTimes().back());
            continue;
        }
        const Team& team = play.team();
        Shortfall& shortfall = m_shortfalls[{team.leader().crafter, team.goals[play.goalTimes().size()].subject}];
        // A thread takes its runs in ascending order.
        if (shortfall.runs++ == 0)
            shortfall = {1, number, play.explainShortfall()};
    }
    const Diary& diary = run.closeDiary();
    m_times.add(diary);
    if (number == Count())
        m_result.walkthrough = diary.walkthrough();

    m_hasFirstRun |= number == Count();
    if (run.trace) {
        m_result.trace = std::move(run.trace->events);
        m_result.traceIsCut = run.trace->isCut;
    }
    if (run.timeline) {
        m_result.timeline = run.timeline->spans();
        m_result.timelineIsCut = run.timeline->isCut();
    }
}

void RunTotals::merge(RunTotals other)
{
    if (other.m_hasFirstRun)
        m_result = std::move(other.m_result);
    m_hasRolledDice |= other.m_hasRolledDice;
    m_times.merge(other.m_times);
    m_playEnds = std::max(m_playEnds, other.m_playEnds);
    for (const auto& [key, theirs] : other.m_values) {
        Tally& own = tallyOf(key);
        own.values.merge(theirs.values);
        own.byRun.insert(own.byRun.end(), theirs.byRun.begin(), theirs.byRun.end());
    }
    for (const auto& [key, points] : other.m_samples) {
        auto& own = m_samples.try_emplace(key, points.size()).first->second;
        for (std::size_t point = 0; point < points.size(); ++point)
            append(own[point], points[point]);
    }
    for (const auto& [goal, theirs] : other.m_shortfalls) {
        Shortfall& own = m_shortfalls[goal];
        const std::int64_t runs = own.runs + theirs.runs;
        if (own.runs == 0 || theirs.earliest < own.earliest)
            own = theirs;
        own.runs = runs;
    }
}

SimulationResult RunTotals::result() &&
{
    m_result.isLuckFree = !m_hasRolledDice;
    addMetrics();
    addTargets();
    std::ranges::sort(m_result.metrics, comesBefore, &MetricSummary::metric);

    for (const auto& [goal, shortfall] : m_shortfalls) {
        m_result.unreachedGoals.push_back(
            {m_compiled->setup[goal.first].id, ItemId(goal.second),
             static_cast<double>(shortfall.runs) / static_cast<double>(m_result.runs.value), shortfall.cause});
    }

    m_times.summarise(*m_compiled, m_result);
    if (!m_compiled->teams.empty() && m_shortfalls.empty())
        m_result.playEnds = rules::toSeconds(m_playEnds);
    for (const Time time : m_sampleTimes)
        m_result.sampleTimes.push_back(rules::toSeconds(time));
    for (const auto& [key, points] : m_samples) {
        Series& series = m_result.series.emplace_back(Series{metricOf(*m_compiled, key)});
        for (const std::vector<double>& values : points)
            series.points.push_back(bandOf(values, m_result.sampledRuns));
    }
    std::ranges::sort(m_result.series, comesBefore, &Series::metric);
    return std::move(m_result);
}

MetricSummary RunTotals::summaryOf(Metric metric, Tally tally) const
{
    MetricSummary summary = summarise(std::move(metric), std::move(tally.values), m_result.runs);
    if (!tally.keepsRuns)
        return summary;
    const bool isZeroIfAbsent = absenceOf(summary.metric.kind) == Absence::Zero;
    summary.byRun.assign(static_cast<std::size_t>(m_result.runs.value),
                         isZeroIfAbsent ? std::optional(0.0) : std::nullopt);
    for (const auto& [run, value] : tally.byRun)
        summary.byRun[static_cast<std::size_t>(run.value)] = value;
    return summary;
}

void RunTotals::addMetrics()
{
    // That a goal was never reached is a result too.
    for (const Team& team : m_compiled->teams) {
        for (const Member& member : team.members) {
            for (const CompiledGoal& goal : team.goals) {
                for (const MetricKind kind : {MetricKind::Goal, MetricKind::Played})
                    tallyOf({.kind = kind, .owner = member.crafter, .stat = goal.subject});
            }
        }
    }
    for (auto& [key, tally] : m_values)
        m_result.metrics.push_back(summaryOf(metricOf(*m_compiled, key), std::move(tally)));
}

void RunTotals::addTargets()
{
    for (const Target& target : m_compiled->scenario->targets) {
        const Result<Metric> metric = parseMetric(target.metric.text());
        if (!m_result.find(*metric))
            m_result.metrics.push_back(summaryOf(*metric, {.keepsRuns = true}));
        const std::optional<double> value = m_result.find(*metric)->statistic(target.stat);
        m_result.targets.push_back({target, value, value && isWithin(*value, target)});
    }
}

} // namespace craftwright::simulation
