#include "app/cli/experiment_input.h"
#include "app/cli/json_parts.h"
#include "app/cli/progress_line.h"
#include "app/cli/table.h"
#include "app/report/experiment_sheets.h"

namespace craftwright::cli {
namespace {

Value influenceJson(const balance::Sensitivity::Influence& influence)
{
    const auto probe = [](balance::Sensitivity::Probe side) {
        return Value::Map{{"value", side.value}, {"result", side.result}};
    };
    return withComparison(Value::Map{{"path", influence.knob.path},
                                     {"value", influence.knob.current},
                                     {"effect", influence.effect},
                                     {"lower", probe(influence.lower)},
                                     {"higher", probe(influence.higher)}},
                          influence.comparison);
}

ExitStatus runSensitivity(const Invocation& call)
{
    if (call.texts("--metric").size() > 1)
        return call.refuse({"sensitivity measures one metric at a time"});
    const auto input = experimentOf(call);
    if (!input)
        return input.error();
    ProgressLine progress(call.console(), "Probing");
    const Result<balance::Sensitivity> found = sensitivity(input->experiment, input->knobs, progress.effort());
    progress.wipe();
    if (!found)
        return call.fallShort(found.error());
    call.print(Value::Map{{"scenario", input->experiment.scenario.text()},
                          {"metric", found->target.metric.text()},
                          {"stat", statisticKey(found->target.stat)},
                          {"baseline", found->baseline},
                          {"influences", listFrom(found->influences, influenceJson)},
                          {"untried", static_cast<std::int64_t>(found->untried)}},
               report::sensitivitySummary(*found, idsOnly()) + '\n' +
                   sheetText(report::sensitivitySheet(*found, idsOnly())));
    return ExitStatus::Fine;
}

} // namespace

Command sensitivityCommand()
{
    return {"sensitivity",
            "Rank the values that move a metric most",
            {"sensitivity saltmarsh --scenario BogIronLine --runs 10 --metric 'produced(IronBar)'"},
            experimentParameters({metricParameter(),
                                  {"--vary", "PATH", "A value to try, in place of all that take part; repeatable",
                                   Parameter::Occurrence::Repeated}}),
            runSensitivity};
}

} // namespace craftwright::cli
