// The economy as if a round gave only the one output that it is run for. Then each good has one best maker, whatever it
// is wanted for, and a single system of equations yields the plans of all items. They all work in the real economy.
#pragma once

#include "engine/balance/solver/rate_programme.h"

namespace craftwright::balance {

class SoleMakers {
public:
    explicit SoleMakers(const Economy& economy);

    /// The rates for one unit. They run short of what cannot be made so.
    std::vector<ProcessRate> planFor(ItemIndex item) const;
    /// Whether that plan is sure to be the cheapest in the real economy too.
    bool isCheapestFor(ItemIndex item) const { return !m_isInDoubt[goodOf(item)]; }

private:
    /// What a good costs until a maker is found. It is finite, so that a loop which sustains itself can work it off.
    static constexpr double dear = 1e40;

    struct Choice {
        double cost = dear;
        /// Nothing for a raw item.
        std::optional<ProcessIndex> maker;
        double yield = 1;
    };

    /// Returns the goods whose costs had not settled when it gave up.
    std::vector<Good> choose();
    void setUpEquations();
    void spreadDoubt(std::vector<Good> doubted);

    const Economy& m_economy;
    Table<Good, Choice> m_choices;
    Table<Good, char> m_isInDoubt;
    LinearProgramme m_equations;
    Table<Good, Row> m_rows;
    rules::IndexMap<Column, ProcessIndex> m_makers;
};

} // namespace craftwright::balance
