#include "app/cli/experiment_input.h"

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

/// Reads `METRIC`, with `.STAT` after it or not, and for a target `<=MAX`, `>=MIN` or `=MIN:MAX`.
Result<Target> parseTarget(std::string_view text, bool isBounded)
{
    const Failure misspelt{
        inQuotes(text) +
        (isBounded ? " is not a target; write one like first(Axe).p90<=600, produced(Axe)>=20 or busy(forge)=0.6:0.8"
                   : " is not a metric; write one like produced(Axe) or first(Axe).p90")};
    const std::size_t close = text.find(')');
    if (close == std::string_view::npos)
        return misspelt;
    const Result<Metric> metric = parseMetric(text.substr(0, close + 1));
    if (!metric)
        return metric.error();
    const std::size_t sign = std::min(text.find_first_of("<>=", close), text.size());
    const std::string_view statistic = trimmed(text.substr(close + 1, sign - close - 1));
    Value content = Value::Map{{"metric", metric->toString()}};
    if (!statistic.empty()) {
        const Type& choices = *Target::table().find("stat")->type;
        if (!statistic.starts_with('.') || !choices.findChoice(statistic.substr(1)))
            return Failure{inQuotes(text) + ": the statistic after the dot must be " + choices.describe()};
        content["stat"] = statistic.substr(1);
    }
    auto target = fromValue<Target>(content);
    const std::string_view bounds = text.substr(sign);
    if (bounds.starts_with("<=") || bounds.starts_with(">=")) {
        (bounds.starts_with('<') ? target.max : target.min) = parseNumber(trimmed(bounds.substr(2)));
    } else if (const auto ends = split(bounds, ':'); bounds.starts_with('=') && ends.size() == 2) {
        target.min = parseNumber(trimmed(ends[0].substr(1)));
        target.max = parseNumber(trimmed(ends[1]));
        if (!target.min || !target.max)
            return misspelt;
    }
    if (isBounded ? !target.min && !target.max : !bounds.empty())
        return misspelt;
    return target;
}

} // namespace

Result<ExperimentInput, ExitStatus> experimentOf(const Invocation& call)
{
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const auto scenario = chooseScenario(call, opened->project);
    if (!scenario)
        return scenario.error();
    ExperimentInput input{{opened->project, (*scenario)->id}};
    balance::Experiment& experiment = input.experiment;
    if (const auto runs = call.whole("--runs"))
        experiment.runs = Count{*runs};
    if (const auto seed = call.whole("--seed"))
        experiment.seed = Seed{*seed};
    for (const std::string_view option : {"--metric", "--target"}) {
        for (const std::string& text : call.texts(option)) {
            const Result<Target> target = parseTarget(text, option == "--target");
            if (!target)
                return call.refuse(target.error());
            experiment.targets.push_back(*target);
        }
    }
    if (experiment.targets.empty())
        experiment.targets = (*scenario)->targets;
    if (experiment.targets.empty())
        return call.refuse({fmt::format("the scenario {} has no targets, so say what to measure; see --help",
                                        inQuotes((*scenario)->id.text()))});
    if (const Result<Project> valid = experiment.projectWith({}, {}); !valid)
        return call.refuse(valid.error());
    for (const std::string& text : call.texts("--vary")) {
        Result<balance::Knob> knob = experiment.parseKnob(text);
        if (!knob)
            return call.refuse({"--vary " + knob.error().message});
        input.knobs.push_back(std::move(*knob));
    }
    if (const Result<> distinct = balance::requireDistinct(input.knobs); !distinct)
        return call.refuse(distinct.error());
    return input;
}

std::vector<Parameter> experimentParameters(std::vector<Parameter> own)
{
    own.insert(own.begin(), projectParameter());
    own.insert(own.end(), {scenarioParameter(), runsParameter(), seedParameter(), setParameter()});
    return own;
}

Parameter metricParameter()
{
    return {"--metric", "METRIC",
            "What to measure, as in 'produced(Axe)' or 'first(Axe).p90', in place of the scenario's targets",
            Parameter::Occurrence::Repeated};
}

} // namespace craftwright::cli
