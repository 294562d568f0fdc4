// The costs of the sole makers' plans. An item's figures are put together from those of its ingredients, so the work
// follows the size of the answer. Only a good that is made in a loop has a system of equations solved for it.
#pragma once

#include "engine/balance/costs/costs.h"
#include "engine/balance/costs/sole_makers.h"
#include "engine/balance/solver/solver_words.h"

namespace craftwright::balance {

using EconomyPtr = std::shared_ptr<const Economy>;

/// Of one unit, with no price put on it yet. Nothing if those rates run short of an item that is not raw.
std::optional<Cost> materialsOf(const EconomyPtr& economy, Good good, std::vector<ProcessRate> rates);

class ComposedCosts {
public:
    /// The makers must outlive it; the costs that it returns need neither them nor it.
    ComposedCosts(EconomyPtr economy, const SoleMakers& makers);

    /// As materialsOf.
    std::optional<Cost> of(ItemIndex item);

private:
    /// How one good is made. It outlives the costing, for whoever asks for a whole plan later.
    struct Node {
        /// Higher than that of all that it is made from; 0 until it is worked out.
        std::size_t rank = 0;
        /// For one unit: its maker alone, or with `isWhole` all of its plan.
        std::vector<ProcessRate> rates;
        bool isWhole = false;
    };
    using Nodes = Table<Good, Node>;

    static Production planOf(const Economy& economy, const Nodes& nodes, ItemIndex item);
    std::optional<Cost> compose(Good good);
    std::vector<ProcessRate> solveLoop(Good good);

    EconomyPtr m_economy;
    const SoleMakers& m_makers;
    std::shared_ptr<Nodes> m_nodes;
    Table<Good, std::optional<Cost>> m_costs;
    std::size_t m_lastRank = 0;

    // Set up for the first loop.
    std::optional<LinearProgramme> m_equations;
    Table<Good, Row> m_rows;
    rules::IndexMap<Column, ProcessIndex> m_columns;
};

} // namespace craftwright::balance
