#include "engine/balance/plans/plan_programme.h"

#include <cmath>

namespace craftwright::balance {
namespace {

std::vector<ProcessIndex> processesOf(const Economy& economy, const PlanRequest& request)
{
    const Table<RecipeIndex, char> isAllowed = allowedRecipes(economy.catalog(), request);
    std::vector<ItemIndex> wanted;
    std::ranges::transform(request.targets, std::back_inserter(wanted), &ItemAmount::item);
    const auto allows = [&](ProcessIndex process) {
        const rules::CompiledAction* action = economy.actionOf(economy[process]);
        if (action && action->isCrafted())
            return action->kind == ActionKind::Craft && isAllowed[action->recipe()] != 0;
        if (action && action->goods)
            return request.allowsTrade && steadyRateOf(*action, {}) != 0.0;
        return !action || !action->allowance || action->allowance->rounds;
    };
    return processesFor(economy, wanted, allows, !request.allowsSurplus);
}

} // namespace

PlanProgramme::PlanProgramme(const Economy& economy, const PlanRequest& request)
    : RateProgramme(economy, processesOf(economy, request)),
      m_economy(economy),
      m_scale(std::ranges::max(request.targets, {}, &ItemAmount::amount).amount)
{
    for (const auto [item, rate] : request.targets)
        demand(item, {m_targets[item] = rate / m_scale, unlimited});
    for (const ItemIndex item : items()) {
        if (economy.isRaw(item) || std::ranges::count(request.supplied, item) > 0)
            m_supplies[item] = addTrade(item, 1);
    }
    allowSurplus(request.allowsSurplus);
    addAllowances();
}

void PlanProgramme::addAllowances()
{
    std::map<ActionIndex, std::vector<std::pair<Column, double>>> shares;
    for (const auto& [index, column] : columns()) {
        const rules::CompiledAction* action = m_economy.actionOf(m_economy[index]);
        if (const double most = action ? steadyRateOf(*action, m_economy[index].duration).value_or(0) : 0; most > 0)
            shares[action->index].emplace_back(column, m_scale / most);
    }
    for (const auto& [action, entries] : shares)
        addRow({0, unit}, entries);
}

std::span<const ItemAmount> harvestOf(const Economy& economy, const Process& process)
{
    const rules::CompiledAction* action = economy.actionOf(process);
    const bool harvests = action && (action->kind == ActionKind::Harvest || action->kind == ActionKind::Gather);
    return harvests ? std::span(process.extracted) : std::span<const ItemAmount>();
}

double unitsHarvestedBy(const Economy& economy, const Process& process)
{
    double units = 0;
    for (const ItemAmount& each : harvestOf(economy, process))
        units += each.amount;
    return units;
}

void PlanProgramme::allowSurplus(bool isAllowed)
{
    for (const ItemIndex item : items())
        demand(item, {targetOf(item), isAllowed || comesFromOutside(item) ? unlimited : targetOf(item)});
}

Table<RecipeIndex, char> allowedRecipes(const Catalog& catalog, const PlanRequest& request)
{
    Table<RecipeIndex, char> isAllowed(catalog.recipes().size(), request.only ? 0 : 1);
    for (const RecipeIndex recipe : request.only.value_or(std::vector<RecipeIndex>()))
        isAllowed[recipe] = 1;
    for (const RecipeIndex recipe : request.excluded)
        isAllowed[recipe] = 0;
    for (const RecipeIndex recipe : catalog.recipes().indices()) {
        if (!request.allowsOptional && catalog[recipe].written->optional)
            isAllowed[recipe] = 0;
    }
    return isAllowed;
}

void PlanProgramme::addMachines()
{
    std::map<ActionIndex, std::vector<std::pair<Column, double>>> work;
    for (const auto& [index, column] : columns()) {
        if (const Process& process = m_economy[index]; process.duration.value > 0)
            work[*process.action].emplace_back(column, -process.duration.value * m_scale / unit);
    }
    for (auto& [action, entries] : work) {
        makeWhole(m_machines.emplace_back(addColumn({})));
        entries.emplace_back(m_machines.back(), 1);
        addRow({0, unlimited}, entries);
    }
}

void PlanProgramme::allowMachines(std::span<const double> counts)
{
    for (std::size_t position = 0; position < counts.size(); ++position)
        limit(m_machines[position], std::round(counts[position]));
}

void PlanProgramme::minimise(Objective objective)
{
    if (objective == Objective::WholeMachines && m_machines.empty())
        addMachines();
    for (const Column machines : m_machines)
        setCost(machines, objective == Objective::WholeMachines ? 1 : 0);
    for (const auto& [process, column] : columns()) {
        const double busy = objective == Objective::Machines ? m_economy[process].duration.value : 0;
        setCost(column, objective == Objective::Inputs ? unitsHarvestedBy(m_economy, m_economy[process]) : busy);
    }
    for (const auto& [item, column] : m_supplies)
        setCost(column, objective == Objective::Inputs ? 1 : 0);
}

} // namespace craftwright::balance
