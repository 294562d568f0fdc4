#include "app/cli/project_input.h"
#include "app/cli/simulation_formats.h"
#include "engine/simulation/simulate.h"

#include <fmt/core.h>

#include <limits>

namespace craftwright::cli {
namespace {

constexpr std::int64_t mostThreads = 1024;
constexpr std::int64_t mostIntervals = 1000;

/// A percentage on the terminal, wiped when the work is done.
class ProgressLine {
public:
    explicit ProgressLine(std::ostream& terminal) : m_terminal(terminal) {}

    void show(double share)
    {
        std::string line = fmt::format("Simulating... {:.0f}%", share * 100);
        if (line != m_shown)
            m_terminal << '\r' << line << std::flush;
        m_shown = std::move(line);
    }

    void wipe() const
    {
        if (!m_shown.empty())
            m_terminal << '\r' << std::string(m_shown.size(), ' ') << '\r' << std::flush;
    }

private:
    std::ostream& m_terminal;
    std::string m_shown;
};

simulation::SimulationOptions optionsOf(const Invocation& call)
{
    simulation::SimulationOptions options{.threads = static_cast<unsigned>(call.whole("--threads").value_or(0)),
                                          .trace = call.has("--trace"),
                                          .seriesIntervals =
                                              static_cast<std::size_t>(call.whole("--series").value_or(0))};
    if (const auto runs = call.whole("--runs"))
        options.runs = Count{*runs};
    if (const auto seed = call.whole("--seed"))
        options.seed = Seed{*seed};
    return options;
}

ExitStatus runSimulate(const Invocation& call)
{
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const auto scenario = chooseScenario(call, opened->project);
    if (!scenario)
        return scenario.error();

    simulation::SimulationOptions options = optionsOf(call);
    ProgressLine progress(call.console().err);
    if (call.console().showsProgress)
        options.progress = [&progress](double share) { progress.show(share); };
    const auto result = simulation::simulate(opened->project, (*scenario)->id, options);
    progress.wipe();
    if (!result)
        return stopRun(call, *opened, result.error());

    if (call.wantsJson())
        call.print(simulationJson(*result, options), "");
    else
        call.print({}, simulationText(*result, call.has("--all-metrics") ? Detail::AllMetrics : Detail::Overview));
    return result->targetsMet() ? ExitStatus::Fine : ExitStatus::DataFallsShort;
}

} // namespace

Command simulateCommand()
{
    return {"simulate",
            "Play a scenario many times and sum up the runs",
            {"simulate saltmarsh --scenario FirstTenHours", "simulate saltmarsh --scenario SharedCamp --trace",
             "simulate saltmarsh --runs 50 --series 8 --set 'recipe(IronBloom).duration=200' --json"},
            {projectParameter(),
             scenarioParameter(),
             {.names = "--runs",
              .valueName = "N",
              .help = "How many runs, in place of the scenario's number",
              .range = WholeRange{1, static_cast<std::int64_t>(maxRuns)}},
             {.names = "--seed",
              .valueName = "N",
              .help = "The seed, in place of the scenario's",
              .range = WholeRange{0, std::numeric_limits<std::int64_t>::max()}},
             {.names = "--threads",
              .valueName = "N",
              .help = "How many threads; all cores by default. The result is the same for any number",
              .range = WholeRange{1, mostThreads}},
             {"--trace", "", "List the events of the first run"},
             {.names = "--series",
              .valueName = "N",
              .help = "Add stock, throughput and queue length over time, in N intervals",
              .range = WholeRange{1, mostIntervals}},
             {"--all-metrics", "", "List every metric with its spread, as --json does"},
             setParameter()},
            runSimulate};
}

} // namespace craftwright::cli
