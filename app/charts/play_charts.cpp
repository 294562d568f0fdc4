#include "app/charts/play_charts.h"

#include "app/charts/bar_chart.h"
#include "app/charts/wording.h"

#include <cmath>

namespace craftwright::charts {
namespace {

using simulation::Pursuit;

constexpr double secondsInDay = 24 * 3600;
constexpr std::array pursuitNames{"Harvesting", "Crafting", "Walking", "Waiting", "Away"};

} // namespace

std::string pursuitText(const simulation::TimeUse& use)
{
    const std::string verb = pursuitNames.at(static_cast<std::size_t>(use.pursuit));
    const bool isDirect = use.pursuit == Pursuit::Harvesting || use.pursuit == Pursuit::Crafting;
    return use.name.empty() ? verb : verb + (isDirect ? " " : " for ") + use.name;
}

std::string paceLabel(const simulation::Pace& pace)
{
    const Seconds every = pace.sessions.every;
    return (pace.style == PlayStyle::Simple ? "First-timer, " : "Efficient, ") +
           formatDuration(pace.sessions.play.value) +
           (every.value == secondsInDay ? " a day" : " in " + formatDuration(every.value));
}

std::unique_ptr<Chart> timeUseChart(const simulation::SimulationResult& result, const ChartColours& colours)
{
    constexpr std::size_t mostLegs = 24;
    constexpr std::size_t mostNamed = 4;
    constexpr std::array<std::size_t, 4> hues{2, 0, 1, 3};
    const std::span legs = std::span(result.legs).first(std::min(result.legs.size(), mostLegs));
    Bars bars{.title = "Where the time goes on the way to each milestone",
              .table = {{"Who", "Milestone", "Harvesting (s)", "Crafting (s)", "Walking (s)", "Waiting (s)"}}};
    for (std::size_t pursuit = 0; pursuit < hues.size(); ++pursuit)
        bars.parts.push_back(
            {pursuitNames.at(pursuit), seriesColour(hues.at(pursuit)), std::vector<double>(legs.size())});
    Seconds longest;
    for (std::size_t row = 0; row < legs.size(); ++row) {
        const simulation::Leg& leg = legs[row];
        std::vector<std::string> largest;
        Seconds played;
        for (const simulation::TimeUse& use : leg.uses) {
            if (use.pursuit == Pursuit::Away)
                continue;
            bars.parts[static_cast<std::size_t>(use.pursuit)].amounts[row] += use.time.value;
            played.value += use.time.value;
            if (largest.size() < mostNamed)
                largest.push_back(pursuitText(use) + ' ' + formatDuration(std::round(use.time.value)));
        }
        longest = std::max(longest, played);
        const std::string label = leg.name + (legs.front().who == legs.back().who ? "" : " (" + leg.who.text() + ')');
        bars.rows.append(QString::fromStdString(label));
        bars.hovers.append(hoverText(label + ": " + formatDuration(std::round(played.value)), join(largest, ", ")));
        bars.table.push_back({QString::fromStdString(leg.who.text()), QString::fromStdString(leg.name)});
        for (const Bars::Part& part : bars.parts)
            bars.table.back().emplace_back(part.amounts[row]);
    }
    std::erase_if(bars.parts, [](const Bars::Part& part) {
        return std::ranges::count(part.amounts, 0.0) == std::ssize(part.amounts);
    });
    const TimeUnit unit = timeUnitFor(longest);
    for (Bars::Part& part : bars.parts) {
        for (double& amount : part.amounts)
            amount /= unit.seconds;
    }
    bars.axisTitle =
        QString::fromStdString("Mean time played since the milestone before (" + std::string(unit.plural) + ')');
    return bars.parts.empty() ? nullptr : barChart(std::move(bars), colours);
}

std::unique_ptr<Chart> pacingChart(std::span<const simulation::Pace> paces, Calendar calendar,
                                   const ChartColours& colours)
{
    const bool isInDays = calendar == Calendar::Days;
    Bars bars{.title = isInDays ? "Pacing in days" : "Pacing in hours played",
              .axisTitle = isInDays ? "Days since the first session began, median" : "Hours played, median",
              .table = {{"Pace", "Milestone", "Played (s)", "Elapsed (s)"}}};
    for (std::size_t row = 0; row < paces.size(); ++row) {
        const std::string label = paceLabel(paces[row]) + (paces[row].reachesAll ? "" : ", unfinished");
        std::vector<std::string> times;
        for (double before = 0; const simulation::Pace::Milestone& milestone : paces[row].milestones) {
            if (bars.parts.size() == times.size())
                bars.parts.push_back({QString::fromStdString(milestone.name), seriesColour(times.size()),
                                      std::vector<double>(paces.size())});
            const double until = isInDays ? milestone.elapsed.value / secondsInDay : milestone.played.value / 3600;
            bars.parts[times.size()].amounts[row] = until - std::exchange(before, until);
            times.push_back(milestone.name + (isInDays ? " on day " + formatNumber(std::floor(until) + 1)
                                                       : ' ' + formatDuration(milestone.played.value)));
            bars.table.push_back({QString::fromStdString(label), QString::fromStdString(milestone.name),
                                  milestone.played.value, milestone.elapsed.value});
        }
        bars.rows.append(QString::fromStdString(label));
        bars.hovers.append(hoverText(label, join(times, ", ")));
    }
    return bars.parts.empty() ? nullptr : barChart(std::move(bars), colours);
}

} // namespace craftwright::charts
