#include "app/report/play_blocks.h"

#include "app/charts/play_charts.h"
#include "app/charts/wording.h"

#include <cmath>

namespace craftwright::report {
namespace {

std::string momentText(const std::optional<double>& seconds)
{
    return seconds ? formatDuration(*seconds) : "never";
}

} // namespace

std::vector<Block> forecastBlocks(const std::shared_ptr<const simulation::SimulationResult>& result)
{
    const std::vector<simulation::Leg>& legs = result->legs;
    if (legs.empty())
        return {};
    const simulation::Leg& last =
        *(std::ranges::find_if(legs, [&](const simulation::Leg& leg) { return leg.who != legs.front().who; }) - 1);
    const MetricSummary& goal = *result->find({MetricKind::Goal, {last.who.text(), last.subject}});
    const MetricSummary& played = *result->find({MetricKind::Played, goal.metric.arguments});
    const auto moodOf = [](const std::optional<double>& time) { return time ? Mood::Plain : Mood::Bad; };
    Cards cards{{"Time to " + last.name, momentText(goal.p50),
                 result->isLuckFree ? "no luck has a part in it" : "for half of all players", moodOf(goal.p50)}};
    if (goal.p10 != goal.p90) {
        cards.push_back({"Lucky player", momentText(goal.p10), "one in ten is quicker", moodOf(goal.p10)});
        cards.push_back({"Unlucky player", momentText(goal.p90), "one in ten is slower", moodOf(goal.p90)});
    }
    if (played.p50 != goal.p50)
        cards.push_back({"Of which played", momentText(played.p50), "the rest is between sessions"});
    std::vector<Block> blocks{std::move(cards)};
    for (const simulation::UnreachedGoal& missed : result->unreachedGoals | std::views::take(4)) {
        blocks.emplace_back(Sentence{nameOfGoal(*result, missed.item.text()) + " is not reached in " +
                                         charts::metricValueText(missed.share, MetricUnit::Share) +
                                         " of runs: " + missed.cause,
                                     Mood::Caution});
    }
    blocks.emplace_back(
        [result](const charts::ChartColours& colours) { return charts::timeUseChart(*result, colours); });
    return blocks;
}

Sheet walkthroughSheet(const simulation::SimulationResult& result)
{
    const std::vector<simulation::WalkthroughStep>& steps = result.walkthrough;
    const bool isSolo = std::ranges::all_of(steps, [&](const auto& step) { return step.who == steps.front().who; });
    Sheet sheet{"Walkthrough of the first run", {{"From", figures}, "Who", "Step"}};
    for (const simulation::WalkthroughStep& step : steps)
        sheet.rows.push_back({{{formatDuration(step.time.value), step.time.value},
                               isSolo ? "" : step.who.text(),
                               {step.text, {}, step.isGoal ? Mood::Good : Mood::Plain}}});
    return sheet.compact();
}

std::vector<Block> pacingBlocks(const std::vector<simulation::Pace>& paces)
{
    Sheet sheet{"Pacing",
                {"Player",
                 {"Time played", figures},
                 {"Done on day", figures},
                 {"Longest with nothing new", figures},
                 "Which ends with"}};
    for (const simulation::Pace& pace : paces) {
        const Sheet::Cell never("never", {}, Mood::Bad);
        const double day = pace.reachesAll ? std::floor(pace.milestones.back().elapsed.value / (24 * 3600)) + 1 : 0;
        sheet.rows.push_back(
            {{charts::paceLabel(pace), pace.reachesAll ? timeCell(pace.milestones.back().played) : never,
              pace.reachesAll ? amountCell(day) : never, timeCell(pace.longestLull), pace.afterLull}});
    }
    std::vector<Block> blocks;
    for (const charts::Calendar calendar : {charts::Calendar::HoursPlayed, charts::Calendar::Days})
        blocks.emplace_back([paces, calendar](const charts::ChartColours& colours) {
            return charts::pacingChart(paces, calendar, colours);
        });
    blocks.emplace_back(std::move(sheet));
    return blocks;
}

} // namespace craftwright::report
