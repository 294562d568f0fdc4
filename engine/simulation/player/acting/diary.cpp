#include "engine/simulation/player/acting/diary.h"

#include "engine/rules/actions/expectation.h"

namespace craftwright::simulation {
namespace {

std::string ordinal(std::size_t number)
{
    constexpr std::array words{"",      "first", "second",  "third",  "fourth",
                               "fifth", "sixth", "seventh", "eighth", "ninth"};
    return words.at(number);
}

std::string timesText(double rounds)
{
    return rounds == 1 ? "" : rounds == 2 ? " twice" : ' ' + formatNumber(rounds) + " times";
}

} // namespace

void Diary::turn(Page& page, std::optional<Pastime> next)
{
    if (page.pastime == next)
        return;
    const Time spent = m_world->now() - std::exchange(page.since, m_world->now());
    const std::optional<Pastime> ended = std::exchange(page.pastime, next);
    if (!ended || spent == Time())
        return;
    constexpr std::size_t mostLookedBack = 256;
    for (auto& [pastime, time] : m_times | std::views::reverse | std::views::take(mostLookedBack)) {
        if (pastime == *ended) {
            time += spent;
            return;
        }
    }
    m_times.emplace_back(*ended, spent);
}

void Diary::noteRounds(OwnerIndex who, std::size_t chapter, const Strategy& strategy, const Way& way, double rounds,
                       std::size_t standing)
{
    if (!m_keepsSteps || !way.action || m_steps.size() >= mostWalkthroughSteps)
        return;
    const Ways& ways = *strategy.ways;
    const Station* station = way.site ? (*ways.catalog)[ways.sites[*way.site].station].written : nullptr;
    const auto [entry, isNew] = m_stepsByChapter.try_emplace({who, chapter, way.action, station}, m_steps.size());
    // The same again, with nothing in between, is no new step.
    if (isNew && !m_steps.empty() && m_steps.back().who == who && m_steps.back().action == way.action &&
        m_steps.back().station == station)
        entry->second = m_steps.size() - 1;
    else if (isNew)
        m_steps.push_back({who, m_world->now(), way.action, station});
    Step& step = m_steps[entry->second];
    step.returns += int{std::exchange(m_latestSteps[who], entry->second) != entry->second && step.rounds > 0};
    step.rounds += rounds * static_cast<double>(way.bundle.value);
    step.standing = standing;
    // The nearest to the goal, of those that it gains.
    const auto worth = [&](const rules::CompiledOutput& output) {
        const GoodIndex good = goodOf(output.item);
        const bool isGained = way.netOf(good) > 0;
        return std::pair(isGained && std::ranges::count(ways.goals, good, &GoodAmount::good) > 0,
                         isGained && strategy.usedUntil[good] > chapter);
    };
    step.output = static_cast<std::size_t>(std::ranges::max_element(way.action->outputs, {}, worth) -
                                           way.action->outputs.begin());
}

void Diary::noteGoal(OwnerIndex who, const CompiledGoal& goal)
{
    if (m_keepsSteps)
        m_steps.push_back({.who = who, .time = m_world->now(), .text = "Goal reached: " + describe(goal)});
}

std::string Diary::textOf(const Step& step) const
{
    if (!step.action)
        return step.text;
    const Catalog& catalog = m_world->catalog();
    const CompiledAction& action = *step.action;
    const std::string name = action.isCrafted() ? catalog.displayName(action.recipe()) : action.record->displayName();
    const std::string at = step.station ? " at the " + step.station->displayName() : "";
    const auto counted = [&](ItemIndex item, Units each) {
        return formatNumber(catalog.amountOf(item, each).value * step.rounds) + ' ' + catalog.displayName(item);
    };
    const bool isSure = !action.outputs.empty() && !action.check && !action.qualityScalesCounts() &&
                        action.outputs[step.output].chance.value == 1 &&
                        action.outputs[step.output].least == action.outputs[step.output].most &&
                        !action.outputs[step.output].isLoot;
    const std::string yield =
        isSure ? counted(action.outputs[step.output].item, action.outputs[step.output].least) : "";
    const std::string product = action.outputs.empty() || action.outputs[step.output].isLoot
                                    ? name
                                    : catalog.displayName(action.outputs[step.output].item);
    const std::string by = name == product ? "" : " by " + inQuotes(name);
    const ItemCount goods = action.goods.value_or(ItemCount());
    switch (action.kind) {
    case ActionKind::Gather:
        return "Gather " + yield;
    case ActionKind::Harvest:
        return isSure ? "Harvest " + yield + " from " + name : "Harvest " + name + timesText(step.rounds);
    case ActionKind::Buy:
        return "Buy " + counted(goods.item, goods.count) + " from " + name;
    case ActionKind::Sell:
        return "Sell " + counted(goods.item, goods.count) + " to " + name;
    case ActionKind::Build:
        if (step.rounds > 1)
            return "Build " + formatNumber(step.rounds) +
                   (step.rounds < static_cast<double>(step.standing) ? " more " : " × ") + name;
        return (step.standing <= 1   ? "Build the "
                : step.standing < 10 ? "Build a " + ordinal(step.standing) + ' '
                                     : "Build another ") +
               name;
    case ActionKind::Upgrade:
        return "Upgrade " + (step.rounds > 1 ? formatNumber(step.rounds) + " × " : "the ") + name + " to tier " +
               std::to_string(action.raises.value_or(rules::Workplace()).tier);
    case ActionKind::BreakOff:
        return "Break off " + name + " for " + yield + at;
    default:
        if (!action.teaches.empty() && action.outputs.empty())
            return "Research " + name + at;
        if (isSure && step.station && step.station->unattended)
            return "Have the " + step.station->displayName() + " make " + yield + by;
        if (!isSure)
            return (action.check ? "Try " + name : "Craft " + product + by) + timesText(step.rounds) + at;
        return "Craft " + yield + by + at;
    }
}

std::vector<WalkthroughStep> Diary::walkthrough() const
{
    std::vector<WalkthroughStep> steps;
    for (const Step& step : m_steps)
        steps.push_back({m_world->setup()[step.who].id, rules::toSeconds(step.time),
                         textOf(step) + (step.returns >= 3 ? ", bit by bit" : ""), !step.action});
    return steps;
}

} // namespace craftwright::simulation
