// Some processes as a linear programme: a column for the rate of each, and a row for each good that they change. Until
// told otherwise, no item may run short, and each pool balances exactly.
#pragma once

#include "engine/balance/production.h"
#include "engine/balance/solver/solver_words.h"
#include "engine/rules/containers/index_map.h"

#include <functional>

namespace craftwright::balance {

class RateProgramme : public LinearProgramme {
public:
    /// The solver's tolerance is absolute, so a rate of 1 is this large within the programme.
    static constexpr double unit = 1024;

    enum class Total { Free, AtMostOne };

    /// `total` is the sum of all rates.
    RateProgramme(const Economy& economy, std::span<const ProcessIndex> processes, Total total = Total::Free);

    /// Adds it if it is missing.
    Row rowOf(Good good);
    /// Limits what is left of an item.
    void demand(ItemIndex item, Interval net) { limit(rowOf(goodOf(item)), {net.min * unit, net.max * unit}); }
    /// A column that brings an item in from outside, or with a negative amount takes it away.
    Column addTrade(ItemIndex item, double amount, double cost = 0);
    const std::vector<std::pair<ProcessIndex, Column>>& columns() const { return m_columns; }
    /// The items that have a row.
    std::vector<ItemIndex> items() const;

    /// Those of the last solution that are more than noise.
    std::vector<ProcessRate> rates() const;

    /// Solves until `isRight` accepts the rates: by the given method, then strictly, then exactly. So Optimal means
    /// that the solution was checked by something other than the solver.
    Outcome solveChecked(Method method, const std::stop_token& stop,
                         const std::function<bool(std::span<const ProcessRate>)>& isRight);

private:
    const Economy& m_economy;
    rules::IndexMap<Good, Row> m_rows;
    std::vector<std::pair<ProcessIndex, Column>> m_columns;
    /// Rates up to this are taken for 0.
    double m_noise = 0;
};

/// The allowed processes that can help to make these items, ascending. With `mayDispose`, also those that can help to
/// use up what the others leave over.
std::vector<ProcessIndex> processesFor(const Economy& economy, std::span<const ItemIndex> wanted,
                                       const std::function<bool(ProcessIndex)>& isAllowed, bool mayDispose);

} // namespace craftwright::balance
