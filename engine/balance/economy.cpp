#include "engine/balance/economy.h"

#include "engine/balance/circumstances.h"

#include <cmath>

namespace craftwright::balance {

/// Turns recipes into processes.
class Economy::Builder {
public:
    explicit Builder(Economy& economy) : m_economy(economy), m_catalog(economy.catalog()), m_scope(economy.m_scope) {}

    void build()
    {
        m_economy.m_makers = m_economy.m_takers = decltype(m_makers)(m_catalog.items().size());
        std::optional<Reachability> withScenarios;
        for (const RecipeIndex index : m_catalog.recipes().indices()) {
            const rules::CompiledAction& recipe = m_catalog[index];
            const Practice& usual = m_economy.practiceOf(index);
            if (!usual.workplace || (m_scope == Scope::Reachable && !m_economy.reach().canDo(recipe.index)))
                continue;
            if (m_scope == Scope::Usual || m_scope == Scope::Reachable) {
                addRecipe(recipe, {*usual.workplace, usual.level});
                continue;
            }
            if (!withScenarios)
                withScenarios.emplace(m_catalog, Reachability::Start::AsInScenarios);
            for (const Circumstances each : extremesOf(m_catalog, *withScenarios, recipe, usual))
                addRecipe(recipe, each);
        }
    }

private:
    /// The ways to fill one line.
    using Ways = std::vector<LineFill>;

    /// Of one recipe with a `quality_stat`. Past it, the worst ways to fill its lines are left out.
    static constexpr double mostRatedVariants = 1024;
    /// A round that gives or takes less than this of an item does as good as nothing, and no solver could tell.
    static constexpr double negligible = 1e-30;

    void addRecipe(const rules::CompiledAction& recipe, Circumstances circumstances)
    {
        std::vector<Ways> lines;
        for (std::size_t line = 0; line < recipe.needs.lines.size(); ++line) {
            if (lines.emplace_back(waysToFill(recipe, line, circumstances.level)).empty())
                return;
        }
        Process process{recipe.recipe(), circumstances, durationAt(m_catalog, recipe, circumstances.at)};
        if (!recipe.qualityStat.empty()) {
            addRatedVariants(process, std::move(lines));
            return;
        }
        process.outputs = meanOutputs(m_catalog, recipe, circumstances);
        for (const Ways& ways : lines) {
            if (ways.size() == 1)
                process.uses.push_back(ways.front());
            else
                process.pools.push_back({ways.front().line, poolOf(ways)});
        }
        addRound(std::move(process));
    }

    Ways waysToFill(const rules::CompiledAction& recipe, std::size_t line, SkillLevel level) const
    {
        const auto isOutOfReach = [this](ItemIndex item) { return !m_economy.reach().has(item); };
        const auto isLeftOut = [&](ItemIndex item) { return m_scope == Scope::Reachable && isOutOfReach(item); };
        Ways ways;
        for (std::size_t alternative = 0; const rules::OptionIndex each : recipe.needs.lines[line].options()) {
            const rules::Option& option = recipe.needs.options[each];
            LineFill use{{}, option.amount().value, meanSpent(recipe, option, level).value, line, alternative++};
            if (use.spent > 0) {
                for (const ItemIndex item : option.items) {
                    use.item = item;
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
            if (recipe.qualityStat.empty())
                return {use};
            ways.push_back(use);
        }
        return ways;
    }

    /// Quality is a mean over all lines, so each combination of their items is a process of its own.
    void addRatedVariants(const Process& common, std::vector<Ways> lines)
    {
        const rules::CompiledAction& recipe = m_catalog[*common.recipe];
        std::map<std::pair<std::size_t, ItemIndex>, std::optional<double>> ratings;
        for (Ways& ways : lines) {
            for (const LineFill& use : ways)
                ratings[{use.line, use.item}] = ratingOf(recipe, use);
            std::ranges::stable_sort(ways, std::greater(),
                                     [&](const LineFill& use) { return ratings[{use.line, use.item}].value_or(1); });
        }
        const auto variantCount = [&] {
            double product = 1;
            for (const Ways& ways : lines)
                product *= static_cast<double>(ways.size());
            return product;
        };
        for (; variantCount() > mostRatedVariants; m_economy.m_isAbridged = true)
            std::ranges::max_element(lines, {}, &Ways::size)->pop_back();
        for (auto variant = static_cast<std::size_t>(variantCount()); variant-- > 0;) {
            Process process = common;
            std::vector<rules::Filling> fillings;
            for (std::size_t digits = variant; const Ways& ways : lines) {
                const LineFill& use = process.uses.emplace_back(ways[digits % ways.size()]);
                fillings.push_back({&m_economy.optionOf(*common.recipe, use), use.item, ratings[{use.line, use.item}]});
                digits /= ways.size();
            }
            process.outputs = meanOutputs(m_catalog, recipe, common.circumstances, fillings);
            addRound(std::move(process));
        }
    }

    std::optional<double> ratingOf(const rules::CompiledAction& recipe, const LineFill& use)
    {
        const double* own = m_catalog[use.item].inherited.stats.find(recipe.qualityStat);
        const std::optional<double> plain = own ? std::optional(*own) : std::nullopt;
        if (m_scope != Scope::BestUnits || use.spent == 0)
            return plain;
        const auto [known, isNew] = m_bestRatings.try_emplace(recipe.qualityStat);
        if (isNew)
            known->second = bestRatings(m_catalog, recipe.qualityStat);
        std::optional<double> best = known->second[use.item];
        // Units without the stat take no part in the mean, so one rated unit among them decides it.
        const rules::Option& option = m_economy.optionOf(recipe.recipe(), use);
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
            key.emplace_back(use.item, use.needed, use.spent, use.alternative);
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
            return use.spent > 0 && process.changeOf(goodOf(use.item)) != 0;
        };
        process.extracts = m_catalog[*process.recipe].extracts ||
                           (process.pools.empty() && std::ranges::none_of(process.uses, isUsedUp));
        if (!process.extracts || m_scope != Scope::Reachable) {
            add(std::move(process));
            return;
        }
        for (const Process::Change wanted : process.changes) {
            if (wanted.amount < 0)
                continue;
            Process alone = process;
            std::erase_if(alone.outputs, [&](ItemAmount output) {
                return goodOf(output.item) != wanted.good && process.changeOf(goodOf(output.item)) > 0;
            });
            alone.changes = changesOf(alone);
            add(std::move(alone));
        }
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
    std::map<std::vector<std::tuple<ItemIndex, double, double, std::size_t>>, Good> m_pools;
    std::map<StatName, Table<ItemIndex, std::optional<double>>> m_bestRatings;
};

double Process::changeOf(Good good) const
{
    const auto found = std::ranges::lower_bound(changes, good, {}, &Change::good);
    return found != changes.end() && found->good == good ? found->amount : 0;
}

Economy::Game::Game(Project project, std::span<const StationId> preferred)
    : catalog(std::move(project)), reach(catalog), practices(usualPractices(catalog, reach, preferred))
{
}

Economy::Economy(Project project, std::span<const StationId> preferred)
    : m_game(std::make_shared<const Game>(std::move(project), preferred))
{
    Builder(*this).build();
}

Economy::Economy(const Economy& other, Scope scope) : m_game(other.m_game), m_scope(scope)
{
    Builder(*this).build();
}

bool Economy::isUsual(RecipeIndex recipe, Circumstances circumstances) const
{
    return practiceOf(recipe).workplace == circumstances.at && practiceOf(recipe).level == circumstances.level;
}

double Economy::yieldOf(RecipeIndex recipe, ItemIndex item) const
{
    const Practice& usual = practiceOf(recipe);
    double sum = 0;
    for (const ItemAmount& output :
         meanOutputs(catalog(), catalog()[recipe], {usual.workplace.value_or(Workplace()), usual.level}))
        sum += output.item == item ? output.amount : 0;
    return sum;
}

const rules::Option& Economy::optionOf(RecipeIndex recipe, const LineFill& use) const
{
    const rules::Needs& needs = catalog()[recipe].needs;
    return needs.options[needs.lines[use.line].options()[static_cast<std::ptrdiff_t>(use.alternative)]];
}

std::optional<ItemIndex> Economy::itemOf(Good good) const
{
    const std::uint32_t position = rules::number(good);
    return position < catalog().items().size() ? std::optional(ItemIndex{position}) : std::nullopt;
}

bool Economy::isRaw(ItemIndex item) const
{
    const rules::CompiledAction* gathering = catalog()[item].gathering;
    return gathering ? m_scope != Scope::Reachable || reach().canDo(gathering->index) : catalog()[item].written->raw;
}

} // namespace craftwright::balance
