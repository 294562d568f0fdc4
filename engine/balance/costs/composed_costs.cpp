#include "engine/balance/costs/composed_costs.h"

#include "engine/balance/costs/cost_weights.h"
#include "engine/balance/solver/solver_words.h"

namespace craftwright::balance {
namespace {

/// Both lists are in item order, and so is the result.
void addScaled(std::vector<ItemAmount>& sums, std::span<const ItemAmount> amounts, double factor)
{
    if (amounts.empty())
        return;
    std::vector<ItemAmount> merged;
    merged.reserve(sums.size() + amounts.size());
    auto next = sums.begin();
    for (const auto [item, amount] : amounts) {
        for (; next != sums.end() && next->item < item; ++next)
            merged.push_back(*next);
        const double before = next != sums.end() && next->item == item ? (next++)->amount : 0;
        merged.push_back({item, before + amount * factor});
    }
    merged.insert(merged.end(), next, sums.end());
    sums = std::move(merged);
}

void addRaw(Cost& cost, const Economy& economy, ItemIndex item, double amount)
{
    addScaled(cost.raw, std::array{ItemAmount{item, amount}}, 1);
    cost.gathering.value += amount * gatheringOf(economy, item).value;
}

/// Its time and tools, and what it extracts.
void addWork(Cost& cost, const Economy& economy, ProcessRate work)
{
    const Process& process = economy[work.process];
    const rules::CompiledAction* action = economy.actionOf(process);
    (action && !action->isCrafted() ? cost.gathering : cost.crafting).value += work.rate * process.duration.value;
    for (const LineFill& use : process.uses) {
        if (use.spent == 0 || use.role == LineFill::Role::Tool)
            cost.tools.push_back(use.item);
    }
    addScaled(cost.raw, process.extracted, work.rate);
}

} // namespace

std::optional<Cost> materialsOf(const EconomyPtr& economy, Good good, std::vector<ProcessRate> rates)
{
    Cost cost;
    std::map<Good, Turnover> turnover{{good, {.spent = 1}}};
    for (const ProcessRate& work : rates) {
        addWork(cost, *economy, work);
        for (const auto [changed, amount] : (*economy)[work.process].changes)
            (amount > 0 ? turnover[changed].made : turnover[changed].spent) += std::abs(amount) * work.rate;
    }
    for (const auto& [each, sums] : turnover) {
        const std::optional<ItemIndex> item = economy->itemOf(each);
        const double net = sums.net();
        if (net < 0 && !(item && economy->isRaw(*item)))
            return std::nullopt;
        if (net < 0)
            addRaw(cost, *economy, *item, -net);
        if (net > 0 && item)
            cost.byProducts.push_back({*item, net});
    }
    rules::sortUnique(cost.tools);
    cost.plan = [economy, rates = std::move(rates)] { return productionOf(*economy, rates); };
    return cost;
}

ComposedCosts::ComposedCosts(EconomyPtr economy, const SoleMakers& makers)
    : m_economy(std::move(economy)),
      m_makers(makers),
      m_nodes(std::make_shared<Nodes>(m_economy->goodCount())),
      m_costs(m_economy->goodCount())
{
    Graph graph(m_economy->goodCount());
    for (const Good good : m_nodes->indices()) {
        const std::optional<ProcessIndex> maker = makers.makerOf(good);
        if (!maker)
            continue;
        (*m_nodes)[good].rates = {{*maker, 1 / (*m_economy)[*maker].changeOf(good)}};
        for (const auto [taken, amount] : (*m_economy)[*maker].changes) {
            if (amount < 0)
                graph[rules::number(good)].push_back(rules::number(taken));
        }
    }
    for (const std::vector<std::size_t>& cycle : cyclesOf(graph)) {
        for (const std::size_t good : cycle)
            (*m_nodes)[Good{static_cast<std::uint32_t>(good)}].isWhole = true;
    }
}

std::optional<Cost> ComposedCosts::of(ItemIndex item)
{
    Nodes& nodes = *m_nodes;
    for (std::vector open{goodOf(item)}; !open.empty();) {
        const Good good = open.back();
        const std::size_t height = open.size();
        if (Node& node = nodes[good]; node.rank == 0 && !node.isWhole && !node.rates.empty()) {
            for (const auto [taken, amount] : (*m_economy)[node.rates.front().process].changes) {
                if (amount < 0 && nodes[taken].rank == 0)
                    open.push_back(taken);
            }
        }
        if (open.size() > height)
            continue;
        open.pop_back();
        if (nodes[good].rank == 0) {
            m_costs[good] = compose(good);
            nodes[good].rank = ++m_lastRank;
        }
    }
    std::optional<Cost> cost = m_costs[goodOf(item)];
    if (cost)
        cost->plan = [economy = m_economy, all = m_nodes, item] { return planOf(*economy, *all, item); };
    return cost;
}

std::optional<Cost> ComposedCosts::compose(Good good)
{
    Node& node = (*m_nodes)[good];
    if (node.isWhole)
        node.rates = solveLoop(good);
    if (node.isWhole || node.rates.empty()) {
        std::optional<Cost> cost = materialsOf(m_economy, good, node.rates);
        if (cost)
            cost->plan = {};
        return cost;
    }
    const ProcessRate work = node.rates.front();
    Cost cost;
    addWork(cost, *m_economy, work);
    for (const auto [other, amount] : (*m_economy)[work.process].changes) {
        if (amount > 0) {
            if (other != good)
                addScaled(cost.byProducts, std::array{ItemAmount{*m_economy->itemOf(other), amount}}, work.rate);
            continue;
        }
        const std::optional<Cost>& part = m_costs[other];
        if (!part)
            return std::nullopt;
        const double units = -amount * work.rate;
        cost.crafting.value += units * part->crafting.value;
        cost.gathering.value += units * part->gathering.value;
        addScaled(cost.raw, part->raw, units);
        addScaled(cost.byProducts, part->byProducts, units);
        cost.tools.insert(cost.tools.end(), part->tools.begin(), part->tools.end());
    }
    rules::sortUnique(cost.tools);
    return cost;
}

std::vector<ProcessRate> ComposedCosts::solveLoop(Good good)
{
    if (!m_equations) {
        m_equations.emplace();
        while (m_rows.size() < m_nodes->size())
            m_rows.add(m_equations->addRow({0, unlimited}));
        for (const Good made : m_nodes->indices()) {
            const std::optional<ProcessIndex> maker = m_makers.makerOf(made);
            if (!maker)
                continue;
            std::vector<LinearProgramme::Entry> entries;
            for (const auto [changed, amount] : (*m_economy)[*maker].changes) {
                if (amount < 0 || changed == made)
                    entries.push_back({m_rows[changed], amount});
            }
            const Column column = m_equations->addColumn(entries);
            m_equations->meetWith(m_rows[made], column);
            m_columns[column] = *maker;
        }
    }
    std::vector<ProcessRate> rates;
    for (const auto& [column, rate] : m_equations->responseTo(m_rows[good])) {
        if (const ProcessIndex* maker = m_columns.find(column); maker && rate > 0)
            rates.push_back({*maker, rate});
    }
    return rates;
}

Production ComposedCosts::planOf(const Economy& economy, const Nodes& nodes, ItemIndex item)
{
    std::vector<ProcessRate> rates;
    // By rank, so that each good is unfolded once, after all that need it.
    std::map<std::pair<std::size_t, Good>, double, std::greater<>> wanted{
        {{nodes[goodOf(item)].rank, goodOf(item)}, 1}};
    for (const auto& [key, units] : wanted) {
        const Node& node = nodes[key.second];
        for (const auto [process, rate] : node.rates) {
            rates.push_back({process, rate * units});
            for (const auto [taken, amount] : economy[process].changes) {
                if (amount < 0 && !node.isWhole)
                    wanted[{nodes[taken].rank, taken}] -= amount * rate * units;
            }
        }
    }
    return productionOf(economy, rates);
}

} // namespace craftwright::balance
