#include "engine/simulation/currency_flow.h"

#include <set>

namespace craftwright::simulation {
namespace {

std::vector<Amount> runningSum(const SimulationResult& result, const ItemId& item, std::span<const MetricKind> kinds)
{
    std::vector<Amount> sums(result.sampleTimes.size());
    for (const MetricKind kind : kinds) {
        const auto series = std::ranges::find(result.series, Metric{kind, {item.text()}}, &Series::metric);
        double sum = 0;
        for (std::size_t point = 1; series != result.series.end() && point < sums.size(); ++point) {
            sum += series->points[point].mean * (result.sampleTimes[point].value - result.sampleTimes[point - 1].value);
            sums[point].value += sum;
        }
    }
    return sums;
}

} // namespace

std::vector<CurrencyFlow> currencyFlowsOf(const SimulationResult& result, const Project& project)
{
    using enum MetricKind;
    constexpr std::array sources{Produced, Gathered, Given, PickedUp, Bought, Earned};
    constexpr std::array sinks{Consumed, Taken, Dropped, Broken, Spoiled, Sold, Spent};
    std::set<ItemId> currencies;
    for (const Vendor& vendor : project.all<Vendor>()) {
        if (!vendor.draft && !result.sampleTimes.empty())
            currencies.insert(vendor.currency);
    }
    std::vector<CurrencyFlow> flows;
    for (const ItemId& currency : currencies) {
        CurrencyFlow flow{currency, runningSum(result, currency, sources), runningSum(result, currency, sinks)};
        if (flow.cameIn.back().value > 0 || flow.wentOut.back().value > 0)
            flows.push_back(std::move(flow));
    }
    return flows;
}

CurrencyTrend trendOf(const CurrencyFlow& flow)
{
    const std::size_t middle = (flow.cameIn.size() - 1) / 2;
    const double in = flow.cameIn.back().value - flow.cameIn[middle].value;
    const double out = flow.wentOut.back().value - flow.wentOut[middle].value;
    const Trend trend = in + out <= 0    ? Trend::AtRest
                        : out < 0.9 * in ? Trend::PilesUp
                        : in < 0.9 * out ? Trend::Drains
                                         : Trend::Level;
    return {trend, {in}, {out}};
}

} // namespace craftwright::simulation
