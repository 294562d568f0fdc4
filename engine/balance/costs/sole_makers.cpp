#include "engine/balance/costs/sole_makers.h"

#include "engine/balance/costs/cost_weights.h"
#include "engine/balance/solver/solver_words.h"

#include <deque>

namespace craftwright::balance {

SoleMakers::SoleMakers(const Economy& economy)
    : m_economy(economy), m_choices(economy.goodCount()), m_isInDoubt(economy.goodCount())
{
    std::vector<Good> doubted = choose();
    // A by-product may come in handy.
    for (const Process& process : economy.processes()) {
        const auto outputs = std::ranges::count_if(process.changes, [](const auto& each) { return each.amount > 0; });
        for (const auto [good, amount] : process.changes) {
            if (amount > 0 && outputs > 1)
                doubted.push_back(good);
        }
    }
    spreadDoubt(std::move(doubted));
}

/// Costs only fall, so a loop among the chosen makers always gives more than it takes.
std::vector<Good> SoleMakers::choose()
{
    constexpr std::size_t mostTriesEach = 1000;
    const CostWeights weights(m_economy);
    for (const ItemIndex item : m_economy.catalog().items().indices()) {
        if (m_economy.isRaw(item))
            m_choices[goodOf(item)].cost = weights.of(item);
    }
    const auto all = m_economy.processes().indices();
    std::deque<ProcessIndex> due(all.begin(), all.end());
    Table<ProcessIndex, char> isDue(due.size(), 1);
    for (std::size_t tries = due.size() * mostTriesEach; !due.empty() && tries > 0; --tries) {
        const ProcessIndex process = due.front();
        due.pop_front();
        isDue[process] = 0;
        double cost = weights.of(process);
        for (const auto [good, amount] : m_economy[process].changes) {
            if (amount < 0)
                cost +=
                    -amount * (m_choices[good].cost < dear || !m_economy.makersOf(good).empty() ? m_choices[good].cost
                                                                                                : unlimited);
        }
        for (const auto [good, amount] : m_economy[process].changes) {
            if (amount < 0 || !(cost / amount < m_choices[good].cost * (1 - 1e-12)))
                continue;
            m_choices[good] = {cost / amount, process};
            for (const ProcessIndex taker : m_economy.takersOf(good)) {
                if (!std::exchange(isDue[taker], 1))
                    due.push_back(taker);
            }
        }
    }
    std::vector<Good> unsettled;
    for (const ProcessIndex process : due)
        std::ranges::transform(m_economy[process].changes, std::back_inserter(unsettled), &Process::Change::good);
    return unsettled;
}

void SoleMakers::spreadDoubt(std::vector<Good> doubted)
{
    while (!doubted.empty()) {
        const Good good = doubted.back();
        doubted.pop_back();
        if (std::exchange(m_isInDoubt[good], 1))
            continue;
        for (const ProcessIndex taker : m_economy.takersOf(good)) {
            for (const auto [made, amount] : m_economy[taker].changes) {
                if (amount > 0)
                    doubted.push_back(made);
            }
        }
    }
}

} // namespace craftwright::balance
