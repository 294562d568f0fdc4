// Rough times by which a search ranks its choices. They look one step deep at what the player holds.
#include "engine/simulation/goals/goal_search.h"

namespace craftwright::simulation {
namespace {

/// For each thing that has to be learnt, met or built first: what is open now is preferred.
constexpr Seconds detour{3600};

} // namespace

bool GoalSearch::isHopeless(RecipeIndex index)
{
    if (m_mode == SearchMode::Explaining)
        return false;
    const rules::CompiledRecipe& recipe = m_catalog[index];
    if (!recipe.stationTags.empty() && m_estimates.sitesFor(index).empty())
        return true;
    if (!knows(index) && m_estimates.booksWith(index).empty() &&
        !std::ranges::binary_search(m_player.arrivingRecipes, index))
        return true;
    const auto canBeHad = [this](ItemIndex item) {
        return m_estimates.isObtainable(item) || m_sketch.holding(item).total;
    };
    return std::ranges::any_of(recipe.needs.lines, [&](rules::Line line) {
        return std::ranges::none_of(line.options(), [&](rules::OptionIndex option) {
            return std::ranges::any_of(recipe.needs.options[option].items, canBeHad);
        });
    });
}

Units GoalSearch::bestGain(Way way, ItemIndex item) const
{
    const double quality = qualityOf(way.recipe);
    Units gain;
    for (const rules::CompiledOutput& output : way.outputs(m_catalog)) {
        if (output.item == item && output.chance.value > 0)
            gain = rules::cappedSum(gain, atQuality(output.most, quality));
    }
    const rules::Needs& needs = m_catalog[way.recipe].needs;
    for (const rules::Line line : needs.lines) {
        const rules::Option& option = needs.options[line.first];
        if (line.size() == 1 && !option.tool && option.isFixed() && option.accepts(item))
            gain -= std::min(gain, option.count - (way.byFailure ? option.keepOnFailure : option.keepOnSuccess));
    }
    return gain;
}

/// With plain ingredients, at the best station that stands.
double GoalSearch::qualityOf(RecipeIndex index) const
{
    const rules::CompiledRecipe& recipe = m_catalog[index];
    if (recipe.written->qualityStat.empty())
        return 1;
    std::optional<double> rating;
    for (const rules::Option& option : recipe.needs.options) {
        for (const ItemIndex item : option.tool ? rules::ItemSet() : option.items) {
            if (const double* stat = m_catalog[item].inherited.stats.find(recipe.written->qualityStat))
                rating = std::max(rating.value_or(*stat), *stat);
        }
    }
    std::optional<double> station;
    for (const Site site : m_estimates.sitesFor(index)) {
        if (m_world[site.placement].placed)
            station = std::max(station.value_or(0), m_world.tierOf(site.placement).quality.value);
    }
    // Units may have a better stat than their item, so an item's 0 rules nothing out.
    return (rating > 0 ? rating.value_or(1) : 1) * station.value_or(1);
}

Units GoalSearch::atQuality(Units count, double quality)
{
    if (quality == 1)
        return count;
    return {rules::nearestWhole(std::ceil(static_cast<double>(count.value) * quality), Units::countless().value)};
}

Seconds GoalSearch::timeToGather(ItemIndex item, Units lacking)
{
    const rules::CompiledItem& compiled = m_catalog[item];
    const Gather gather = compiled.written->gather.value_or(Gather());
    Seconds time{std::ceil(m_catalog.amountOf(item, lacking).value / gather.count.value) * gather.seconds.value};
    if (!gather.tool.empty())
        time.value += timeToFill({.items = compiled.gatherTools, .count = {1}, .tool = true}, 1).value;
    return time;
}

Seconds GoalSearch::timeToCraft(RecipeIndex index, double rounds)
{
    const rules::CompiledRecipe& recipe = m_catalog[index];
    const Seconds work{recipe.stageEnds.back().value * rounds};
    Seconds time = recipe.stationTags.empty() ? work : Seconds{std::numeric_limits<double>::max() / 4};
    for (const Site site : m_estimates.sitesFor(index))
        time = std::min(time, timeToUse(site, work));
    for (const rules::Line line : recipe.needs.lines) {
        Seconds quickest{std::numeric_limits<double>::infinity()};
        for (const rules::OptionIndex option : line.options())
            quickest = std::min(quickest, timeToFill(recipe.needs.options[option], rounds));
        time.value += quickest.value;
    }
    const auto barriers = std::ranges::count_if(recipe.conditions, [this](const auto& test) { return !holds(test); });
    return {time.value + detour.value * static_cast<double>(barriers + (knows(index) ? 0 : 1))};
}

Seconds GoalSearch::timeToFill(const rules::Option& option, double rounds)
{
    const double needed = rules::toAmount(option.count, option.grain).value * (option.tool ? 1 : rounds);
    const double lacking = needed - rules::toAmount(usable(option), option.grain).value;
    if (lacking <= 0)
        return {};
    Seconds cheapest{std::numeric_limits<double>::infinity()};
    for (const ItemIndex item : option.items)
        cheapest = std::min(cheapest, m_estimates.costOf(item));
    return {cheapest.value * lacking};
}

Seconds GoalSearch::timeToUse(Site site, Seconds work) const
{
    const rules::OwnerSetup& setup = m_world.setup()[site.placement];
    const rules::CompiledStation& station = m_catalog[setup.station];
    const std::optional<std::size_t> standing = m_sketch.tierOf(site.placement);
    double time = work.value / station.tiers[std::max(site.tier, standing.value_or(0))].speed.value;
    for (std::size_t tier = standing ? *standing + 1 : 0; tier <= site.tier; ++tier) {
        time += detour.value;
        for (const auto [item, count] : station.tiers[tier].cost)
            time += m_catalog.amountOf(item, count).value * m_estimates.costOf(item).value;
    }
    // A place that the scenario has set aside comes before a new one.
    if (setup.isBuildSite && !m_world[site.placement].placed)
        return {standing ? time : time + detour.value};
    if (station.written->useRange.value > 0) {
        const Centimetres away =
            rules::distance(m_world.positionOf(m_player.crafter), m_world.positionOf(site.placement));
        time += std::max(0.0, away.value - station.written->useRange.value) / m_player.walkSpeed.value;
    }
    return {time};
}

} // namespace craftwright::simulation
