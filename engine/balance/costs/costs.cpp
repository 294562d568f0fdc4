#include "engine/balance/costs/costs.h"

#include "engine/balance/costs/composed_costs.h"
#include "engine/balance/costs/cost_weights.h"
#include "engine/balance/solver/rate_programme.h"

#include <cmath>

namespace craftwright::balance {
namespace {

/// Items with a programme of their own, times the processes in it: about what is solved in a few seconds.
constexpr std::size_t quickWork = 500'000;

/// Nothing if a figure is beyond what a number can hold.
std::optional<Cost> priced(const Economy& economy, ItemIndex item, std::optional<Cost> cost)
{
    if (!cost)
        return cost;
    cost->item = item;
    double units = 0;
    for (const auto [raw, amount] : cost->raw) {
        cost->cost += amount * rawWeight(economy, raw);
        units += amount;
    }
    for (const ItemAmount& extra : cost->byProducts)
        units += extra.amount;
    if (!std::isfinite(cost->cost + units + cost->crafting.value + cost->gathering.value))
        return std::nullopt;
    cost->cost = tidied(cost->cost);
    if (const std::optional<double> value = economy.valueOf(item))
        cost->margin = std::abs(*value - cost->cost) <= cost->cost * 1e-11 ? 0 : tidied(*value - cost->cost);
    return cost;
}

std::vector<ProcessIndex> processesBehind(const Economy& economy, std::span<const ItemIndex> items)
{
    return processesFor(economy, items, [](ProcessIndex) { return true; }, false);
}

/// What players can reach has a plan, unless they were only handed something; so a solver that finds none has failed.
void addPlanless(const Economy& economy, ItemIndex item, Costs& costs)
{
    (economy.reach().countsOnGifts() ? costs.unmakeable : costs.unsolved).push_back(item);
}

/// One programme is asked for item after item, and goes on from the solution for the last.
void addCheapest(const EconomyPtr& economy, std::span<const ItemIndex> items, ComposedCosts& composed,
                 const Effort& effort, Costs& costs)
{
    RateProgramme programme(*economy, processesBehind(*economy, items));
    const CostWeights weights(*economy);
    for (const ItemIndex item : items)
        programme.rowOf(goodOf(item));
    for (const ItemIndex item : programme.items()) {
        if (economy->isRaw(item))
            programme.addTrade(item, 1, weights.of(item));
    }
    for (const auto& [process, column] : programme.columns())
        programme.setCost(column, weights.of(process));
    for (double done = 0; const ItemIndex item : items) {
        if (effort.isStopped())
            return;
        std::optional<Cost> cost;
        programme.demand(item, {1, unlimited});
        const auto outcome = programme.solveChecked(LinearProgramme::Method::Dual, effort.stop, [&](auto rates) {
            cost = priced(*economy, item, materialsOf(economy, goodOf(item), {rates.begin(), rates.end()}));
            return cost.has_value();
        });
        programme.demand(item, {0, unlimited});
        if (outcome == LinearProgramme::Outcome::Optimal)
            costs.known.push_back(std::move(*cost));
        else if (std::optional<Cost> bound = priced(*economy, item, composed.of(item)))
            costs.known.emplace_back(std::move(*bound)).isCheapest = false;
        else if (outcome == LinearProgramme::Outcome::Infeasible)
            addPlanless(*economy, item, costs);
        else
            costs.unsolved.push_back(item);
        effort.report(++done / static_cast<double>(items.size()));
    }
}

} // namespace

bool Cost::isRaw() const
{
    return raw.size() == 1 && raw.front().item == item;
}

const Cost* Costs::of(ItemIndex item) const
{
    const auto found = std::ranges::lower_bound(known, item, {}, &Cost::item);
    return found != known.end() && found->item == item ? &*found : nullptr;
}

std::string Costs::caveat() const
{
    std::vector<std::string> sentences;
    if (const auto rough = std::ranges::count(known, false, &Cost::isCheapest); rough > 0) {
        sentences.push_back("To save time, " + std::to_string(rough) + " of " + std::to_string(known.size()) +
                            " costs are upper bounds: their plans make no use of by-products.");
    }
    if (!unsolved.empty())
        sentences.push_back("The list is cut short: " + std::to_string(unsolved.size()) +
                            " of the items were not worked out.");
    return join(sentences, " ");
}

Costs costsOf(const Economy& whole, std::vector<ItemIndex> items, Precision precision, const Effort& effort)
{
    const auto economy = std::make_shared<const Economy>(whole, Economy::Scope::Reachable);
    if (items.empty()) {
        std::ranges::copy_if(whole.catalog().items().indices(), std::back_inserter(items),
                             [&](ItemIndex item) { return !whole.catalog()[item].written->abstract; });
    }
    rules::sortUnique(items);
    Costs costs;
    std::erase_if(items, [&](ItemIndex item) {
        const bool hasSource = economy->isRaw(item) || !economy->makersOf(goodOf(item)).empty();
        if (!whole.reach().has(item))
            costs.unmakeable.push_back(item);
        else if (!hasSource)
            addPlanless(whole, item, costs);
        return !whole.reach().has(item) || !hasSource;
    });

    const SoleMakers makers(*economy);
    ComposedCosts composed(economy, makers);
    std::vector<ItemIndex> doubted;
    std::ranges::copy_if(items, std::back_inserter(doubted),
                         [&](ItemIndex item) { return !makers.isCheapestFor(item); });
    const bool isExact =
        precision == Precision::Exact || doubted.size() * processesBehind(*economy, doubted).size() <= quickWork;
    const double composedPart = isExact ? 0.05 : 0.8;
    std::vector<ItemIndex> left;
    for (double done = 0; const ItemIndex item : items) {
        if (effort.isStopped())
            return costs;
        const bool isCheapest = makers.isCheapestFor(item);
        if (auto cost = isCheapest || !isExact ? priced(*economy, item, composed.of(item)) : std::nullopt)
            costs.known.emplace_back(std::move(*cost)).isCheapest = isCheapest;
        else
            left.push_back(item);
        effort.report(composedPart * ++done / static_cast<double>(items.size()));
    }
    if (const std::size_t size = processesBehind(*economy, left).size();
        precision == Precision::Quick && left.size() * size > quickWork) {
        const std::size_t kept = quickWork / size / 4;
        costs.unsolved.insert(costs.unsolved.end(), left.begin() + static_cast<std::ptrdiff_t>(kept), left.end());
        left.resize(kept);
    }
    if (!left.empty())
        addCheapest(economy, left, composed, effort.part(composedPart, 1), costs);
    std::ranges::sort(costs.known, {}, &Cost::item);
    std::ranges::sort(costs.unmakeable);
    std::ranges::sort(costs.unsolved);
    return costs;
}

} // namespace craftwright::balance
