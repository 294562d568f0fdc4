#pragma once

#include "engine/balance/plans/rate_plan.h"
#include "engine/balance/solver/rate_programme.h"

namespace craftwright::balance {

/// A request's constraints, without an objective. Its rates are those for targets of which the highest is 1.
class PlanProgramme : public RateProgramme {
public:
    PlanProgramme(const Economy& economy, const PlanRequest& request);

    /// The highest target.
    double scale() const { return m_scale; }
    double targetOf(ItemIndex item) const { return m_targets.get(item); }
    bool comesFromOutside(ItemIndex item) const { return m_supplies.find(item) != nullptr; }
    /// Lets the items that do not come from outside be left over, or not.
    void allowSurplus(bool isAllowed);
    void minimise(Objective objective);
    /// After whole machines were minimised: so many at most, for each recipe that takes time.
    void allowMachines(std::span<const double> counts);

private:
    void addMachines();
    /// Sources and stocks give no more than comes back.
    void addAllowances();

    const Economy& m_economy;
    double m_scale;
    rules::IndexMap<ItemIndex, double> m_targets;
    rules::IndexMap<ItemIndex, Column> m_supplies;
    std::vector<Column> m_machines;
};

/// What a round takes from a source or gathers.
std::span<const ItemAmount> harvestOf(const Economy& economy, const Process& process);
double unitsHarvestedBy(const Economy& economy, const Process& process);

/// For each recipe, whether the request allows it.
Table<RecipeIndex, char> allowedRecipes(const Catalog& catalog, const PlanRequest& request);

} // namespace craftwright::balance
