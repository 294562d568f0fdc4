// The economy as if a round gave only the one output that it is run for. Then each good has one best maker, whatever it
// is wanted for, and the plans of all items fit together. They all work in the real economy.
#pragma once

#include "engine/balance/economy.h"

namespace craftwright::balance {

class SoleMakers {
public:
    /// The economy must outlive it.
    explicit SoleMakers(const Economy& economy);

    /// Nothing for a good that is taken raw, or cannot be made so.
    std::optional<ProcessIndex> makerOf(Good good) const { return m_choices[good].maker; }
    /// Whether the plan of these makers is sure to be the cheapest in the real economy too.
    bool isCheapestFor(ItemIndex item) const { return m_isInDoubt[goodOf(item)] == 0; }

private:
    /// What a good costs until a maker is found. It is finite, so that a loop which sustains itself can work it off.
    static constexpr double dear = 1e40;

    struct Choice {
        double cost = dear;
        std::optional<ProcessIndex> maker;
    };

    /// Returns the goods whose costs had not settled when it gave up.
    std::vector<Good> choose();
    void spreadDoubt(std::vector<Good> doubted);

    const Economy& m_economy;
    Table<Good, Choice> m_choices;
    Table<Good, char> m_isInDoubt;
};

} // namespace craftwright::balance
