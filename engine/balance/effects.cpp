#include "engine/balance/effects.h"

#include "engine/balance/costs/costs.h"
#include "engine/model/editing/diff.h"
#include "engine/simulation/simulate.h"

namespace craftwright::balance {
namespace {

std::optional<CostChange::Figures> figuresOf(const Cost* cost)
{
    if (!cost)
        return std::nullopt;
    return CostChange::Figures{cost->cost, cost->margin, {tidied(cost->crafting.value + cost->gathering.value)}};
}

double relativeChange(const CostChange& change)
{
    if (!change.before || !change.after)
        return change.before || change.after ? 3 : 0;
    const auto between = [](double a, double b) {
        return a == b ? 0 : std::abs(a - b) / std::max(std::abs(a), std::abs(b));
    };
    return std::max({between(change.before->cost, change.after->cost),
                     between(change.before->margin.value_or(0), change.after->margin.value_or(0)),
                     between(change.before->time.value, change.after->time.value)});
}

void addCosts(Effects& effects, const Project& before, const Project& after, const Effort& effort)
{
    const Economy older(before);
    const Economy newer(after);
    const Costs olderCosts = costsOf(older, {}, Precision::Quick, effort.part(0, 0.5));
    const Costs newerCosts = costsOf(newer, {}, Precision::Quick, effort.part(0.5, 1));
    for (const ItemIndex item : newer.catalog().items().indices()) {
        const ItemId id = newer.catalog()[item].written->id;
        const std::optional<ItemIndex> old = older.catalog().find(id);
        if (!old || std::ranges::count(olderCosts.unsolved, *old) + std::ranges::count(newerCosts.unsolved, item) > 0)
            continue;
        const CostChange change{id, figuresOf(olderCosts.of(*old)), figuresOf(newerCosts.of(item))};
        if (relativeChange(change) > 1e-6)
            effects.costs.push_back(change);
    }
    std::ranges::stable_sort(effects.costs, std::greater(), relativeChange);
    if (std::string caveat = newerCosts.caveat(); !caveat.empty())
        effects.caveats.push_back(std::move(caveat));
    else if (caveat = olderCosts.caveat(); !caveat.empty())
        effects.caveats.push_back("Before the change: " + caveat);
}

void addTargets(Effects& effects, const Project& before, const Project& after, const Scenario& scenario,
                const Effort& effort)
{
    const auto play = [&](const Project& project, const Effort& part) -> simulation::SimulationResult {
        const auto* own = project.find<Scenario>(scenario.id.text());
        if (!own || own->draft)
            return {};
        auto result = simulation::simulate(
            project, scenario.id,
            {.runs = scenario.runs, .seed = scenario.seed, .stop = part.stop, .progress = part.progress});
        if (!result)
            effects.caveats.push_back(result.error().message);
        return result ? std::move(*result) : simulation::SimulationResult();
    };
    const simulation::SimulationResult older = play(before, effort.part(0, 0.5));
    const simulation::SimulationResult newer = play(after, effort.part(0.5, 1));
    for (TargetChange& change : targetChanges(older, newer)) {
        if (!change.before || change.before->value != change.after.value || change.before->met != change.after.met)
            effects.targets.push_back(std::move(change));
    }
}

} // namespace

std::vector<TargetChange> targetChanges(const simulation::SimulationResult& before,
                                        const simulation::SimulationResult& after)
{
    std::vector<TargetChange> changes;
    for (const TargetOutcome& outcome : after.targets) {
        TargetChange& change = changes.emplace_back(TargetChange{after.scenario, {}, outcome});
        for (const TargetOutcome& old : before.targets) {
            if (measureAlike(old.target, outcome.target) && (!change.before || old.target == outcome.target))
                change.before = old;
        }
        if (change.before)
            change.comparison = compare(before, after, outcome.target);
    }
    return changes;
}

Effects effectsOf(const Project& before, const Project& after, const Effort& effort)
{
    Effects effects;
    const Project renamed = withIdsOf(before, after);
    effects.diagnostics = diagnosticChanges(renamed, deepDiagnosticsOf(renamed, effort.stop), after,
                                            deepDiagnosticsOf(after, effort.stop));
    addCosts(effects, renamed, after, effort.part(0, 0.3));
    const double share = 0.7 / static_cast<double>(after.all<Scenario>().size());
    for (double done = 0.3; const Scenario& scenario : after.all<Scenario>()) {
        if (!scenario.draft && !scenario.targets.empty())
            addTargets(effects, renamed, after, scenario, effort.part(done, done + share));
        done += share;
    }
    return effects;
}

} // namespace craftwright::balance
