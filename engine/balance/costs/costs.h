// What each item costs: the raw materials of its cheapest steady-state plan, each weighing its value, or 1 without
// one. Among plans that cost the same, the quickest counts. Fuel and the wear of tools are priced in; by-products are
// not. Only what players can reach takes part.
#pragma once

#include "engine/balance/effort.h"
#include "engine/balance/production.h"

namespace craftwright::balance {

/// All figures are for one unit.
struct Cost {
    ItemIndex item{};
    double cost = 0;
    /// Its value less its cost, if it has a value.
    std::optional<double> margin;
    Seconds crafting;
    /// Of those raw materials that are harvested, or say how they are gathered.
    Seconds gathering;
    std::vector<ItemAmount> raw;
    std::vector<ItemAmount> byProducts;
    /// And catalysts.
    std::vector<ItemIndex> tools;
    /// The rounds behind the figures, which are put together only when they are asked for.
    std::function<Production()> plan;
    /// Otherwise the plan works, but one that made use of its by-products may be cheaper.
    bool isCheapest = true;

    /// It is found, gathered or extracted, and takes nothing else.
    bool isRaw() const;
};

struct Costs {
    /// In item order.
    std::vector<Cost> known;
    /// Players cannot reach them, or no steady plan makes them from raw items.
    std::vector<ItemIndex> unmakeable;
    /// They were left out to save time, or the solver found nothing for them that passed the check.
    std::vector<ItemIndex> unsolved;

    /// Null if it has none.
    const Cost* of(ItemIndex item) const;
    /// A sentence on what is estimated or left out; empty if nothing is.
    std::string caveat() const;
};

/// Items with by-products somewhere behind them need a programme each.
enum class Precision {
    /// Where that would take long, they get plans that are not `isCheapest`.
    Quick,
    Exact,
};

/// Of these items; of all that can be held, if none is named.
Costs costsOf(const Economy& whole, std::vector<ItemIndex> items = {}, Precision precision = Precision::Quick,
              const Effort& effort = {});

} // namespace craftwright::balance
