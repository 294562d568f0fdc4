// The steady-state factory for some target rates, on expected values. All rates are per second.
#pragma once

#include "engine/balance/effort.h"
#include "engine/balance/production.h"
#include "engine/model/base/result.h"

namespace craftwright::balance {

enum class Objective {
    /// That are busy, on average.
    Machines,
    Inputs,
    /// That must be built.
    WholeMachines,
};

struct PlanRequest {
    /// Each item once, with a rate above 0.
    std::vector<ItemAmount> targets;
    /// Unset, every recipe is allowed.
    std::optional<std::vector<RecipeIndex>> only;
    /// Never allowed.
    std::vector<RecipeIndex> excluded;
    bool allowsOptional = true;
    bool allowsTrade = true;
    /// What may come from outside, beside raw items.
    std::vector<ItemIndex> supplied;
    /// Otherwise all that does not come from outside balances exactly.
    bool allowsSurplus = true;
    /// Between plans that are equal in this, busy machines decide, or if it is those, inputs.
    Objective objective = Objective::Machines;
};

struct PlanCause {
    ItemIndex item{};
    /// What is wrong, and what would mend it.
    std::string message;
};

struct RatePlan {
    /// Empty if there is a plan. Mending them all makes one possible.
    std::vector<PlanCause> causes;
    double objective = 0;
    /// Otherwise the search for whole machines ended at its limit, and this is the best plan that it found.
    bool isLeast = true;
    Production production;
    // In item order.
    std::vector<ItemAmount> inputs;
    /// What its steps take from sources, or gather with tools that wear. It is no part of `inputs`.
    std::vector<ItemAmount> harvested;
    std::vector<ItemAmount> surplus;
    /// Units, not rates: the tools and the contents of loops that must be there to begin.
    std::vector<ItemAmount> starters;
};

/// A plan that is returned has been checked against the recipes. Fails if the solver found none that passes.
Result<RatePlan> planRates(const Economy& economy, const PlanRequest& request, const std::stop_token& stop = {});

/// Writes the request's linear programme in the CPLEX LP format.
Result<> writeProgramme(const Economy& economy, const PlanRequest& request, const std::string& file);

/// How long until the first of its sources that never respawn runs out, and which; nothing if it uses none.
std::optional<std::pair<Seconds, ActionIndex>> lifetimeOf(const Economy& economy, const RatePlan& plan);

/// How many are busy with the step at a time.
double machinesOf(const ActionRate& step);
/// Rounding noise never adds one.
Count wholeMachinesOf(const ActionRate& step);

/// Reads "2", "2/s", "90/min" or "5/h" as units per second.
std::optional<double> parseRate(std::string_view text);

} // namespace craftwright::balance
