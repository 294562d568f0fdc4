#include "engine/balance/loops/loop_text.h"

#include "engine/balance/phrases.h"

namespace craftwright::balance {
namespace {

std::string circumstancesText(const Economy& economy, const ActionRate& step)
{
    const rules::CompiledAction& action = economy.catalog()[step.action];
    std::vector<std::string> parts;
    if (step.circumstances.at.station &&
        (action.qualityScalesCounts() || step.circumstances.at != economy.practiceOf(step.action).workplace))
        parts.push_back("at " + workplaceText(economy.catalog(), step.circumstances.at));
    if (action.checkSkill)
        parts.push_back("at " + economy.catalog().skills.name(*action.checkSkill) + " level " +
                        std::to_string(step.circumstances.level.value));
    std::vector<ItemIndex> chosen;
    for (const auto& [use, share] : step.fillings) {
        if (use.isMaterial() &&
            (action.needs.lines[use.line].size() > 1 || !economy.optionOf(step.action, use).isFixed()))
            chosen.push_back(use.item);
    }
    rules::sortUnique(chosen);
    if (!chosen.empty())
        parts.push_back("with " + namesText(economy, chosen));
    return parts.empty() ? "" : " (" + join(parts, ", ") + ')';
}

/// The steps as they follow one another, from one that takes what the lap gains.
std::vector<const ActionRate*> inLapOrder(const Loop& loop)
{
    std::vector<const ActionRate*> left;
    for (const ActionRate& step : loop.lap.steps)
        left.push_back(&step);
    std::vector<const ActionRate*> ordered;
    std::vector<ItemAmount> atHand = loop.gains;
    const auto takesSome = [&](const ActionRate* step) {
        return std::ranges::any_of(step->fillings, [&](const ActionRate::Share& each) {
            return each.use.spent > 0 && std::ranges::count(atHand, each.use.item, &ItemAmount::item) > 0;
        });
    };
    while (!left.empty()) {
        const auto found = std::ranges::find_if(left, takesSome);
        const auto next = found == left.end() ? left.begin() : found;
        atHand = ordered.emplace_back(*next)->outputs;
        left.erase(next);
    }
    return ordered;
}

} // namespace

std::string lapText(const Economy& economy, const Loop& loop)
{
    std::vector<std::string> parts;
    for (const ActionRate* step : inLapOrder(loop))
        parts.push_back(amountText(step->rate) + " × " + economy.nameOf(step->action) +
                        circumstancesText(economy, *step));
    return listText(std::move(parts));
}

std::string gainText(const Economy& economy, const Loop& loop, double laps)
{
    std::vector<std::string> parts;
    if (loop.kind == LoopKind::FreeExperience) {
        for (const auto& [skill, experience] : loop.experience)
            parts.push_back(amountText(experience.value * laps) + " XP in " + economy.catalog().skills.name(skill));
    } else {
        for (const auto [item, amount] : loop.gains)
            parts.push_back(amountText(amount * laps) + ' ' + economy.nameOf(item));
    }
    return listText(std::move(parts));
}

std::string gainPerMinuteText(const Economy& economy, const Loop& loop)
{
    return loop.duration.value > 0 ? gainText(economy, loop, 60 / loop.duration.value) : "";
}

std::string loopText(const Economy& economy, const Loop& loop)
{
    std::string text = "A lap of " + lapText(economy, loop) + " gains " + gainText(economy, loop);
    if (!loop.losses.empty())
        text += " for " + amountsText(economy, loop.losses);
    text += loop.duration.value > 0 ? " in " + formatDuration(loop.duration.value) + ", which is " +
                                          gainPerMinuteText(economy, loop) + " a minute"
                                    : " in no time";
    if (loop.nearDuplicates > 0) {
        text += ". " + countedText(loop.nearDuplicates, "more loop") + (loop.nearDuplicates == 1 ? " goes" : " go") +
                " through " + economy.nameOf(loop.culprit) + ", by way of " + namesText(economy, loop.otherActions);
    }
    return text;
}

} // namespace craftwright::balance
