#include "engine/simulation/simulate.h"

#include "engine/simulation/bottleneck.h"
#include "engine/simulation/run.h"
#include "engine/simulation/run_totals.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace craftwright::simulation {
namespace {

/// Hands out the runs to threads, in ascending order.
class RunDealer {
public:
    RunDealer(const SimulationOptions& options, Count runs) : m_options(options), m_runs(runs), m_end(runs.value) {}

    void work(RunTotals& totals)
    {
        for (std::int64_t number = m_next++; number < m_end && !m_options.stop.stop_requested(); number = m_next++) {
            const auto advanced = [&](double share) {
                report(share);
                return number < m_end;
            };
            if (std::optional<Diagnostic> failure = totals.play({number}, advanced))
                fail(number, std::move(*failure));
        }
    }

    /// That of the earliest run that had to stop.
    const std::optional<Diagnostic>& failure() const { return m_failure; }

private:
    void report(double shareOfRun)
    {
        if (!m_options.progress)
            return;
        const std::scoped_lock lock(m_mutex);
        m_done += shareOfRun / static_cast<double>(m_runs.value);
        if (m_done - m_reported >= 0.005)
            m_options.progress(m_reported = std::min(m_done, 1.0));
    }

    void fail(std::int64_t number, Diagnostic failure)
    {
        const std::scoped_lock lock(m_mutex);
        if (number < m_end) {
            m_end = number;
            m_failure = std::move(failure);
        }
    }

    const SimulationOptions& m_options;
    Count m_runs;
    std::atomic<std::int64_t> m_next = 0;
    /// Runs from here on are not needed.
    std::atomic<std::int64_t> m_end;
    std::mutex m_mutex;
    std::optional<Diagnostic> m_failure;
    double m_done = 0;
    double m_reported = 0;
};

/// The play's end is judged by the first runs.
Time endOfSeries(const CompiledScenario& compiled, const SimulationOptions& options, Count runs, Seed seed)
{
    constexpr std::int64_t mostRuns = 20;
    const Time duration = rules::toTime(compiled.scenario->duration);
    Time end{};
    for (std::int64_t number = 0;
         options.seriesEndWithPlay && options.seriesIntervals > 0 && number < std::min(runs.value, mostRuns);
         ++number) {
        Run run(compiled, {.seed = seed, .number = {number}, .stop = options.stop});
        if (compiled.teams.empty() || !run.playOut(duration))
            return duration;
        end = std::max(end, run.world().now());
        if (!run.hasRolledDice())
            break;
    }
    return end > Time() ? end : duration;
}

} // namespace

Result<SimulationResult, Diagnostic> simulate(const Project& project, const ScenarioId& scenario,
                                              const SimulationOptions& options)
{
    const auto* written = project.find<Scenario>(scenario.text());
    CW_ASSERT(written != nullptr);
    const Result<std::unique_ptr<CompiledScenario>, Diagnostic> made =
        CompiledScenario::make(project, *written, options.stop);
    if (!made)
        return made.error();
    const CompiledScenario& compiled = **made;
    const Count runs = options.runs.value_or(compiled.scenario->runs);
    const Seed seed = options.seed.value_or(compiled.scenario->seed);

    const unsigned threads = options.threads > 0 ? options.threads : std::thread::hardware_concurrency();
    std::vector<RunTotals> shares(static_cast<std::size_t>(std::clamp<std::int64_t>(threads, 1, runs.value)),
                                  RunTotals(compiled, options, runs, seed, endOfSeries(compiled, options, runs, seed)));
    RunDealer dealer(options, runs);
    {
        std::vector<std::jthread> workers;
        for (RunTotals& totals : std::span(shares).subspan(1))
            workers.emplace_back([&] { dealer.work(totals); });
        dealer.work(shares.front());
    }
    if (options.stop.stop_requested()) {
        return Diagnostic{.code = cancelledCode,
                          .record = {RecordKind::Scenario, written->id},
                          .message = "The simulation was cancelled."};
    }
    if (const std::optional<Diagnostic>& failure = dealer.failure())
        return *failure;

    for (RunTotals& totals : std::span(shares).subspan(1))
        shares.front().merge(std::move(totals));
    SimulationResult result = std::move(shares.front()).result();
    result.bottleneck = nameBottleneck(compiled, result);
    if (options.progress)
        options.progress(1);
    return result;
}

} // namespace craftwright::simulation
