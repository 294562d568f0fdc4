// Actions that run at steady rates, with the items that fill their lines.
#pragma once

#include "engine/balance/economy.h"
#include "engine/rules/containers/index_map.h"

namespace craftwright::balance {

struct ProcessRate {
    ProcessIndex process{};
    double rate = 0;
};

struct ActionRate {
    struct Share {
        LineFill use;
        /// Of the step's rounds.
        double share = 1;
    };

    ActionIndex action{};
    /// Rounds per second, per unit made or per lap, as the production's holder says.
    double rate = 0;
    std::vector<Share> fillings;
    /// Per round, with what worn tools break into.
    std::vector<ItemAmount> outputs;
    Circumstances circumstances;
    /// Of a round, on average.
    Seconds duration;
};

/// What all steps together do to one item.
struct Turnover {
    double made = 0;
    double spent = 0;

    /// Exactly 0 where the two differ only by rounding, or by a billionth of `whole`, which is what the production is
    /// for.
    double net(double whole = 1) const;
};

struct Production {
    /// In action order. An action comes once for each of its circumstances.
    std::vector<ActionRate> steps;
    /// Worked out from the steps alone, so that it can check the solver.
    rules::IndexMap<ItemIndex, Turnover> turnover;
};

Production productionOf(const Economy& economy, std::span<const ProcessRate> rates, double scale = 1);

/// Rounded to significant digits. Ten are what is left of a solver's figure without its noise.
double tidied(double number, int digits = 10);

} // namespace craftwright::balance
