#include "engine/balance/plans/plan_programme.h"

namespace craftwright::balance {
namespace {

std::vector<ProcessIndex> processesOf(const Economy& economy, const PlanRequest& request)
{
    Table<RecipeIndex, char> isAllowed(economy.catalog().recipes().size(), request.only ? 0 : 1);
    for (const RecipeIndex recipe : request.only.value_or(std::vector<RecipeIndex>()))
        isAllowed[recipe] = 1;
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

void PlanProgramme::minimise(Objective objective)
{
    for (const auto& [process, column] : columns())
        setCost(column, objective == Objective::Machines ? m_economy.durationOf(process).value : 0);
    for (const auto& [item, column] : m_supplies)
        setCost(column, objective == Objective::Inputs ? 1 : 0);
}

} // namespace craftwright::balance
