#include "engine/balance/experiments/tuning.h"

#include "engine/balance/experiments/lattice_search.h"
#include "engine/rules/catalog/symbols.h"
#include "engine/rules/world/dice.h"

#include <map>

namespace craftwright::balance {
namespace {

constexpr std::size_t mostPointsPerSearch = 400;
constexpr std::size_t mostFreshSeeds = 6;

Misses missesOf(std::span<const TargetOutcome> outcomes)
{
    // A time that never comes is later than any.
    constexpr double farOff = 1e6;
    Misses misses;
    for (const auto& [target, value, met] : outcomes) {
        const double bound = value && target.min && *value < *target.min ? *target.min : target.max.value_or(0);
        misses.push_back(met     ? 0
                         : value ? std::clamp((*value - bound) / (bound == 0 ? 1 : std::abs(bound)), -farOff, farOff)
                                 : farOff);
    }
    return misses;
}

bool areMet(std::span<const TargetOutcome> outcomes)
{
    return !outcomes.empty() && std::ranges::all_of(outcomes, &TargetOutcome::met);
}

class Tuner {
public:
    Tuner(const Experiment& experiment, const std::vector<Knob>& knobs, const Effort& effort)
        : m_experiment(experiment), m_knobs(knobs), m_effort(effort), m_seeds{experiment.firstSeed()}
    {
        for (const Knob& knob : knobs) {
            std::vector<double>& values = m_values.emplace_back(knob.values(200));
            values.push_back(knob.current);
            rules::sortUnique(values);
            const double size = knob.current != 0 ? std::abs(knob.current) : values.back() - values.front();
            LatticeAxis& axis = m_axes.emplace_back();
            for (const double value : values) {
                axis.origin = value == knob.current ? axis.distances.size() : axis.origin;
                axis.distances.push_back(value == knob.current ? 0 : std::abs(value - knob.current) / size);
            }
        }
    }

    Tuning run(std::vector<TargetOutcome> before)
    {
        Tuning tuning{.knobs = m_knobs, .before = std::move(before)};
        rules::Dice dice(rules::StreamKey(static_cast<std::uint64_t>(m_seeds.front().value)));
        while (m_seeds.size() <= mostFreshSeeds && !m_effort.isStopped()) {
            const LatticePoint found =
                searchLattice(m_axes, [this](const auto& point) { return missesAt(point); }, mostPointsPerSearch);
            const bool isMet = std::ranges::all_of(m_seeds, [&](Seed seed) { return areMet(play(found, seed)); });
            // What met the targets on fewer seeds says more than the nearest miss on all.
            if (!isMet && tuning.status == Tuning::Status::Unconfirmed)
                break;
            tuning.values = valuesAt(found);
            tuning.edits = m_experiment.editsFor(m_knobs, tuning.values);
            tuning.after = play(found, m_seeds.front());
            if (!isMet)
                break;
            tuning.freshSeed = m_seeds.emplace_back(Seed{dice.between(1'000, 999'999'999)});
            tuning.confirmation = play(found, tuning.freshSeed);
            tuning.status = Tuning::Status::Unconfirmed;
            if (areMet(tuning.confirmation)) {
                tuning.status = tuning.edits.empty() ? Tuning::Status::AlreadyMet : Tuning::Status::Tuned;
                break;
            }
        }
        tuning.trials = {std::ssize(m_played) + 1};
        if (!tuning.edits.empty())
            addChanges(tuning);
        return tuning;
    }

private:
    /// It plays again, since the search keeps no single runs.
    void addChanges(Tuning& tuning) const
    {
        const Seed seed = tuning.confirmation.empty() ? m_seeds.front() : tuning.freshSeed;
        const auto before = m_experiment.play({}, {}, seed, {m_effort.stop});
        const auto after = m_experiment.play(m_knobs, tuning.values, seed, {m_effort.stop});
        tuning.trials.value += 2;
        if (before && after)
            tuning.changes = compareTargets(*before, *after);
    }

    std::vector<double> valuesAt(const LatticePoint& point) const
    {
        std::vector<double> values;
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            values.push_back(m_values[axis][point[axis]]);
        return values;
    }

    /// Empty if it cannot be played.
    const std::vector<TargetOutcome>& play(const LatticePoint& point, Seed seed)
    {
        const auto [known, isNew] = m_played.try_emplace({point, seed});
        if (isNew && !m_effort.isStopped()) {
            if (auto result = m_experiment.play(m_knobs, valuesAt(point), seed, {m_effort.stop}))
                known->second = std::move(result->targets);
            // How long a search takes is not known ahead; this nears 1 ever more slowly.
            const auto played = static_cast<double>(m_played.size());
            m_effort.report(played / (played + 15 * static_cast<double>(m_knobs.size())));
        }
        return known->second;
    }

    /// Those of the newest seed that has any.
    Misses missesAt(const LatticePoint& point)
    {
        for (const Seed seed : m_seeds | std::views::reverse) {
            const std::vector<TargetOutcome>& outcomes = play(point, seed);
            if (!areMet(outcomes))
                return outcomes.empty() ? Misses(m_experiment.targets.size(), 1e9) : missesOf(outcomes);
        }
        return Misses(m_experiment.targets.size());
    }

    const Experiment& m_experiment;
    const std::vector<Knob>& m_knobs;
    const Effort& m_effort;
    std::vector<Seed> m_seeds;
    std::vector<std::vector<double>> m_values;
    std::vector<LatticeAxis> m_axes;
    std::map<std::pair<LatticePoint, Seed>, std::vector<TargetOutcome>> m_played;
};

} // namespace

std::string_view Tuning::key() const
{
    return std::array{"already_met", "tuned", "unconfirmed", "not_found"}.at(static_cast<std::size_t>(status));
}

std::string Tuning::verdict() const
{
    switch (status) {
    case Status::AlreadyMet:
        return "The targets are met already, also on a fresh seed. Nothing needs to change.";
    case Status::Tuned:
        return "This is the smallest change found that meets the targets, and it does so on a fresh seed too.";
    case Status::Unconfirmed:
        return "This meets the targets on the seeds of the search, but not on a fresh one. Use more runs, or wider "
               "targets.";
    case Status::NotFound:
        break;
    }
    return "No values were found within the bounds that meet the targets. These come nearest.";
}

Result<Tuning> tune(const Experiment& experiment, std::vector<Knob> knobs, const Effort& effort)
{
    if (experiment.targets.empty())
        return Failure{"there is no target to tune for; add one to the scenario"};
    if (knobs.empty())
        return Failure{"name at least one value that may change"};
    if (const Result<> distinct = requireDistinct(knobs); !distinct)
        return distinct.error();
    auto before = experiment.play({}, {}, experiment.firstSeed(), {effort.stop});
    if (!before)
        return before.error();
    Tuning tuning = Tuner(experiment, knobs, effort).run(std::move(before->targets));
    if (effort.isStopped())
        return Failure{"it was cancelled"};
    return tuning;
}

} // namespace craftwright::balance
