// The planner's inner problem, once every round has its alternatives: who gets which units, with tools left standing
// and no whole item cut in two. All counts here are in one grain.
#pragma once

#include "engine/rules/crafting/max_flow.h"

#include <optional>

namespace craftwright::rules {

struct Supply {
    Units count;
    /// It is handed out in multiples of this.
    Units step{1};
};

struct Demand {
    std::vector<MaxFlow::Link> links;
    Units wanted;
};

/// Bounds a search by the work done rather than by the clock, so that every machine gives the same answer.
class Budget {
public:
    void spend(std::size_t work) { m_spent += work + overhead; }
    void giveUp() { m_spent = limit + 1; }
    bool isSpent() const { return m_spent > limit; }

private:
    static constexpr std::size_t overhead = 20;
    static constexpr std::size_t limit = 20'000'000;

    std::size_t m_spent = 0;
};

/// For each demand, what it gets through each of its links.
using Shares = std::vector<std::vector<Units>>;

/// The shares of `consumers`, such that what remains meets each of `tools`; one unit may serve several of those.
/// Nothing if there are none, or if the budget ran out.
std::optional<Shares> allocate(const std::vector<Supply>& supplies, const std::vector<Demand>& consumers,
                               const std::vector<Demand>& tools, Budget& budget);

/// Whether the demands could all be met if items could be cut.
bool mightSuffice(const std::vector<Supply>& supplies, const std::vector<Demand>& demands, Budget& budget);

bool sharesSupply(const Demand& a, const Demand& b);

} // namespace craftwright::rules
