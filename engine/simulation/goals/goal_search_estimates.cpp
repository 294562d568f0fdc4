// Rough times by which a search ranks its choices. They look one step deep at what the player holds.
#include "engine/simulation/goals/goal_search.h"

namespace craftwright::simulation {
namespace {

/// For each thing that has to be learnt, met or built first: what is open now is preferred.
constexpr Seconds detour{3600};
/// Ranks a way that cannot succeed last, without making its time infinite.
constexpr double leastYield = 1e-12;

} // namespace

bool GoalSearch::isHopeless(const CompiledAction& action)
{
    if (m_mode == SearchMode::Explaining)
        return false;
    if (!action.worksByHand() && m_estimates.sitesFor(action).empty())
        return true;
    if (!knows(action) && m_estimates.booksWith(action.recipe()).empty() &&
        !std::ranges::binary_search(m_player.arrivingRecipes, action.recipe()))
        return true;
    const auto canBeHad = [this](ItemIndex item) {
        return m_estimates.isObtainable(item) || m_sketch.holding(item).total;
    };
    return std::ranges::any_of(action.needs.lines, [&](rules::Line line) {
        return std::ranges::none_of(line.options(), [&](rules::OptionIndex option) {
            return std::ranges::any_of(action.needs.options[option].items, canBeHad);
        });
    });
}

Units GoalSearch::bestGain(Way way, ItemIndex item) const
{
    Units gain = rules::bestYieldOn(*way.action, way.result, item, bestQuality(*way.action));
    const rules::Needs& needs = way.action->needs;
    for (const rules::Line line : needs.lines) {
        const rules::Option& option = needs.options[line.first];
        if (line.size() == 1 && !option.tool && option.isFixed() && option.accepts(item))
            gain -= std::min(gain, option.count - way.keptOf(option));
    }
    return gain;
}

/// With plain ingredients, at the best station that stands.
Factor GoalSearch::bestQuality(const CompiledAction& action) const
{
    if (action.qualityStat.empty())
        return {1};
    std::optional<Factor> best;
    for (const Site& site : m_estimates.sitesFor(action)) {
        const std::optional<OwnerIndex> placement = m_player.placementAt(site);
        if (placement && m_world[*placement].placed) {
            const Factor there = rules::bestQualityOf(m_catalog, action, {site.station, m_world[*placement].tier});
            best = std::max(best.value_or(there), there);
        }
    }
    const Factor quality = best ? *best : rules::bestQualityOf(m_catalog, action, {});
    // Units may have a better stat than their item, so 0 rules nothing out.
    return quality.value > 0 ? quality : Factor{1};
}

Seconds GoalSearch::timeToMake(Way way, ItemIndex item, Units lacking)
{
    const CompiledAction& action = *way.action;
    const double yield = rules::meanYieldOn(action, way.result, item).value *
                         way.oddsOnceTrained(levelFor(action)).value * bestQuality(action).value;
    return timeToPerform(action, std::ceil(m_catalog.amountOf(item, lacking).value / std::max(yield, leastYield)));
}

Seconds GoalSearch::timeToPerform(const CompiledAction& action, double rounds)
{
    const Seconds byHand{rules::durationAt(m_catalog, action, {}).value * rounds};
    Seconds time = action.worksByHand() ? byHand : Seconds{std::numeric_limits<double>::max() / 4};
    for (const Site& site : m_estimates.sitesFor(action))
        time = std::min(time, timeToUse(site, action, rounds));
    for (const rules::Line line : action.needs.lines) {
        Seconds quickest{std::numeric_limits<double>::infinity()};
        for (const rules::OptionIndex option : line.options())
            quickest = std::min(quickest, timeToFill(action.needs.options[option], rounds));
        time.value += quickest.value;
    }
    const auto barriers = std::ranges::count_if(action.conditions, [this](const auto& test) { return !holds(test); });
    return {time.value + detour.value * static_cast<double>(barriers + (knows(action) ? 0 : 1))};
}

Seconds GoalSearch::timeToFill(const rules::Option& option, double rounds)
{
    const double needed = rules::toAmount(option.count, option.grain).value * (option.tool ? 1 : rounds);
    const double lacking = needed - rules::toAmount(usable(option), option.grain).value;
    if (lacking <= 0)
        return {};
    Seconds quickest{std::numeric_limits<double>::infinity()};
    for (const ItemIndex item : option.items) {
        if (const double making = m_estimates.costOf(item).value * lacking; making < quickest.value)
            quickest = std::min(quickest, {making + (needsDetour(item) ? detour.value : 0)});
    }
    return quickest;
}

bool GoalSearch::needsDetour(ItemIndex item) const
{
    const auto isReady = [this](const Site& site) { return m_sketch.tierOf(site) >= site.tier; };
    const auto isOpen = [&](Way way) {
        const CompiledAction& action = *way.action;
        return knows(action) && (action.worksByHand() || std::ranges::any_of(m_estimates.sitesFor(action), isReady));
    };
    const std::vector<Way>& ways = m_estimates.waysTo(item);
    return !ways.empty() && std::ranges::none_of(ways, isOpen);
}

Seconds GoalSearch::timeToUse(const Site& site, const CompiledAction& action, double rounds) const
{
    const rules::CompiledStation& station = m_catalog[site.station];
    const std::optional<std::size_t> standing = m_sketch.tierOf(site);
    const rules::Workplace at{site.station, std::max(site.tier, standing.value_or(0))};
    double time = rules::durationAt(m_catalog, action, at).value * rounds;
    for (std::size_t tier = standing ? *standing + 1 : 0; tier <= site.tier; ++tier) {
        time += detour.value;
        for (const rules::Option& part : station.tiers[tier].raising->needs.options)
            time += part.amount().value * m_estimates.costOf(part.items.front()).value;
    }
    // A place that the scenario has set aside comes before a new one.
    const std::optional<OwnerIndex> placement = m_player.placementAt(site);
    if (!placement)
        return {standing ? time : time + detour.value};
    if (station.written->useRange.value > 0) {
        const Centimetres away = rules::distance(m_world.positionOf(m_player.crafter), m_world.positionOf(*placement));
        time += std::max(0.0, away.value - station.written->useRange.value) / m_player.walkSpeed.value;
    }
    return {time};
}

} // namespace craftwright::simulation
