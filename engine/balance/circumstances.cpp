#include "engine/balance/circumstances.h"

namespace craftwright::balance {
namespace {

std::optional<Workplace> usualWorkplace(const Catalog& catalog, const Reachability& reach,
                                        const rules::CompiledAction& recipe, std::span<const StationId> preferred)
{
    if (recipe.worksByHand())
        return Workplace();
    const auto rank = [&](Workplace at) {
        const auto preference = std::ranges::find(preferred, StationId(catalog[*at.station].written->id));
        const bool yieldsNothing = !recipe.qualityStat.empty() && qualityAt(catalog, at).value <= 0;
        return std::tuple(!reach.stands(at) && preference == preferred.end(), yieldsNothing, at.tier,
                          preference - preferred.begin(), -speedAt(catalog, at).value);
    };
    const std::vector<Workplace> all = workplacesOf(catalog, recipe);
    return all.empty() ? std::nullopt : std::optional(std::ranges::min(all, {}, rank));
}

SkillLevel highestWithin(const Reachability& reach, const rules::CompiledAction& recipe, LevelRange levels)
{
    const SkillLevel reached = recipe.checkSkill ? reach.highestLevel(*recipe.checkSkill) : SkillLevel();
    return std::max(levels.lowest, std::min(reached, levels.highest.value_or(reached)));
}

SkillLevel usualLevel(const Catalog& catalog, const Reachability& reach, const rules::CompiledAction& recipe)
{
    if (!recipe.checkSkill)
        return {};
    const LevelRange levels = levelsFor(catalog, recipe).value_or(LevelRange());
    const SkillLevel needed = recipe.check->lowestToSucceed();
    return needed <= highestWithin(reach, recipe, levels) ? std::max(needed, levels.lowest) : levels.lowest;
}

/// What the lines of a recipe add to its outputs at most.
double mostAdded(const rules::Needs& needs, const StatName& stat)
{
    double sum = 0;
    for (const rules::Line line : needs.lines) {
        const auto added = [&](rules::OptionIndex option) {
            const double* value = needs.options[option].stats.find(stat);
            return value ? *value : 0;
        };
        sum += std::ranges::max(line.options() | std::views::transform(added));
    }
    return sum;
}

} // namespace

Table<RecipeIndex, Practice> usualPractices(const Catalog& catalog, const Reachability& reach,
                                            std::span<const StationId> preferred)
{
    Table<RecipeIndex, Practice> practices;
    std::map<std::pair<rules::TagQuery, bool>, std::optional<Workplace>> workplaces;
    for (const rules::CompiledAction& recipe : catalog.recipes()) {
        const auto [known, isNew] = workplaces.try_emplace({recipe.stationTags, recipe.qualityStat.empty()});
        if (isNew)
            known->second = usualWorkplace(catalog, reach, recipe, preferred);
        const SkillLevel level = usualLevel(catalog, reach, recipe);
        practices.add({known->second, durationAt(catalog, recipe, known->second.value_or(Workplace())), level,
                       dependsOnLuck(recipe, level)});
    }
    return practices;
}

std::vector<Circumstances> extremesOf(const Catalog& catalog, const Reachability& reach,
                                      const rules::CompiledAction& recipe, const Practice& usual)
{
    const std::optional<LevelRange> levels = levelsFor(catalog, recipe);
    if (!levels)
        return {};
    Workplace best = *usual.workplace;
    for (const Workplace at : recipe.qualityStat.empty() ? std::vector<Workplace>() : workplacesOf(catalog, recipe)) {
        if (reach.stands(at) && qualityAt(catalog, at) > qualityAt(catalog, best))
            best = at;
    }
    std::vector<Circumstances> extremes{{*usual.workplace, usual.level}};
    for (const SkillLevel level : {levels->lowest, highestWithin(reach, recipe, *levels)}) {
        const auto isAlike = [&](Circumstances known) {
            return known.at == best && oddsOf(recipe, rules::CheckResult::Success, known.level) ==
                                           oddsOf(recipe, rules::CheckResult::Success, level);
        };
        if (std::ranges::none_of(extremes, isAlike))
            extremes.push_back({best, recipe.check
                                          ? std::min(level, std::max(levels->lowest, recipe.check->lowestToBeSure()))
                                          : level});
    }
    return extremes;
}

Table<ItemIndex, std::optional<double>> bestRatings(const Catalog& catalog, const StatName& stat)
{
    Table<ItemIndex, std::optional<double>> own;
    for (const rules::CompiledItem& item : catalog.items()) {
        const double* rating = item.inherited.stats.find(stat);
        own.add(rating ? std::optional(*rating) : std::nullopt);
    }
    Table<ItemIndex, std::optional<double>> crafted = own;
    for (const rules::CompiledAction* action : catalog.actions()) {
        const double added = mostAdded(action->needs, stat);
        for (const rules::CheckResult result : rules::checkResults) {
            for (const rules::CompiledOutput& output : outputsOn(*action, result)) {
                const Interval* rolled =
                    output.rollsStats ? catalog[output.item].inherited.randomStats.find(stat) : nullptr;
                if (rolled || added > 0)
                    crafted[output.item] = std::max<std::optional<double>>(
                        crafted[output.item], (rolled ? rolled->max : own[output.item].value_or(0)) + added);
            }
        }
    }
    Table<ItemIndex, std::optional<double>> best = crafted;
    for (const ItemIndex host : catalog.items().indices()) {
        for (const Socket& socket : catalog[host].inherited.sockets) {
            double added = 0;
            for (const ItemIndex part : catalog.items().indices()) {
                if (crafted[part] > added && hasAllTags(catalog[part].inherited.tags, socket.tags))
                    added = *crafted[part];
            }
            if (added > 0)
                best[host] = best[host].value_or(0) + added;
        }
    }
    return best;
}

} // namespace craftwright::balance
