#include "engine/balance/circumstances.h"

namespace craftwright::balance {
namespace {

std::optional<Workplace> usualWorkplace(const Catalog& catalog, const Reachability& reach,
                                        const rules::CompiledAction& action, std::span<const StationId> preferred)
{
    if (action.worksByHand() && !testsStation(action))
        return Workplace();
    const auto rank = [&](Workplace at) {
        const auto preference = std::ranges::find(preferred, StationId(catalog[*at.station].written->id));
        const bool yieldsNothing = !action.qualityStat.empty() && qualityAt(catalog, at).value <= 0;
        return std::tuple(!reach.works(at) && preference == preferred.end(), yieldsNothing, at.tier,
                          preference - preferred.begin(), -speedAt(catalog, at).value);
    };
    const std::vector<Workplace> all = workplacesOf(catalog, action);
    return all.empty() ? std::nullopt : std::optional(std::ranges::min(all, {}, rank));
}

SkillLevel highestWithin(const Reachability& reach, const rules::CompiledAction& action, LevelRange levels)
{
    const SkillLevel reached = action.checkSkill ? reach.highestLevel(*action.checkSkill) : SkillLevel();
    return std::max(levels.lowest, std::min(reached, levels.highest.value_or(reached)));
}

SkillLevel usualLevel(const Catalog& catalog, const Reachability& reach, const rules::CompiledAction& action)
{
    if (!action.checkSkill)
        return {};
    const LevelRange levels = levelsFor(catalog, action).value_or(LevelRange());
    const SkillLevel needed = action.check->lowestToSucceed();
    return needed <= highestWithin(reach, action, levels) ? std::max(needed, levels.lowest) : levels.lowest;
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

using Ratings = Table<ItemIndex, std::optional<double>>;

/// The most that the action's outputs can get from the ratings of its ingredients; nothing if it hands none down.
std::optional<double> mostHandedDown(const Catalog& catalog, const rules::CompiledAction& action, const StatName& stat,
                                     const Ratings& ratings, double own)
{
    std::optional<double> passed;
    double bestIngredient = 1;
    for (const rules::Line line : action.needs.lines) {
        std::optional<double> ofLine;
        for (const rules::OptionIndex index : line.options()) {
            const rules::Option& option = action.needs.options[index];
            for (const ItemIndex item : option.tool ? rules::ItemSet() : option.items) {
                bestIngredient = std::max(bestIngredient, ratings[item].value_or(1));
                if (std::ranges::count(option.passedStats, stat) > 0)
                    ofLine = std::max(ofLine, ratings[item]);
            }
        }
        passed = ofLine ? std::optional(passed.value_or(0) + *ofLine) : passed;
    }
    if (action.qualityEffect == QualityEffect::Counts || action.qualityStat != stat)
        return passed ? std::optional(own + *passed + mostAdded(action.needs, stat)) : passed;
    double station = 0;
    for (const Workplace at : workplacesOf(catalog, action))
        station = std::max(station, qualityAt(catalog, at).value);
    return (bestIngredient * station) + passed.value_or(0) + mostAdded(action.needs, stat);
}

/// A chain may improve itself without end, so only so many steps are followed.
void handDown(const Catalog& catalog, const StatName& stat, const Ratings& own, Ratings& crafted)
{
    constexpr int mostSteps = 16;
    const auto handsDown = [&](const rules::CompiledAction* action) {
        return action->qualityEffect != QualityEffect::Counts ||
               std::ranges::any_of(action->needs.options,
                                   [](const rules::Option& option) { return !option.passedStats.empty(); });
    };
    for (int step = 0; step < mostSteps; ++step) {
        for (const rules::CompiledAction* action : catalog.actions() | std::views::filter(handsDown)) {
            for (const rules::CheckResult result : rules::checkResults) {
                for (const rules::CompiledOutput& output : outputsOn(*action, result))
                    crafted[output.item] =
                        std::max(crafted[output.item],
                                 mostHandedDown(catalog, *action, stat, crafted, own[output.item].value_or(0)));
            }
        }
    }
}

} // namespace

Table<ActionIndex, Practice> usualPractices(const Catalog& catalog, const Reachability& reach,
                                            std::span<const StationId> preferred)
{
    Table<ActionIndex, Practice> practices;
    std::map<std::pair<rules::TagQuery, bool>, std::optional<Workplace>> workplaces;
    for (const rules::CompiledAction* each : catalog.actions()) {
        const rules::CompiledAction& action = *each;
        const std::pair key(action.stationTags, action.qualityStat.empty());
        const bool isLikeOthers = !testsStation(action);
        const auto known = isLikeOthers ? workplaces.find(key) : workplaces.end();
        const std::optional<Workplace> at =
            known != workplaces.end() ? known->second : usualWorkplace(catalog, reach, action, preferred);
        if (isLikeOthers)
            workplaces[key] = at;
        const SkillLevel level = usualLevel(catalog, reach, action);
        practices.add({at, durationAt(catalog, action, at.value_or(Workplace())), level, dependsOnLuck(action, level)});
    }
    return practices;
}

std::vector<Circumstances> extremesOf(const Catalog& catalog, const Reachability& reach,
                                      const rules::CompiledAction& action, const Practice& usual)
{
    const std::optional<LevelRange> levels = levelsFor(catalog, action);
    if (!levels)
        return {};
    Workplace best = *usual.workplace;
    for (const Workplace at : action.qualityStat.empty() ? std::vector<Workplace>() : workplacesOf(catalog, action)) {
        if (reach.works(at) && qualityAt(catalog, at) > qualityAt(catalog, best))
            best = at;
    }
    std::vector<Circumstances> extremes{{*usual.workplace, usual.level}};
    // Where the fuel differs, no station is best in every way.
    std::vector places{best};
    if (energyFor(catalog, best, {1}).value > 0) {
        std::ranges::copy_if(workplacesOf(catalog, action), std::back_inserter(places),
                             [&](Workplace at) { return reach.works(at); });
    }
    for (std::size_t choice = 0; choice < 2 * places.size(); ++choice) {
        const SkillLevel level = choice % 2 == 0 ? levels->lowest : highestWithin(reach, action, *levels);
        best = places[choice / 2];
        const auto isAlike = [&](Circumstances known) {
            return known.at == best && oddsOf(action, rules::CheckResult::Success, known.level) ==
                                           oddsOf(action, rules::CheckResult::Success, level);
        };
        if (std::ranges::none_of(extremes, isAlike))
            extremes.push_back({best, action.check
                                          ? std::min(level, std::max(levels->lowest, action.check->lowestToBeSure()))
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
    handDown(catalog, stat, own, crafted);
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
