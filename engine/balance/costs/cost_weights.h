#pragma once

#include "engine/balance/economy.h"

namespace craftwright::balance {

/// What one unit of a raw item counts in a cost.
inline double rawWeight(const Economy& economy, ItemIndex item)
{
    return std::max(0.0, economy.valueOf(item).value_or(1));
}

/// Of what one round takes out of the world.
inline double extractedWeight(const Economy& economy, const Process& process)
{
    double weight = 0;
    for (const auto [item, amount] : process.extracted)
        weight += amount * rawWeight(economy, item);
    return weight;
}

/// For one unit; 0 unless the item says how it is gathered.
inline Seconds gatheringOf(const Economy& economy, ItemIndex item)
{
    const rules::CompiledAction* gathering = economy.catalog()[item].gathering;
    if (!gathering)
        return {};
    return {durationAt(economy.catalog(), *gathering, {}).value /
            meanYieldOn(*gathering, rules::CheckResult::Success, item).value};
}

/// The objective of a cost's programme, in seconds. The lightest raw item weighs as much as a million of them, so time
/// only decides between plans of one cost.
class CostWeights {
public:
    explicit CostWeights(const Economy& economy) : m_economy(economy)
    {
        for (const ItemIndex item : economy.catalog().items().indices()) {
            const auto extracts = [&](ProcessIndex maker) { return economy[maker].extracts; };
            if (rawWeight(economy, item) > 0 &&
                (economy.isRaw(item) || std::ranges::any_of(economy.makersOf(goodOf(item)), extracts)))
                m_secondsPerWeight = std::max(m_secondsPerWeight, 1e6 / rawWeight(economy, item));
        }
    }

    double of(ItemIndex raw) const
    {
        return rawWeight(m_economy, raw) * m_secondsPerWeight + gatheringOf(m_economy, raw).value;
    }
    /// Even an instant one counts a little, lest it run for nothing.
    double of(ProcessIndex process) const
    {
        return std::max(m_economy[process].duration.value, 1e-3) +
               extractedWeight(m_economy, m_economy[process]) * m_secondsPerWeight;
    }

private:
    const Economy& m_economy;
    double m_secondsPerWeight = 0;
};

} // namespace craftwright::balance
