#include "app/cli/experiment_input.h"
#include "app/cli/json_parts.h"
#include "app/cli/progress_line.h"
#include "app/cli/table.h"
#include "app/report/experiment_sheets.h"

namespace craftwright::cli {
namespace {

Value pointJson(const balance::Sweep::Point& point)
{
    Value entry = Value::Map{{"values", listFrom(point.values, std::identity())},
                             {"results", targetsJson(point.outcomes, point.changes)}};
    if (!point.failure.empty())
        entry["error"] = point.failure;
    return entry;
}

ExitStatus runSweep(const Invocation& call)
{
    const auto input = experimentOf(call);
    if (!input)
        return input.error();
    if (const Result<> fits = balance::checkSweepSize(input->knobs); !fits)
        return call.refuse(fits.error());
    ProgressLine progress(call.console(), "Sweeping");
    const Result<balance::Sweep> swept = sweep(input->experiment, input->knobs, progress.effort());
    progress.wipe();
    if (!swept)
        return call.fallShort(swept.error());
    call.print(Value::Map{{"scenario", input->experiment.scenario.text()},
                          {"paths", listFrom(swept->knobs, &balance::Knob::path)},
                          {"baseline", listFrom(swept->baseline, targetJson)},
                          {"points", listFrom(swept->points, pointJson)}},
               Table(report::sweepSheet(*swept, idsOnly())).toString());
    return ExitStatus::Fine;
}

} // namespace

Command sweepCommand()
{
    return {"sweep",
            "Measure a scenario against one or two values",
            {"sweep saltmarsh --scenario BogIronLine --runs 20 "
             "--vary 'station(Bloomery).speed=1:2:0.25' --metric 'produced(IronBar)'"},
            experimentParameters({{"--vary", "PATH=MIN:MAX[:STEP]", "A value to step through; once or twice",
                                   Parameter::Occurrence::RequiredAndRepeated},
                                  metricParameter()}),
            runSweep};
}

} // namespace craftwright::cli
