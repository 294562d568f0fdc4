#include "app/report/progression_blocks.h"

#include "engine/balance/phrases.h"

namespace craftwright::report {
namespace {

using balance::Progression;

/// Gates that need nothing are there from the start, and say nothing of the step that first uses them.
bool isMilestone(const Progression::Node& node)
{
    return node.kind == Progression::Kind::Item || !node.needs.empty();
}

Sheet stepSheet(const charts::ProgressionView& view)
{
    struct Step {
        std::vector<std::string> items;
        std::vector<std::string> gates;
        std::optional<Seconds> start;
    };
    std::map<std::size_t, Step> steps;
    for (const Progression::Node& node : view.progression.nodes()) {
        if (!isMilestone(node))
            continue;
        Step& step = steps[node.step];
        (node.kind == Progression::Kind::Item ? step.items : step.gates).push_back(node.name);
        if (const std::optional<Seconds> time = view.timeOf(node))
            step.start = std::min(*time, step.start.value_or(*time));
    }
    Sheet sheet{"Step by step", {{"Step", figures}, {"First made at", figures}, "Opens", "New items"}};
    for (auto& [number, step] : steps)
        sheet.rows.push_back({{amountCell(static_cast<double>(number)), timeCell(step.start.value_or(Seconds())),
                               balance::listText(std::move(step.gates)), balance::listText(std::move(step.items))}});
    return sheet;
}

} // namespace

Sheet progressionSheet(const charts::ProgressionView& view)
{
    Sheet sheet{"Progression", {{"Step", figures}, "Name", "Kind", {"First made at", figures}, "Needs"}};
    for (const Progression::NodeIndex index : view.progression.leadingTo(view.goal)) {
        if (const Progression::Node& node = view.progression[index]; isMilestone(node))
            sheet.rows.push_back({{amountCell(static_cast<double>(node.step)), node.name, std::string(keyOf(node.kind)),
                                   timeCell(view.timeOf(node).value_or(Seconds())), view.needsText(node)},
                                  node.ref()});
    }
    return sheet;
}

std::vector<Block> progressionBlocks(const Review& review)
{
    constexpr std::size_t mostSteps = 40;
    const charts::ProgressionView view{
        review.progression, review.names, review.pictureFolder, {}, review.mainForecast()};
    if (review.progression.nodes().empty())
        return {};
    std::string lead = "Each item stands one step after the last thing that it needs: an ingredient, a tool, or what "
                       "its station, book or skill takes.";
    if (view.forecast)
        lead += " Times are medians of " +
                review.names.displayName(RecordKind::Scenario, view.forecast->scenario.text()) + '.';
    return {
        Sentence{lead},
        Diagram{"What unlocks what", std::make_shared<const charts::Graph>(techTree(view, groupingThatSuits(view)))},
        stepSheet(view).first(mostSteps)};
}

} // namespace craftwright::report
