#include "engine/balance/solver/rate_programme.h"

namespace craftwright::balance {

RateProgramme::RateProgramme(const Economy& economy, std::span<const ProcessIndex> processes, Total total)
    : m_economy(economy)
{
    std::vector<Entry> always;
    if (total == Total::AtMostOne)
        always.push_back({addRow({0, unit}), 1});
    for (const ProcessIndex process : processes) {
        std::vector<Entry> entries = always;
        for (const auto [good, amount] : economy[process].changes)
            entries.push_back({rowOf(good), amount});
        m_columns.emplace_back(process, addColumn(entries));
    }
}

Row RateProgramme::rowOf(Good good)
{
    if (const Row* known = m_rows.find(good))
        return *known;
    return m_rows[good] = addRow({0, m_economy.itemOf(good) ? unlimited : 0});
}

Column RateProgramme::addTrade(ItemIndex item, double amount, double cost)
{
    return addColumn(std::array{Entry{rowOf(goodOf(item)), amount}}, cost);
}

std::vector<ItemIndex> RateProgramme::items() const
{
    std::vector<ItemIndex> items;
    for (const auto& [good, row] : m_rows) {
        if (const std::optional<ItemIndex> item = m_economy.itemOf(good))
            items.push_back(*item);
    }
    std::ranges::sort(items);
    return items;
}

std::vector<ProcessRate> RateProgramme::rates() const
{
    std::vector<ProcessRate> rates;
    for (const auto& [process, column] : m_columns) {
        if (const double rate = value(column) / unit; rate > m_noise)
            rates.push_back({process, rate});
    }
    return rates;
}

LinearProgramme::Outcome RateProgramme::solveChecked(Method method, const std::stop_token& stop,
                                                     const std::function<bool(std::span<const ProcessRate>)>& isRight)
{
    // Where noise ends and small rates begin depends on the data, and the check tells.
    const auto passes = [&](double noise) {
        m_noise = noise;
        return isRight(rates());
    };
    Outcome outcome = Outcome::Failed;
    for (const Method attempt : {method, Method::Strict, Method::Exact}) {
        outcome = solve(attempt, stop);
        if (outcome == Outcome::Infeasible ||
            (outcome == Outcome::Optimal && std::ranges::any_of(std::array{1e-11, 1e-15, 0.0}, passes)))
            return outcome;
        if (outcome == Outcome::Failed)
            restart();
    }
    return Outcome::Failed;
}

std::vector<ProcessIndex> processesFor(const Economy& economy, std::span<const ItemIndex> wanted,
                                       const std::function<bool(ProcessIndex)>& isAllowed, bool mayDispose)
{
    std::vector<ProcessIndex> found;
    Table<ProcessIndex, char> isFound(economy.processes().size());
    Table<Good, std::array<bool, 2>> isFollowed(economy.goodCount());
    const auto follow = [&](Good good, bool isLeftOver) {
        if (std::exchange(isFollowed[good].at(isLeftOver ? 1 : 0), true))
            return;
        for (const ProcessIndex process : isLeftOver ? economy.takersOf(good) : economy.makersOf(good)) {
            if (!std::exchange(isFound[process], 1) && isAllowed(process))
                found.push_back(process);
        }
    };
    for (const ItemIndex item : wanted)
        follow(goodOf(item), false);
    for (std::size_t next = 0; next < found.size();) {
        for (const auto [good, amount] : economy[found[next++]].changes) {
            if (amount < 0 || mayDispose)
                follow(good, amount > 0);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace craftwright::balance
