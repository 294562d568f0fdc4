#include "engine/simulation/player/choosing/outlook.h"

namespace craftwright::simulation {

double Workforce::weightOf(const Way& way) const
{
    // So that of two instant chains the shorter wins.
    constexpr double effort = 1e-5;
    if (way.worker == Worker::Station)
        return effort + way.takes.value * machineWeight / std::max(1.0, queues[*way.stations]);
    return effort + way.takes.value / (way.worker == Worker::Nobody ? 1 : hands);
}

WayMask waysWithout(const Ways& ways, std::span<const Method> shunned)
{
    WayMask mask(ways.all.size());
    for (const WayIndex way : ways.all.indices())
        mask[way] = std::ranges::count(shunned, methodOf(ways, way)) == 0 ? 1 : 0;
    return mask;
}

Outlook::Outlook(const Ways& ways)
    : m_ways(&ways), m_prices(ways.goods.size()), m_canDo(ways.all.size()), m_firstTimes(ways.all.size(), endless)
{
}

Outlook Outlook::ahead(const Ways& ways, const WayMask& allowed, const Workforce& workforce, const Goods& stock)
{
    Outlook outlook(ways);
    outlook.settle(allowed, workforce, &stock);
    return outlook;
}

Outlook Outlook::steady(const Ways& ways, const WayMask& allowed, const Workforce& workforce, const Goods& stock)
{
    Outlook outlook(ways);
    outlook.settle(allowed, workforce, nullptr);
    bool hasMore = false;
    for (const GoodIndex good : ways.goods.indices()) {
        if (outlook.m_prices[good].unit == endless && stock[good] > slack) {
            outlook.m_prices[good].unit = 0;
            hasMore = true;
        }
    }
    if (hasMore)
        outlook.settle(allowed, workforce, nullptr);
    return outlook;
}

double Outlook::timeTo(GoodAmount wanted, const Goods& stock) const
{
    const Price& price = m_prices[wanted.good];
    return m_ways->isOpen(wanted, stock) ? 0 : price.setup + price.unit * (wanted.amount - stock[wanted.good]);
}

std::optional<Outlook::Price> Outlook::priceOfRound(const Way& way, const Workforce& workforce,
                                                    const Goods* stock) const
{
    Price round{workforce.weightOf(way), way.notBefore.value};
    for (const Input& input : way.inputs) {
        const Price& price = m_prices[input.good];
        const bool isInStock =
            stock && ((*stock)[input.good] >= input.once - slack || m_ways->isOpen({input.good, input.once}, *stock));
        if (price.unit == endless && !isInStock && (stock || input.role == Input::Role::Used || input.spent > 0))
            return std::nullopt;
        if (price.unit < endless && input.spent > 0) {
            round.unit += price.unit * input.spent;
            round.setup = std::max(round.setup, isInStock ? 0 : price.setup);
        }
    }
    for (const GoodAmount gate : stock ? std::span(way.gates) : std::span<const GoodAmount>())
        round.setup += timeTo(gate, *stock);
    if (!stock)
        round.setup = 0;
    return round.setup < endless ? std::optional(round) : std::nullopt;
}

void Outlook::settle(const WayMask& allowed, const Workforce& workforce, const Goods* stock)
{
    constexpr std::int64_t stepsInLook = 8;
    // A loop that gains makes its goods cheaper for ever.
    constexpr int mostCheapenings = 12;
    for (int cheapenings = 0; cheapenings < mostCheapenings;) {
        bool hasReached = false;
        bool hasCheapened = false;
        for (const WayIndex index : m_ways->all.indices()) {
            const Way& way = (*m_ways)[index];
            const std::optional<Price> round = allowed[index] != 0 ? priceOfRound(way, workforce, stock) : std::nullopt;
            if (!round)
                continue;
            m_canDo[index] = 1;
            m_firstTimes[index] = round->unit + round->setup;
            for (const auto [good, amount] : way.net) {
                Price& price = m_prices[good];
                const Price offer{round->unit / amount, round->setup, index};
                if (amount > 0 && offer.unit + offer.setup < (price.unit + price.setup) * 0.999) {
                    (price.unit == endless ? hasReached : hasCheapened) = true;
                    price = offer;
                }
            }
        }
        m_work += stepsInLook * std::ssize(m_ways->all);
        if (!hasReached)
            cheapenings = hasCheapened ? cheapenings + 1 : mostCheapenings;
    }
}

} // namespace craftwright::simulation
