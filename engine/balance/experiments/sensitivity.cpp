#include "engine/balance/experiments/sensitivity.h"

#include "engine/balance/production.h"
#include "engine/model/fields/value_path.h"
#include "engine/simulation/simulate.h"

namespace craftwright::balance {
namespace {

constexpr std::size_t mostTried = 150;

void addRecipePaths(std::vector<std::string>& paths, const Recipe& recipe)
{
    const std::string path = "recipe(" + recipe.id.text() + ").";
    const auto entry = [&](const char* list, std::size_t position) {
        return path + list + '[' + std::to_string(position) + "].";
    };
    paths.push_back(path + "duration");
    for (std::size_t position = 0; position < recipe.stages.size(); ++position)
        paths.push_back(entry("stages", position) + "duration");
    for (std::size_t position = 0; position < recipe.ingredients.size(); ++position) {
        if (!recipe.ingredients[position].tool && recipe.ingredients[position].anyOf.empty())
            paths.push_back(entry("ingredients", position) + "count");
    }
    for (std::size_t position = 0; position < recipe.outputs.size(); ++position)
        paths.push_back(entry("outputs", position) + (recipe.outputs[position].chance.value < 1 ? "chance" : "count"));
    if (recipe.check)
        paths.push_back(path + "check.dc");
}

Result<std::vector<Knob>> knobsInPlay(const Experiment& experiment, const std::stop_token& stop)
{
    const Scenario& scenario = experiment.written();
    const auto result = simulation::simulate(
        experiment.project, experiment.scenario,
        {.runs = std::min(experiment.runs.value_or(scenario.runs), Count{20}), .seed = experiment.seed, .stop = stop});
    if (!result)
        return Failure{result.error().message};
    std::vector<std::string> paths;
    for (const auto& [name, value] : experiment.project.head.settings.parameters)
        paths.push_back("parameter(" + name + ")");
    for (const Placement& placement : scenario.placements) {
        paths.push_back("station(" + placement.station.text() + ").speed");
        if (!placement.automation.empty())
            paths.push_back("scenario(" + scenario.id.text() + ").placements(" + placement.id.text() + ").copies");
    }
    for (std::size_t line = 0; line < scenario.script.size(); ++line) {
        if (scenario.script[line].every)
            paths.push_back("scenario(" + scenario.id.text() + ").script[" + std::to_string(line) + "].every");
    }
    std::vector<MetricSummary> metrics = result->metrics;
    std::ranges::stable_sort(metrics, std::greater(), &MetricSummary::mean);
    for (const MetricSummary& summary : metrics) {
        const std::string& id = summary.metric.arguments.front();
        if (summary.metric.kind == MetricKind::Gathered)
            paths.push_back("item(" + id + ").gather.seconds");
        if (summary.metric.kind == MetricKind::Rounds)
            addRecipePaths(paths, *experiment.project.find<Recipe>(id));
    }
    std::vector<Knob> knobs;
    NameMap<bool> isListed;
    for (const std::string& path : paths) {
        Result<Knob> knob = isListed.insert(path, true) ? experiment.knobAt(path) : Failure();
        if (knob && knob->current != 0)
            knobs.push_back(std::move(*knob));
    }
    return knobs;
}

Sensitivity::Influence influenceOf(const Experiment& experiment, const Knob& knob,
                                   const simulation::SimulationResult& baseline, const std::stop_token& stop)
{
    const double tenth = knob.current == 0 ? (knob.bounds.max - knob.bounds.min) / 10 : std::abs(knob.current) / 10;
    const double change = knob.isWhole ? std::max(1.0, std::round(tenth)) : tenth;
    const auto probe = [&](double value) {
        value = tidied(std::min(value, knob.allowed.max));
        const auto played = knob.allowed.contains(value)
                                ? experiment.play({&knob, 1}, {&value, 1}, experiment.firstSeed(), {stop})
                                : Failure();
        return played && played->targets.front().value ? std::pair(value, *played) : std::pair(knob.current, baseline);
    };
    const auto [low, lowResult] = probe(knob.current - change);
    const auto [high, highResult] = probe(knob.current + change);
    Sensitivity::Influence influence{
        knob, {low, *lowResult.targets.front().value}, {high, *highResult.targets.front().value}};
    const double scale = high > low ? tenth / (high - low) : 1;
    influence.effect = tidied((influence.higher.result - influence.lower.result) * scale);
    influence.comparison = compareTargets(lowResult, highResult).front().scaled(scale);
    return influence;
}

} // namespace

Result<Sensitivity> sensitivity(Experiment experiment, std::vector<Knob> knobs, const Effort& effort)
{
    experiment.targets.resize(1);
    const auto baseline = experiment.play({}, {}, experiment.firstSeed(), {effort.stop});
    if (!baseline)
        return baseline.error();
    Sensitivity found{experiment.targets.front()};
    if (!baseline->targets.front().value)
        return Failure{found.target.metric.text() + " has no value to compare with: it happens in too few runs"};
    found.baseline = *baseline->targets.front().value;
    if (knobs.empty()) {
        Result<std::vector<Knob>> inPlay = knobsInPlay(experiment, effort.stop);
        if (!inPlay)
            return inPlay.error();
        knobs = std::move(*inPlay);
        found.untried = knobs.size() - std::min(knobs.size(), mostTried);
        knobs.resize(knobs.size() - found.untried);
    }

    for (const Knob& knob : knobs) {
        found.influences.push_back(influenceOf(experiment, knob, *baseline, effort.stop));
        if (effort.isStopped())
            return Failure{"it was cancelled"};
        effort.report(static_cast<double>(found.influences.size()) / static_cast<double>(knobs.size()));
    }
    std::ranges::stable_sort(found.influences, std::greater(), [](const auto& each) { return std::abs(each.effect); });
    return found;
}

} // namespace craftwright::balance
