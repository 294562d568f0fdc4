#include "engine/balance/experiments/sweep.h"

namespace craftwright::balance {
namespace {

/// The values of the first knob, and of the second; one that is missing has a single one.
std::array<std::vector<double>, 2> gridOf(std::span<const Knob> knobs)
{
    return {knobs.front().values(12), knobs.size() > 1 ? knobs.back().values(5) : std::vector<double>(1)};
}

} // namespace

Result<> checkSweepSize(std::span<const Knob> knobs)
{
    if (knobs.empty() || knobs.size() > 2)
        return Failure{"a sweep varies one or two values"};
    if (const auto [firsts, seconds] = gridOf(knobs); firsts.size() * seconds.size() > mostSweepPoints)
        return Failure{"that is more than " + std::to_string(mostSweepPoints) + " combinations; take larger steps"};
    return requireDistinct(knobs);
}

Result<Sweep> sweep(const Experiment& experiment, std::vector<Knob> knobs, const Effort& effort)
{
    if (const Result<> fits = checkSweepSize(knobs); !fits)
        return fits.error();
    const auto [firsts, seconds] = gridOf(knobs);
    Sweep result{std::move(knobs), experiment.targets};
    const auto baseline = experiment.play({}, {}, experiment.firstSeed(), {effort.stop});
    if (baseline)
        result.baseline = baseline->targets;
    const auto total = static_cast<double>(firsts.size() * seconds.size());
    for (const double second : seconds) {
        for (const double first : firsts) {
            const auto done = static_cast<double>(result.points.size());
            Sweep::Point& point = result.points.emplace_back(Sweep::Point{{first, second}});
            point.values.resize(result.knobs.size());
            const auto played = experiment.play(result.knobs, point.values, experiment.firstSeed(),
                                                effort.part(done / total, (done + 1) / total));
            if (effort.isStopped())
                return Failure{"it was cancelled"};
            if (played)
                point.outcomes = played->targets;
            else
                point.failure = played.error().message;
            if (played && baseline)
                point.changes = compareTargets(*baseline, *played);
        }
    }
    if (std::ranges::none_of(result.points, &std::string::empty, &Sweep::Point::failure))
        return Failure{result.points.front().failure};
    return result;
}

} // namespace craftwright::balance
