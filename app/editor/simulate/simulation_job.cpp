#include "app/editor/simulate/simulation_job.h"

#include "app/editor/document/live_checks.h"
#include "engine/simulation/simulate.h"

namespace craftwright::editor {

void SimulationJob::start(const Project& project, const ScenarioId& scenario)
{
    using Outcome = Result<RunPtr, Diagnostic>;
    constexpr std::size_t chartIntervals = 60;
    const auto work = [this, project, scenario](const std::stop_token& stop) -> Outcome {
        if (const auto error = firstErrorIn(project, stop))
            return *error;
        if (stop.stop_requested())
            return Diagnostic{simulation::cancelledCode};
        const auto report = m_task.percentages(stop, [this](int percent) { Q_EMIT progressed(percent); });
        auto result = simulation::simulate(project, scenario,
                                           {.timeline = true,
                                            .seriesIntervals = chartIntervals,
                                            .seriesEndWithPlay = true,
                                            .stop = stop,
                                            .progress = report});
        if (!result)
            return result.error();
        return std::make_shared<const FinishedRun>(FinishedRun{std::move(*result), RecordIndex(project)});
    };
    m_task.start(work, [this](const Outcome& outcome) {
        if (outcome)
            Q_EMIT finished(*outcome);
        else
            Q_EMIT failed(outcome.error());
    });
}

} // namespace craftwright::editor
