#include "engine/simulation/statistics.h"

#include <numeric>

namespace craftwright::simulation {
namespace {

using Groups = std::span<const Distribution::Group>;

std::int64_t runsIn(Groups groups)
{
    return std::accumulate(groups.begin(), groups.end(), std::int64_t{0},
                           [](std::int64_t sum, const Distribution::Group& group) { return sum + group.count; });
}

double middleOf(const Distribution::Group& group)
{
    return std::midpoint(group.least, group.most);
}

double meanOf(Groups groups)
{
    double sum = 0;
    for (const Distribution::Group& group : groups)
        sum += middleOf(group) * static_cast<double>(group.count);
    return groups.size() == 1 ? middleOf(groups.front()) : sum / static_cast<double>(runsIn(groups));
}

/// Nearest-rank among `ranked` values, of which the groups hold the lowest. Nothing if it falls beyond those.
std::optional<double> percentile(Groups groups, std::int64_t ranked, std::int64_t percent)
{
    std::int64_t rank = std::max<std::int64_t>(1, ((ranked * percent) + 99) / 100);
    for (const Distribution::Group& group : groups) {
        if (rank <= group.count)
            return rank * 2 > group.count ? group.most : group.least;
        rank -= group.count;
    }
    return std::nullopt;
}

} // namespace

/// From a table for few degrees of freedom, then by Fisher's expansion.
double studentT(std::size_t freedom)
{
    static constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622, 2.2281};
    if (freedom <= few.size())
        return few.at(freedom - 1);
    const double inverse = 1 / static_cast<double>(freedom);
    return normal975 + inverse * (2.372272 + inverse * (2.822499 + inverse * 2.555850));
}

MetricSummary summarise(Metric metric, Distribution values, Count runs)
{
    const Absence absence = absenceOf(metric.kind);
    if (absence == Absence::Zero)
        values.add(0, runs.value - runsIn(values.groups()));
    const Groups groups = values.groups();
    const std::int64_t counted = runsIn(groups);

    MetricSummary summary{std::move(metric)};
    if (absence == Absence::Never) {
        summary.never = static_cast<double>(runs.value - counted) / static_cast<double>(runs.value);
        for (const Distribution::Group& group : groups)
            summary.times.emplace_back(Seconds{middleOf(group)}, Count{group.count});
    }
    if (groups.empty())
        return summary;

    const double mean = meanOf(groups);
    const auto count = static_cast<double>(counted);
    double squares = 0;
    for (const Distribution::Group& group : groups)
        squares += (middleOf(group) - mean) * (middleOf(group) - mean) * static_cast<double>(group.count);
    const double sd = squares > 0 ? std::sqrt(squares / (count - 1)) : 0;
    const double margin = sd > 0 ? studentT(static_cast<std::size_t>(counted - 1)) * sd / std::sqrt(count) : 0;
    const std::int64_t ranked = absence == Absence::Never ? runs.value : counted;
    summary.mean = mean;
    summary.sd = sd;
    summary.ci95 = {mean - margin, mean + margin};
    summary.min = groups.front().least;
    summary.p10 = percentile(groups, ranked, 10);
    summary.p50 = percentile(groups, ranked, 50);
    summary.p90 = percentile(groups, ranked, 90);
    summary.max = percentile(groups, ranked, 100);
    return summary;
}

Band bandOf(const std::vector<double>& values, Count runs)
{
    Distribution all;
    for (const double value : values)
        all.add(value);
    all.add(0, runs.value - std::ssize(values));
    const Groups groups = all.groups();
    const auto at = [&](std::int64_t percent) { return percentile(groups, runs.value, percent).value_or(0); };
    return {meanOf(groups), at(10), at(50), at(90)};
}

} // namespace craftwright::simulation
