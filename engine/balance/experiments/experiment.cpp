#include "engine/balance/experiments/experiment.h"

#include "engine/balance/production.h"
#include "engine/model/fields/value_path.h"
#include "engine/simulation/simulate.h"
#include "engine/validation/validate.h"

namespace craftwright::balance {

std::vector<double> Knob::values(std::size_t wanted) const
{
    const double span = bounds.max - bounds.min;
    // No stride divides a span of 0, or one that has overflowed or all but vanished.
    if (!std::isnormal(span))
        return {bounds.min};
    const double stride = step.value_or(std::max(isWhole ? 1.0 : 0.0, roundStep(span / static_cast<double>(wanted))));
    std::vector<double> all;
    for (std::size_t count = 0; static_cast<double>(count) <= tidied(span / stride); ++count)
        all.push_back(tidied(bounds.min + static_cast<double>(count) * stride, 12));
    if (!step && all.back() < bounds.max)
        all.push_back(bounds.max);
    return all;
}

Result<Knob> Experiment::knobAt(std::string_view path) const
{
    const Result<Project> seen = withOverrides(project, written());
    const Result<ValueAddress> address = seen ? resolvePath(*seen, path) : seen.error();
    if (!address)
        return address.error();
    const auto [type, field] = address->place;
    if (type->shape != Shape::Number && type->shape != Shape::Whole)
        return Failure{std::string(path) + " is not a number, so it cannot be varied"};
    const Value content = *seen->content(address->record);
    const Value* value = valueAt(content, address->field);
    Knob knob{pathOf(*seen, address->record, address->field), (value ? *value : field->defaultValue).number()};
    knob.allowed = field->bounds;
    knob.isWhole =
        type->shape == Shape::Whole || (type->unit == Unit::Items && knob.current == std::floor(knob.current));
    const auto [low, high] = std::minmax({knob.current / 2, knob.current == 0 ? 1 : knob.current * 2});
    knob.bounds = {std::max(knob.isWhole ? std::ceil(low) : low, knob.allowed.min), std::min(high, knob.allowed.max)};
    return knob;
}

Result<Knob> Experiment::bounded(Knob knob, Interval bounds, std::optional<double> step)
{
    if (bounds.min > bounds.max)
        return Failure{knob.path + ": the lower bound is above the upper one"};
    for (const double bound : {bounds.min, bounds.max}) {
        if (!knob.allowed.contains(bound))
            return Failure{knob.path + " cannot be " + formatNumber(bound) + "; it must be " +
                           knob.allowed.describe(bound)};
    }
    if (!std::isfinite(bounds.max - bounds.min))
        return Failure{knob.path + ": the bounds are too far apart"};
    if (step && *step <= 0)
        return Failure{knob.path + ": the step must be above 0"};
    if (step && (bounds.max - bounds.min) / *step > mostKnobValues)
        return Failure{knob.path + ": that is more than " + std::to_string(mostKnobValues) + " steps"};
    knob.isWhole &= bounds.min == std::floor(bounds.min) && bounds.max == std::floor(bounds.max);
    knob.bounds = bounds;
    knob.step = step;
    return knob;
}

Result<Knob> Experiment::parseKnob(std::string_view text) const
{
    const std::size_t equals = text.find('=');
    Result<Knob> knob = knobAt(text.substr(0, equals));
    if (!knob || equals == std::string_view::npos)
        return knob;
    std::vector<std::optional<double>> numbers;
    for (const std::string_view part : split(text.substr(equals + 1), ':'))
        numbers.push_back(parseNumber(trimmed(part)));
    if (numbers.size() < 2 || numbers.size() > 3 || std::ranges::count(numbers, std::optional<double>()) > 0)
        return Failure{inQuotes(text) +
                       " is not PATH=MIN:MAX or PATH=MIN:MAX:STEP, as in recipe(Axe).duration=2:10:0.5"};
    numbers.resize(3);
    return bounded(std::move(*knob), {*numbers[0], *numbers[1]}, numbers[2]);
}

std::vector<Edit> Experiment::editsFor(std::span<const Knob> knobs, std::span<const double> values) const
{
    std::vector<Edit> edits;
    const FieldPath overrides("set");
    const RecordRef self{RecordKind::Scenario, written().id};
    for (std::size_t position = 0; position < knobs.size(); ++position) {
        if (values[position] == knobs[position].current)
            continue;
        const Result<ValueAddress> own = resolvePath(project, knobs[position].path);
        SetField edit = own ? SetField{own->record, own->field} : SetField{self, overrides / knobs[position].path};
        for (const auto& [path, value] : written().overrides) {
            const Result<ValueAddress> other = resolvePath(project, path.text());
            if (own && other && other->record == own->record && own->field.startsWith(other->field))
                edit = {self, overrides / (own->field == other->field ? path.text() : knobs[position].path)};
        }
        edit.value = values[position];
        edits.emplace_back(std::move(edit));
    }
    return edits;
}

Result<Project> Experiment::projectWith(std::span<const Knob> knobs, std::span<const double> values) const
{
    Value::List watched;
    for (Target target : targets) {
        // A scenario's target must have a bound.
        if (!target.min && !target.max)
            target.min = std::numeric_limits<double>::lowest();
        watched.push_back(toValue(target));
    }
    std::vector<Edit> edits = editsFor(knobs, values);
    edits.emplace_back(SetField{{RecordKind::Scenario, written().id}, "targets", Value(std::move(watched))});
    Project changed = project;
    if (const Result<Change> change = applyEdits(changed, edits); !change)
        return change.error();
    for (const Diagnostic& diagnostic : validation::validate(changed)) {
        if (diagnostic.severity == Severity::Error)
            return Failure{diagnostic.message};
    }
    return changed;
}

Result<simulation::SimulationResult> Experiment::play(std::span<const Knob> knobs, std::span<const double> values,
                                                      Seed luck, const Effort& effort) const
{
    const Result<Project> changed = projectWith(knobs, values);
    if (!changed)
        return changed.error();
    auto result = simulation::simulate(*changed, scenario,
                                       {.runs = runs, .seed = luck, .stop = effort.stop, .progress = effort.progress});
    if (!result)
        return Failure{result.error().message};
    for (std::size_t position = 0; position < targets.size(); ++position)
        result->targets[position].target = targets[position];
    std::erase_if(result->metrics, [&](const MetricSummary& summary) {
        return std::ranges::none_of(
            targets, [&](const Target& target) { return *parseMetric(target.metric.text()) == summary.metric; });
    });
    return std::move(*result);
}

std::vector<simulation::Comparison> compareTargets(const simulation::SimulationResult& before,
                                                   const simulation::SimulationResult& after)
{
    std::vector<simulation::Comparison> comparisons;
    comparisons.reserve(after.targets.size());
    for (const TargetOutcome& outcome : after.targets)
        comparisons.push_back(compare(before, after, outcome.target));
    return comparisons;
}

Result<> requireDistinct(std::span<const Knob> knobs)
{
    for (const Knob& knob : knobs) {
        if (std::ranges::count(knobs, knob.path, &Knob::path) > 1)
            return Failure{knob.path + " is varied twice"};
    }
    return Done();
}

} // namespace craftwright::balance
