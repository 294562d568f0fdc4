// Plays one scenario with some numbers changed, and nothing else. Plays with one seed share their random streams, which
// takes much of the luck out of their difference; simulation::compare tells how much is left.
#pragma once

#include "engine/balance/effort.h"
#include "engine/model/editing/edit.h"
#include "engine/simulation/comparison.h"

namespace craftwright::balance {

/// A number that may be varied.
struct Knob {
    std::string path;
    /// As the scenario sees it.
    double current = 0;
    Interval bounds;
    /// Unset, a round one is chosen.
    std::optional<double> step;
    /// What its field allows.
    Bounds allowed;
    /// A count: a step that is chosen for it is whole.
    bool isWhole = false;

    /// From the lower bound up. A step that is chosen gives about `wanted` of them.
    std::vector<double> values(std::size_t wanted) const;
};

/// The most values of one knob.
inline constexpr std::size_t mostKnobValues = 10'000;

struct Experiment {
    /// It must have no validation errors.
    Project project;
    ScenarioId scenario;
    /// What is measured, in place of the scenario's targets. One that is only watched has no bounds.
    std::vector<Target> targets;
    // Unset, these are the scenario's.
    std::optional<Count> runs;
    std::optional<Seed> seed;

    const Scenario& written() const { return *project.find<Scenario>(scenario.text()); }
    Seed firstSeed() const { return seed.value_or(written().seed); }

    /// Its bounds are from half its value to twice that, as far as its field allows.
    Result<Knob> knobAt(std::string_view path) const;
    /// Gives a knob bounds and a step, if they suit it.
    static Result<Knob> bounded(Knob knob, Interval bounds, std::optional<double> step);
    /// Reads `PATH`, `PATH=MIN:MAX` or `PATH=MIN:MAX:STEP`.
    Result<Knob> parseKnob(std::string_view text) const;

    /// Where the scenario overrides a knob's value, the edit is to that override.
    std::vector<Edit> editsFor(std::span<const Knob> knobs, std::span<const double> values) const;
    /// With those values, and the targets in the scenario. Fails if that makes it invalid.
    Result<Project> projectWith(std::span<const Knob> knobs, std::span<const double> values) const;
    /// Fails too if a run has to stop. The result has only the metrics that the targets name.
    Result<simulation::SimulationResult> play(std::span<const Knob> knobs, std::span<const double> values, Seed luck,
                                              const Effort& effort) const;
};

/// One for each of the targets of two plays of one experiment.
std::vector<simulation::Comparison> compareTargets(const simulation::SimulationResult& before,
                                                   const simulation::SimulationResult& after);

/// Fails if two of them name one value.
Result<> requireDistinct(std::span<const Knob> knobs);

} // namespace craftwright::balance
