#include "engine/balance/plans/rate_plan.h"

#include "engine/balance/plans/plan_causes.h"
#include "engine/balance/plans/plan_programme.h"
#include "engine/balance/plans/starters.h"

#include <numeric>

namespace craftwright::balance {
namespace {

/// Nothing unless the rates meet the request, by the recipes' own figures.
std::optional<RatePlan> checkedPlan(const Economy& economy, const PlanRequest& request, const PlanProgramme& programme,
                                    std::span<const ProcessRate> rates)
{
    RatePlan plan{.production = productionOf(economy, rates, programme.scale())};
    rules::IndexMap<ItemIndex, Turnover> balances = plan.production.turnover;
    for (const auto [item, rate] : request.targets)
        balances[item].spent += rate;
    for (const auto& [item, balance] : balances) {
        const double net = balance.net(std::ranges::min(request.targets, {}, &ItemAmount::amount).amount);
        if (!programme.comesFromOutside(item) && (net < 0 || (net > 0 && !request.allowsSurplus)))
            return std::nullopt;
        if (net != 0)
            (net < 0 ? plan.inputs : plan.surplus).push_back({item, std::abs(net)});
    }
    std::ranges::sort(plan.inputs, {}, &ItemAmount::item);
    std::ranges::sort(plan.surplus, {}, &ItemAmount::item);
    for (const ActionRate& step : plan.production.steps) {
        plan.objective += request.objective == Objective::Machines ? machinesOf(step) : 0;
        plan.objective +=
            request.objective == Objective::WholeMachines ? static_cast<double>(wholeMachinesOf(step).value) : 0;
    }
    std::map<ItemIndex, double> harvested;
    for (const auto [process, rate] : rates) {
        for (const auto [item, amount] : harvestOf(economy, economy[process]))
            harvested[item] += amount * rate * programme.scale();
    }
    for (const auto& [item, rate] : harvested)
        plan.harvested.push_back({item, rate});
    for (const auto* taken : {&plan.inputs, &plan.harvested}) {
        for (const ItemAmount& input : *taken)
            plan.objective += request.objective == Objective::Inputs ? input.amount : 0;
    }
    return plan;
}

/// Looks for a plan with fewer whole machines than the one that keeps the fewest busy.
RatePlan withFewestWholeMachines(const Economy& economy, const PlanRequest& request, RatePlan best,
                                 const std::stop_token& stop)
{
    // Branches times the programme's size: a few seconds' worth.
    constexpr std::size_t mostWork = 4'000'000;
    PlanProgramme programme(economy, request);
    programme.minimise(Objective::WholeMachines);
    const auto mostBranches = static_cast<int>(mostWork / (100 + (4 * programme.columns().size())));
    best.isLeast = false;
    if (programme.solve(LinearProgramme::Method::Dual, stop) != LinearProgramme::Outcome::Optimal)
        return best;
    const std::optional<LinearProgramme::WholeSolution> found = programme.solveWhole({mostBranches}, stop);
    if (!found)
        return best;
    programme.allowMachines(found->values);
    programme.minimise(Objective::Machines);
    programme.solveChecked(LinearProgramme::Method::Primal, stop, [&](std::span<const ProcessRate> rates) {
        std::optional<RatePlan> plan = checkedPlan(economy, request, programme, rates);
        if (plan && plan->objective < best.objective)
            best = std::move(*plan);
        return plan.has_value();
    });
    best.isLeast = found->isLeast && best.objective < std::reduce(found->values.begin(), found->values.end()) + 0.5;
    return best;
}

} // namespace

Result<RatePlan> planRates(const Economy& economy, const PlanRequest& request, const std::stop_token& stop)
{
    using enum LinearProgramme::Outcome;
    PlanProgramme programme(economy, request);
    std::optional<RatePlan> best;
    const auto accept = [&](std::span<const ProcessRate> rates) {
        std::optional<RatePlan> plan = checkedPlan(economy, request, programme, rates);
        const bool isRight = plan && (!best || plan->objective <= best->objective * (1 + 1e-8));
        if (isRight)
            best = std::move(plan);
        return isRight;
    };
    const Objective first = request.objective == Objective::Inputs ? Objective::Inputs : Objective::Machines;
    programme.minimise(first);
    if (programme.solveChecked(LinearProgramme::Method::Dual, stop, accept) == Infeasible) {
        if (std::vector<PlanCause> causes = causesOfFailure(economy, request, stop); !causes.empty())
            return RatePlan{std::move(causes)};
    }
    if (!best)
        return Failure{"the solver found no plan that passes the check; the amounts may differ too much in size"};

    // Ties go to the other objective, and then to fewer rounds, so that instant recipes do not run for nothing.
    programme.keepOptimal();
    programme.minimise(first == Objective::Machines ? Objective::Inputs : Objective::Machines);
    for (const auto& [process, column] : programme.columns()) {
        const double seconds = request.objective == Objective::Inputs ? economy[process].duration.value : 0;
        const double taken = request.objective == Objective::Inputs ? 0 : unitsHarvestedBy(economy, economy[process]);
        programme.setCost(column, seconds + taken + 1e-4);
    }
    if (programme.solve(LinearProgramme::Method::Primal, stop) == Optimal)
        accept(programme.rates());
    if (request.objective == Objective::WholeMachines)
        best = withFewestWholeMachines(economy, request, std::move(*best), stop);
    best->starters = startersOf(economy, best->production, best->inputs);
    return std::move(*best);
}

Result<> writeProgramme(const Economy& economy, const PlanRequest& request, const std::string& file)
{
    PlanProgramme programme(economy, request);
    programme.minimise(request.objective);
    if (!programme.write(file))
        return Failure{"cannot be written", file};
    return Done();
}

std::optional<std::pair<Seconds, ActionIndex>> lifetimeOf(const Economy& economy, const RatePlan& plan)
{
    std::optional<std::pair<Seconds, ActionIndex>> shortest;
    for (const ActionRate& step : plan.production.steps) {
        const std::optional<rules::Allowance>& allowance = economy.catalog()[step.action].allowance;
        if (!allowance || allowance->returnsAfter)
            continue;
        const std::pair life(Seconds{static_cast<double>(allowance->rounds.value) / step.rate}, step.action);
        shortest = std::min(life, shortest.value_or(life));
    }
    return shortest;
}

double machinesOf(const ActionRate& step)
{
    return step.rate * step.duration.value;
}

Count wholeMachinesOf(const ActionRate& step)
{
    constexpr double most = 1e18;
    return {static_cast<std::int64_t>(std::min(most, std::ceil(tidied(machinesOf(step), 9))))};
}

std::optional<double> parseRate(std::string_view text)
{
    const std::map<std::string, double> periods{{"s", 1},       {"sec", 1},  {"second", 1}, {"min", 60},
                                                {"minute", 60}, {"h", 3600}, {"hour", 3600}};
    const std::size_t slash = text.find('/');
    const std::optional<double> amount = parseNumber(trimmed(text.substr(0, slash)));
    const auto period = periods.find(slash == std::string_view::npos ? "s" : foldCase(trimmed(text.substr(slash + 1))));
    if (!amount || period == periods.end() || *amount / period->second <= 0 || *amount > maxAmount)
        return std::nullopt;
    return *amount / period->second;
}

} // namespace craftwright::balance
