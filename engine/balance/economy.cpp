#include "engine/balance/economy.h"

#include "engine/rules/world/character.h"

namespace craftwright::balance {
namespace {

/// Of one recipe with a `quality_stat`. Past it, the worst ways to fill its lines are left out.
constexpr double mostRatedVariants = 1024;

SkillLevel levelFor(const Catalog& catalog, const rules::CompiledRecipe& recipe)
{
    if (!recipe.checkSkill)
        return {};
    SkillLevel level = rules::Skills(catalog.settings()).level(*recipe.checkSkill);
    for (const Condition& condition : recipe.written->conditions)
        level = std::max(level, levelDemandedBy(condition, recipe.written->check->skill));
    return level;
}

Probability successOf(const Recipe& recipe, SkillLevel level)
{
    if (!recipe.check)
        return {1};
    const auto sides = static_cast<double>(recipe.check->die.value);
    const double leastRoll = static_cast<double>(*recipe.check->difficulty) - static_cast<double>(level.value);
    return {std::clamp((sides - leastRoll + 1) / sides, 0.0, 1.0)};
}

bool dependsOnLuck(const Recipe& recipe, Probability success)
{
    const auto isRolled = [](const Output& output) { return output.chance.value < 1 || output.maxCount; };
    return success.value < 1 || !recipe.qualityStat.empty() || std::ranges::any_of(recipe.outputs, isRolled);
}

void addOutputs(std::vector<ItemAmount>& amounts, const Catalog& catalog, std::span<const Output> outputs, double share)
{
    for (const Output& output : outputs) {
        const double mean = (output.count.value + std::max(output.count, output.maxCount.value_or(Amount())).value) / 2;
        if (const double amount = mean * output.chance.value * share; amount > 0)
            amounts.push_back({catalog.indexOf(output.item), amount});
    }
}

/// Of a round on average. Each outcome's counts are multiplied by its quality.
std::vector<ItemAmount> meanOutputs(const Catalog& catalog, const Recipe& recipe, SkillLevel level,
                                    Factor onSuccess = {1}, Factor onFailure = {1})
{
    const Probability success = successOf(recipe, level);
    std::vector<ItemAmount> outputs;
    addOutputs(outputs, catalog, recipe.outputs, success.value * onSuccess.value);
    if (recipe.check)
        addOutputs(outputs, catalog, recipe.check->failureOutputs, (1 - success.value) * onFailure.value);
    return outputs;
}

/// `kept` is in the option's grain.
double spentOf(const rules::Option& option, double kept)
{
    return option.tool ? 0 : option.written->count.value * (1 - kept / static_cast<double>(option.count.value));
}

} // namespace

SkillLevel levelDemandedBy(const Condition& condition, const SkillName& skill)
{
    if (condition.negated)
        return {};
    if (condition.type == ConditionType::AnyOf && !condition.of.empty()) {
        const auto levelOf = [&](const Condition& part) { return levelDemandedBy(part, skill); };
        return std::ranges::min(condition.of | std::views::transform(levelOf));
    }
    return condition.type == ConditionType::Skill && condition.skill == skill ? condition.level.value_or(SkillLevel())
                                                                              : SkillLevel();
}

Economy::Economy(Project project, std::span<const StationId> preferred)
    : m_catalog(std::move(project)), m_makers(m_catalog.items().size()), m_takers(m_catalog.items().size())
{
    std::map<rules::TagQuery, std::optional<Workplace>> workplaces;
    for (const RecipeIndex index : m_catalog.recipes().indices()) {
        const rules::CompiledRecipe& recipe = m_catalog[index];
        const auto [known, isNew] = workplaces.try_emplace(recipe.stationTags);
        if (isNew)
            known->second = workplaceFor(recipe.stationTags, preferred);
        Practice practice{known->second, recipe.stageEnds.back(), levelFor(m_catalog, recipe)};
        practice.isRandom = dependsOnLuck(*recipe.written, successOf(*recipe.written, practice.level));
        if (practice.workplace && practice.workplace->station)
            practice.duration.value /=
                m_catalog[*practice.workplace->station].tiers[practice.workplace->tier].speed.value;
        m_practices.add(practice);
        if (practice.workplace)
            addRecipe(index);
    }
}

Seconds Economy::durationOf(ProcessIndex process) const
{
    const std::optional<RecipeIndex> recipe = m_processes[process].recipe;
    return recipe ? m_practices[*recipe].duration : Seconds();
}

std::vector<ItemAmount> Economy::outputsOf(RecipeIndex index) const
{
    return meanOutputs(m_catalog, *m_catalog[index].written, m_practices[index].level);
}

double Economy::yieldOf(RecipeIndex recipe, ItemIndex item) const
{
    double sum = 0;
    for (const ItemAmount& output : outputsOf(recipe))
        sum += output.item == item ? output.amount : 0;
    return sum;
}

const rules::Option& Economy::optionOf(RecipeIndex recipe, const LineFill& use) const
{
    const rules::Needs& needs = m_catalog[recipe].needs;
    return needs.options[needs.lines[use.line].options()[static_cast<std::ptrdiff_t>(use.alternative)]];
}

std::optional<ItemIndex> Economy::itemOf(Good good) const
{
    const std::uint32_t position = rules::number(good);
    return position < m_catalog.items().size() ? std::optional(ItemIndex{position}) : std::nullopt;
}

std::string Economy::nameOf(const Workplace& workplace) const
{
    if (!workplace.station)
        return "by hand";
    return m_catalog[*workplace.station].written->displayName() +
           (workplace.tier > 0 ? ", tier " + std::to_string(workplace.tier) : "");
}

std::optional<Workplace> Economy::workplaceFor(const rules::TagQuery& tags, std::span<const StationId> preferred) const
{
    if (tags.empty())
        return Workplace();
    std::optional<Workplace> best;
    std::tuple<std::size_t, std::ptrdiff_t, double> bestRank;
    for (const StationIndex index : m_catalog.stations().indices()) {
        const rules::CompiledStation& station = m_catalog[index];
        const auto tier = std::ranges::find_if(station.tiers, [&](const auto& each) { return each.tags.hasAll(tags); });
        if (tier == station.tiers.end())
            continue;
        const auto upgrades = static_cast<std::size_t>(tier - station.tiers.begin());
        const std::tuple rank{upgrades,
                              std::ranges::find(preferred, StationId(station.written->id)) - preferred.begin(),
                              -tier->speed.value};
        if (!best || rank < bestRank) {
            best = {index, upgrades};
            bestRank = rank;
        }
    }
    return best;
}

void Economy::addRecipe(RecipeIndex index)
{
    const rules::CompiledRecipe& recipe = m_catalog[index];
    std::vector<Ways> lines;
    for (std::size_t line = 0; line < recipe.needs.lines.size(); ++line) {
        if (lines.emplace_back(waysToFill(index, line)).empty())
            return;
    }
    if (!recipe.written->qualityStat.empty()) {
        addRatedVariants(index, std::move(lines));
        return;
    }
    Process process{.recipe = index, .outputs = outputsOf(index)};
    for (const Ways& ways : lines) {
        if (ways.size() == 1)
            process.uses.push_back(ways.front());
        else
            process.pools.push_back({ways.front().line, poolOf(ways)});
    }
    add(std::move(process));
}

/// Quality is a mean over all lines, so each combination of their items is a process of its own.
void Economy::addRatedVariants(RecipeIndex index, std::vector<Ways> lines)
{
    const Recipe& recipe = *m_catalog[index].written;
    const auto ratingOf = [&](const LineFill& use) {
        return m_catalog[use.item].inherited.stats.find(recipe.qualityStat);
    };
    const auto variantCount = [&] {
        double product = 1;
        for (const Ways& ways : lines)
            product *= static_cast<double>(ways.size());
        return product;
    };
    for (Ways& ways : lines)
        std::ranges::stable_sort(ways, std::greater(),
                                 [&](const LineFill& use) { return ratingOf(use) ? *ratingOf(use) : 1; });
    while (variantCount() > mostRatedVariants)
        std::ranges::max_element(lines, {}, &Ways::size)->pop_back();

    const Workplace& at = *m_practices[index].workplace;
    const double stationQuality = at.station ? m_catalog[*at.station].tiers[at.tier].quality.value : 1;
    // What an outcome hands back has no part in its quality.
    const auto qualityOf = [&](const Process& process, rules::Units rules::Option::* keep) {
        double ratingSum = 0;
        double rated = 0;
        for (const LineFill& use : process.uses) {
            const rules::Option& option = optionOf(index, use);
            if (const double* rating = ratingOf(use)) {
                const double spent = spentOf(option, static_cast<double>((option.*keep).value));
                ratingSum += *rating * spent;
                rated += spent;
            }
        }
        return Factor{std::max(0.0, (rated > 0 ? ratingSum / rated : 1) * stationQuality)};
    };
    for (auto variant = static_cast<std::size_t>(variantCount()); variant-- > 0;) {
        Process process{.recipe = index};
        for (std::size_t digits = variant; const Ways& ways : lines) {
            process.uses.push_back(ways[digits % ways.size()]);
            digits /= ways.size();
        }
        process.outputs =
            meanOutputs(m_catalog, recipe, m_practices[index].level, qualityOf(process, &rules::Option::keepOnSuccess),
                        qualityOf(process, &rules::Option::keepOnFailure));
        add(std::move(process));
    }
}

Economy::Ways Economy::waysToFill(RecipeIndex index, std::size_t line) const
{
    const rules::CompiledRecipe& recipe = m_catalog[index];
    const Probability success = successOf(*recipe.written, m_practices[index].level);
    Ways ways;
    for (std::size_t alternative = 0; const rules::OptionIndex each : recipe.needs.lines[line].options()) {
        const rules::Option& option = recipe.needs.options[each];
        const double needed = option.written->count.value;
        const double kept = std::lerp(static_cast<double>(option.keepOnFailure.value),
                                      static_cast<double>(option.keepOnSuccess.value), success.value);
        const double spent = spentOf(option, kept);
        // What is not spent comes free, so the humblest item stands for all.
        if (spent <= 0 && !option.items.empty()) {
            const auto worth = [this](ItemIndex item) { return valueOf(item).value_or(0); };
            return {{std::ranges::min(option.items, {}, worth), needed, 0, line, alternative}};
        }
        for (const ItemIndex item : option.items)
            ways.push_back({item, needed, spent, line, alternative});
        ++alternative;
    }
    return ways;
}

Good Economy::poolOf(const Ways& ways)
{
    decltype(m_pools)::key_type key;
    for (const LineFill& use : ways)
        key.emplace_back(use.item, use.needed, use.spent, use.alternative);
    const auto [known, isNew] = m_pools.try_emplace(std::move(key), m_makers.next());
    if (isNew) {
        m_makers.add({});
        m_takers.add({});
        for (const LineFill& use : ways)
            add({.uses = {use}}, known->second);
    }
    return known->second;
}

void Economy::add(Process process, std::optional<Good> feeds)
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
    if (feeds)
        sums[*feeds].given = 1;
    for (const auto& [good, sum] : sums) {
        // Three chances of a third give back one unit, and not a hair more.
        if (const double change = sum.given - sum.taken; std::abs(change) > sum.taken * 1e-12) {
            process.changes.push_back({good, change});
            (change > 0 ? m_makers : m_takers)[good].push_back(m_processes.next());
        }
    }
    m_processes.add(std::move(process));
}

} // namespace craftwright::balance
