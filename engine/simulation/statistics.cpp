#include "engine/simulation/statistics.h"

#include <numeric>

namespace craftwright::simulation {
namespace {

/// Student's t at 97.5%: from a table for few degrees of freedom, then by Fisher's expansion.
double studentT(std::size_t freedom)
{
    static constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622, 2.2281};
    if (freedom <= few.size())
        return few.at(freedom - 1);
    const double inverse = 1 / static_cast<double>(freedom);
    return 1.959964 + inverse * (2.372272 + inverse * (2.822499 + inverse * 2.555850));
}

double meanOf(const std::vector<double>& sorted)
{
    if (sorted.front() == sorted.back())
        return sorted.front();
    return std::accumulate(sorted.begin(), sorted.end(), 0.0) / static_cast<double>(sorted.size());
}

/// Nearest-rank among `ranked` values, of which `sorted` are the lowest. Nothing if it falls beyond those.
std::optional<double> percentile(const std::vector<double>& sorted, std::size_t ranked, std::size_t percent)
{
    const std::size_t rank = std::max<std::size_t>(1, (ranked * percent + 99) / 100);
    return rank <= sorted.size() ? std::optional(sorted[rank - 1]) : std::nullopt;
}

} // namespace

MetricSummary summarise(Metric metric, std::vector<double> values, Count runs)
{
    const Absence absence = absenceOf(metric.kind);
    const auto allRuns = static_cast<std::size_t>(runs.value);
    if (absence == Absence::Zero)
        values.resize(allRuns);
    std::ranges::sort(values);

    MetricSummary summary{std::move(metric)};
    if (absence == Absence::Never) {
        summary.never = static_cast<double>(allRuns - values.size()) / static_cast<double>(allRuns);
        for (const double time : values)
            summary.times.push_back({time});
    }
    if (values.empty())
        return summary;

    const double mean = meanOf(values);
    const auto count = static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const double sd = squares > 0 ? std::sqrt(squares / (count - 1)) : 0;
    const double margin = sd > 0 ? studentT(values.size() - 1) * sd / std::sqrt(count) : 0;
    const std::size_t ranked = absence == Absence::Never ? allRuns : values.size();
    summary.mean = mean;
    summary.sd = sd;
    summary.ci95 = {mean - margin, mean + margin};
    summary.min = values.front();
    summary.p10 = percentile(values, ranked, 10);
    summary.p50 = percentile(values, ranked, 50);
    summary.p90 = percentile(values, ranked, 90);
    summary.max = percentile(values, ranked, 100);
    return summary;
}

Band bandOf(std::vector<double> values, Count runs)
{
    values.resize(static_cast<std::size_t>(runs.value));
    std::ranges::sort(values);
    const auto at = [&](std::size_t percent) { return percentile(values, values.size(), percent).value_or(0); };
    return {meanOf(values), at(10), at(50), at(90)};
}

} // namespace craftwright::simulation
