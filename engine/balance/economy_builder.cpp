#include "engine/balance/circumstances.h"
#include "engine/balance/economy.h"

#include <cmath>

namespace craftwright::balance {

/// Turns actions into processes.
class Economy::Builder {
public:
    explicit Builder(Economy& economy) : m_economy(economy), m_catalog(economy.catalog()), m_scope(economy.m_scope) {}

    void build()
    {
        m_economy.m_makers = m_economy.m_takers = decltype(m_makers)(m_catalog.items().size());
        std::optional<Reachability> other;
        if (m_scope == Scope::Reachable && m_economy.reach().trustsTheGame())
            other.emplace(m_catalog, Reachability::Start::OwnMeans, m_economy.m_game->known);
        for (const rules::CompiledAction* action : m_catalog.actions()) {
            const Practice& usual = m_economy.practiceOf(action->index);
            if (!usual.workplace || action->raises || (action->kind == ActionKind::Gather && !action->choosesTools))
                continue;
            if (m_scope == Scope::Usual || m_scope == Scope::Reachable) {
                if (m_scope == Scope::Usual ||
                    (m_economy.reach().canDo(action->index) && (!other || isCountedOn(*action, *other))))
                    addAction(*action, {*usual.workplace, usual.level});
                continue;
            }
            if (!other)
                other.emplace(m_catalog, Reachability::Start::AsInScenarios);
            for (const Circumstances each : extremesOf(m_catalog, *other, *action, usual))
                addAction(*action, each);
        }
    }

private:
    /// The ways to fill one line.
    using Ways = std::vector<LineFill>;

    /// Of one action whose quality or tools depend on its lines. Past it, the worst ways to fill its lines are left
    /// out.
    static constexpr double mostVariants = 1024;
    /// A round that gives or takes less than this of an item does as good as nothing, and no solver could tell.
    static constexpr double negligible = 1e-30;

    static bool isCountedOn(const rules::CompiledAction& action, const Reachability& ownMeans)
    {
        const auto isLacking = [&](const rules::CompiledOutput& output) { return !ownMeans.has(output.item); };
        return ownMeans.canDo(action.index) || std::ranges::any_of(action.outputs, isLacking) ||
               std::ranges::any_of(action.failureOutputs, isLacking);
    }

    void addAction(const rules::CompiledAction& action, Circumstances circumstances)
    {
        Process common{action.index, circumstances};
        std::vector<Ways> varied;
        for (std::size_t line = 0; line < action.needs.lines.size(); ++line) {
            Ways ways = waysToFill(action, line, circumstances.level);
            if (ways.empty())
                return;
            if (action.qualityScalesCounts() || choosesTool(action, line))
                varied.push_back(std::move(ways));
            else
                addLine(common, ways);
        }
        addVariants(action, common, std::move(varied));
    }

    static bool choosesTool(const rules::CompiledAction& action, std::size_t line)
    {
        return action.choosesTools &&
               std::ranges::any_of(action.needs.lines[line].options(), [&](rules::OptionIndex option) {
                   return action.needs.options[option].choosesTool();
               });
    }

    void addLine(Process& process, const Ways& ways)
    {
        if (ways.size() == 1)
            process.uses.push_back(ways.front());
        else
            process.pools.push_back({ways.front().line, poolOf(ways), ways.front().role == LineFill::Role::Fuel});
    }

    bool isLeftOut(ItemIndex item) const { return m_scope == Scope::Reachable && !m_economy.reach().has(item); }

    /// False if it needs some and there is none.
    bool addFuel(const rules::CompiledAction& action, Process& process)
    {
        const Workplace at = process.circumstances.at;
        const Energy energy = energyFor(m_catalog, at, process.duration);
        if (!at.station || energy.value <= 0)
            return true;
        Ways ways;
        for (const ItemIndex fuel : m_catalog[*at.station].fuels) {
            if (!isLeftOut(fuel))
                ways.push_back({fuel, 1, energy.value / rules::toEnergy(m_catalog[fuel].fuel).value,
                                action.needs.lines.size(), 0, LineFill::Role::Fuel});
        }
        if (!ways.empty())
            addLine(process, ways);
        return !ways.empty();
    }

    Ways waysToFill(const rules::CompiledAction& action, std::size_t line, SkillLevel level) const
    {
        const auto isOutOfReach = [this](ItemIndex item) { return !m_economy.reach().has(item); };
        Ways ways;
        for (std::size_t alternative = 0; const rules::OptionIndex each : action.needs.lines[line].options()) {
            const rules::Option& option = action.needs.options[each];
            LineFill use{{}, option.amount().value, meanSpent(action, option, level).value, line, alternative++};
            use.role = option.tool ? LineFill::Role::Tool : LineFill::Role::Ingredient;
            if (use.spent > 0 || (option.tool && choosesTool(action, line))) {
                for (const ItemIndex item : option.items) {
                    use.item = item;
                    if (option.tool)
                        use.spent = wornShare(m_catalog, option, item).value;
                    if (!isLeftOut(item))
                        ways.push_back(use);
                }
                continue;
            }
            // What is not spent costs nothing, so one item will do: the cheapest that players can get.
            const auto rank = [&](ItemIndex item) { return std::pair(isOutOfReach(item), m_economy.valueOf(item)); };
            if (option.items.empty())
                continue;
            use.item = std::ranges::min(option.items, {}, rank);
            if (isLeftOut(use.item))
                continue;
            if (!action.qualityScalesCounts() && !choosesTool(action, line))
                return {use};
            ways.push_back(use);
        }
        return ways;
    }

    /// Quality is a mean over all lines, and a tool sets the time and so the fuel: each combination of their items is a
    /// process of its own.
    void addVariants(const rules::CompiledAction& action, const Process& common, std::vector<Ways> lines)
    {
        std::map<std::pair<std::size_t, ItemIndex>, std::optional<double>> ratings;
        for (Ways& ways : lines) {
            for (const LineFill& use : ways)
                ratings[{use.line, use.item}] = ratingOf(action, use);
            std::ranges::stable_sort(ways, std::greater(),
                                     [&](const LineFill& use) { return ratings[{use.line, use.item}].value_or(1); });
        }
        const auto variantCount = [&] {
            double product = 1;
            for (const Ways& ways : lines)
                product *= static_cast<double>(ways.size());
            return product;
        };
        for (; variantCount() > mostVariants; m_economy.m_isAbridged = true)
            std::ranges::max_element(lines, {}, &Ways::size)->pop_back();
        for (auto variant = static_cast<std::size_t>(variantCount()); variant-- > 0;) {
            Process process = common;
            std::vector<rules::Filling> fillings;
            for (std::size_t digits = variant; const Ways& ways : lines) {
                const LineFill& use = process.uses.emplace_back(ways[digits % ways.size()]);
                fillings.push_back({&m_economy.optionOf(action.index, use), use.item, ratings[{use.line, use.item}]});
                digits /= ways.size();
            }
            process.outputs = meanOutputs(m_catalog, action, common.circumstances, fillings);
            if (action.kind != ActionKind::Spoil)
                process.duration = durationAt(m_catalog, action, common.circumstances.at, fillings);
            for (const LineFill& use : process.uses) {
                if (const auto& into = m_catalog[use.item].breaksInto;
                    into && use.role == LineFill::Role::Tool && use.spent > 0)
                    process.remains.push_back({*into, use.spent});
            }
            if (addFuel(action, process))
                addRound(std::move(process));
        }
    }

    std::optional<double> ratingOf(const rules::CompiledAction& action, const LineFill& use)
    {
        const double* own = m_catalog[use.item].inherited.stats.find(action.qualityStat);
        const std::optional<double> plain = own ? std::optional(*own) : std::nullopt;
        if (m_scope != Scope::BestUnits || !use.isMaterial() || !action.qualityScalesCounts())
            return plain;
        const auto [known, isNew] = m_bestRatings.try_emplace(action.qualityStat);
        if (isNew)
            known->second = bestRatings(m_catalog, action.qualityStat);
        std::optional<double> best = known->second[use.item];
        // Units without the stat take no part in the mean, so one rated unit among them decides it.
        const rules::Option& option = m_economy.optionOf(action.index, use);
        for (const ItemIndex other : !own && option.count.value > 1 ? option.items : rules::ItemSet())
            best = std::max(best, known->second[other]);
        const bool isBetter = best > plain.value_or(1);
        m_economy.m_hasBetterUnits |= isBetter;
        return isBetter ? best : plain;
    }

    Good poolOf(const Ways& ways)
    {
        decltype(m_pools)::key_type key;
        for (const LineFill& use : ways)
            key.emplace_back(use.item, use.needed, use.spent, use.alternative, use.role);
        const auto [known, isNew] = m_pools.try_emplace(std::move(key), m_economy.m_makers.next());
        if (isNew) {
            m_economy.m_makers.add({});
            m_economy.m_takers.add({});
            for (const LineFill& use : ways)
                add({.uses = {use}, .changes = {{goodOf(use.item), -use.spent}, {known->second, 1}}});
        }
        return known->second;
    }

    static std::vector<Process::Change> changesOf(const Process& process)
    {
        struct Sum {
            double given = 0;
            double taken = 0;
        };
        std::map<Good, Sum> sums;
        for (const LineFill& use : process.uses)
            sums[goodOf(use.item)].taken += use.spent;
        for (const Process::PooledLine& line : process.pools)
            sums[line.pool].taken += 1;
        for (const ItemAmount& output : process.outputs)
            sums[goodOf(output.item)].given += output.amount;
        for (const ItemAmount& left : process.remains)
            sums[goodOf(left.item)].given += left.amount;
        std::vector<Process::Change> changes;
        for (const auto& [good, sum] : sums) {
            // Three chances of a third give back one unit, and not a hair more.
            if (const double change = sum.given - sum.taken; std::abs(change) > std::max(sum.taken * 1e-12, negligible))
                changes.push_back({good, change});
        }
        return changes;
    }

    void addRound(Process process)
    {
        process.changes = changesOf(process);
        const auto isUsedUp = [&](const LineFill& use) {
            return use.isMaterial() && process.changeOf(goodOf(use.item)) != 0;
        };
        process.extracts =
            m_catalog[*process.action].extracts || (std::ranges::all_of(process.pools, &Process::PooledLine::isFuel) &&
                                                    std::ranges::none_of(process.uses, isUsedUp));
        if (process.extracts)
            process.extracted = gainsOf(process);
        if (process.extracted.size() < 2 || m_scope != Scope::Reachable) {
            add(std::move(process));
            return;
        }
        for (const ItemAmount wanted : process.extracted) {
            Process alone = process;
            std::erase_if(alone.outputs, [&](ItemAmount output) {
                return output.item != wanted.item &&
                       std::ranges::count(process.extracted, output.item, &ItemAmount::item) > 0;
            });
            alone.changes = changesOf(alone);
            alone.extracted = {wanted};
            add(std::move(alone));
        }
    }

    /// Of its outputs, less what goes in as a material.
    static std::vector<ItemAmount> gainsOf(Process process)
    {
        process.remains.clear();
        std::erase_if(process.uses, [](const LineFill& use) { return !use.isMaterial(); });
        std::vector<ItemAmount> gains;
        for (const auto [good, amount] : changesOf(process)) {
            if (amount > 0)
                gains.push_back({ItemIndex{rules::number(good)}, amount});
        }
        return gains;
    }

    void add(Process process)
    {
        for (const auto [good, amount] : process.changes)
            (amount > 0 ? m_economy.m_makers : m_economy.m_takers)[good].push_back(m_economy.m_processes.next());
        m_economy.m_processes.add(std::move(process));
    }

    Economy& m_economy;
    const Catalog& m_catalog;
    Scope m_scope;
    /// Lines that can be filled in the same ways share a pool.
    std::map<std::vector<std::tuple<ItemIndex, double, double, std::size_t, LineFill::Role>>, Good> m_pools;
    std::map<StatName, Table<ItemIndex, std::optional<double>>> m_bestRatings;
};

void Economy::addProcesses()
{
    Builder(*this).build();
}

} // namespace craftwright::balance
