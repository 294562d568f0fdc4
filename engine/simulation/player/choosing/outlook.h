// Rough times for every good, by the quickest way to each alone. They order things and fill gaps; plans do not rest on
// them.
#pragma once

#include "engine/simulation/player/strategy.h"

namespace craftwright::simulation {

/// How many can work at once.
struct Workforce {
    double hands = 1;
    /// For each Standing good, the queues that it has or will have. None counts as one.
    Goods queues;
    /// What multiplies a machine's time.
    double machineWeight = 1;

    /// The time that a round adds for the team, if nothing else is done meanwhile.
    double weightOf(const Way& way) const;
};

using WayMask = Table<WayIndex, char>;

WayMask waysWithout(const Ways& ways, std::span<const Method> shunned);

class Outlook {
public:
    /// What can be reached from that stock by those ways, opening gates as it goes.
    static Outlook ahead(const Ways& ways, const WayMask& allowed, const Workforce& workforce, const Goods& stock);
    /// The same if all their gates are open. The stock counts only for goods that nothing makes.
    static Outlook steady(const Ways& ways, const WayMask& allowed, const Workforce& workforce, const Goods& stock);

    bool canDo(WayIndex way) const { return m_canDo[way] != 0; }
    /// For one unit, once its gates are open; `endless` if nothing makes it.
    double unitTime(GoodIndex good) const { return m_prices[good].unit; }
    /// To make up what the stock lacks of it, gates included.
    double timeTo(GoodAmount wanted, const Goods& stock) const;
    rules::Maybe<WayIndex> makerOf(GoodIndex good) const { return m_prices[good].maker; }
    /// Of its first round, with all that comes before.
    double firstTime(WayIndex way) const { return m_firstTimes[way]; }
    /// As LinearProgramme::work counts.
    std::int64_t work() const { return m_work; }

private:
    struct Price {
        double unit = endless;
        double setup = 0;
        rules::Maybe<WayIndex> maker;
    };

    explicit Outlook(const Ways& ways);
    /// Without a stock, gates are ignored.
    void settle(const WayMask& allowed, const Workforce& workforce, const Goods* stock);
    std::optional<Price> priceOfRound(const Way& way, const Workforce& workforce, const Goods* stock) const;

    const Ways* m_ways;
    Table<GoodIndex, Price> m_prices;
    WayMask m_canDo;
    Table<WayIndex, double> m_firstTimes;
    std::int64_t m_work = 0;
};

} // namespace craftwright::simulation
