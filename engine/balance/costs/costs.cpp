#include "engine/balance/costs/costs.h"

#include "engine/balance/costs/cost_weights.h"
#include "engine/balance/costs/sole_makers.h"

namespace craftwright::balance {
namespace {

/// Items with a programme of their own, times the processes in it: about what is solved in a few seconds.
constexpr std::size_t quickWork = 500'000;

/// Nothing if those rates run short of an item that is not raw.
std::optional<Cost> costOf(const Economy& economy, ItemIndex item, std::span<const ProcessRate> rates)
{
    Production production = productionOf(economy, rates);
    production.turnover[item].spent += 1;
    Cost cost{.item = item, .rates = {rates.begin(), rates.end()}};
    for (const auto& [each, turnover] : production.turnover) {
        const double net = turnover.net();
        if (net < 0 && !economy.isRaw(each))
            return std::nullopt;
        if (net > 0)
            cost.byProducts.push_back({each, net});
        if (net < 0) {
            cost.raw.push_back({each, -net});
            cost.cost += -net * rawWeight(economy, each);
            cost.gathering.value += -net * gatheringOf(economy, each).value;
        }
    }
    for (const RecipeRate& step : production.steps) {
        cost.crafting.value += step.rate * economy.practiceOf(step.recipe).duration.value;
        for (const RecipeRate::Share& filling : step.fillings) {
            if (filling.use.spent == 0)
                cost.tools.push_back(filling.use.item);
        }
    }
    std::ranges::sort(cost.raw, {}, &ItemAmount::item);
    std::ranges::sort(cost.byProducts, {}, &ItemAmount::item);
    rules::sortUnique(cost.tools);
    cost.cost = tidied(cost.cost);
    if (const std::optional<double> value = economy.valueOf(item))
        cost.margin = std::abs(*value - cost.cost) <= cost.cost * 1e-11 ? 0 : tidied(*value - cost.cost);
    return cost;
}

std::vector<ProcessIndex> processesBehind(const Economy& economy, std::span<const ItemIndex> items)
{
    return processesFor(economy, items, [](ProcessIndex) { return true; }, false);
}

/// Returns the items that it leaves without a cost.
std::vector<ItemIndex> addShared(const Economy& economy, const SoleMakers& makers, std::span<const ItemIndex> items,
                                 bool onlyCheapest, const Effort& effort, Costs& costs)
{
    std::vector<ItemIndex> left;
    for (double done = 0; const ItemIndex item : items) {
        if (effort.isStopped())
            return {};
        const bool isCheapest = makers.isCheapestFor(item);
        if (auto cost = isCheapest || !onlyCheapest ? costOf(economy, item, makers.planFor(item)) : std::nullopt)
            costs.known.emplace_back(std::move(*cost)).isCheapest = isCheapest;
        else
            left.push_back(item);
        effort.report(++done / static_cast<double>(items.size()));
    }
    return left;
}

/// One programme is asked for item after item, and goes on from the solution for the last.
void addCheapest(const Economy& economy, std::span<const ItemIndex> items, const Effort& effort, Costs& costs)
{
    RateProgramme programme(economy, processesBehind(economy, items));
    const CostWeights weights(economy);
    for (const ItemIndex item : items)
        programme.rowOf(goodOf(item));
    for (const ItemIndex item : programme.items()) {
        if (economy.isRaw(item))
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
            cost = costOf(economy, item, rates);
            return cost.has_value();
        });
        programme.demand(item, {0, unlimited});
        if (outcome == LinearProgramme::Outcome::Optimal)
            costs.known.push_back(std::move(*cost));
        else
            (outcome == LinearProgramme::Outcome::Infeasible ? costs.unmakeable : costs.unsolved).push_back(item);
        effort.report(++done / static_cast<double>(items.size()));
    }
}

} // namespace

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

Costs costsOf(const Economy& economy, std::vector<ItemIndex> items, Precision precision, const Effort& effort)
{
    if (items.empty()) {
        std::ranges::copy_if(economy.catalog().items().indices(), std::back_inserter(items),
                             [&](ItemIndex item) { return !economy.catalog()[item].written->abstract; });
    }
    rules::sortUnique(items);
    Costs costs;
    std::erase_if(items, [&](ItemIndex item) {
        const bool hasNoSource = !economy.isRaw(item) && economy.makersOf(goodOf(item)).empty();
        if (hasNoSource)
            costs.unmakeable.push_back(item);
        return hasNoSource;
    });
    const std::size_t processCount = processesBehind(economy, items).size();
    const auto isQuick = [&] { return items.size() * processCount <= quickWork; };
    double sharedPart = 0;
    if (!isQuick()) {
        sharedPart = precision == Precision::Exact ? 0.05 : 0.8;
        const SoleMakers makers(economy);
        const auto doubted = std::ranges::count_if(items, [&](ItemIndex item) { return !makers.isCheapestFor(item); });
        const bool isExact =
            precision == Precision::Exact || static_cast<std::size_t>(doubted) * processCount <= quickWork;
        items = addShared(economy, makers, items, isExact, effort.part(0, sharedPart), costs);
        if (!isExact && !isQuick()) {
            costs.unsolved.assign(items.begin() + static_cast<std::ptrdiff_t>(quickWork / processCount / 4),
                                  items.end());
            items.resize(quickWork / processCount / 4);
        }
    }
    addCheapest(economy, items, effort.part(sharedPart, 1), costs);
    std::ranges::sort(costs.known, {}, &Cost::item);
    std::ranges::sort(costs.unmakeable);
    return costs;
}

} // namespace craftwright::balance
