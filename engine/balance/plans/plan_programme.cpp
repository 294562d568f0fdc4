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
        return !economy[process].recipe || isAllowed[*economy[process].recipe] != 0;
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
    std::map<RecipeIndex, std::vector<std::pair<Column, double>>> work;
    for (const auto& [index, column] : columns()) {
        if (const Process& process = m_economy[index]; process.duration.value > 0)
            work[*process.recipe].emplace_back(column, -process.duration.value * m_scale / unit);
    }
    for (auto& [recipe, entries] : work) {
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
    for (const auto& [process, column] : columns())
        setCost(column, objective == Objective::Machines ? m_economy[process].duration.value : 0);
    for (const auto& [item, column] : m_supplies)
        setCost(column, objective == Objective::Inputs ? 1 : 0);
}

} // namespace craftwright::balance
