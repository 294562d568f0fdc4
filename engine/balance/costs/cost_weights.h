#pragma once

#include "engine/balance/economy.h"

namespace craftwright::balance {

/// What one unit of a raw item counts in a cost.
inline double rawWeight(const Economy& economy, ItemIndex item)
{
    return std::max(0.0, economy.valueOf(item).value_or(1));
}

/// For one unit; 0 unless the item says how it is gathered.
inline Seconds gatheringOf(const Economy& economy, ItemIndex item)
{
    const std::optional<Gather>& gather = economy.catalog()[item].written->gather;
    return {gather ? gather->seconds.value / gather->count.value : 0};
}

/// The objective of a cost's programme, in seconds. The lightest raw item weighs as much as a million of them, so time
/// only decides between plans of one cost.
class CostWeights {
public:
    explicit CostWeights(const Economy& economy) : m_economy(economy)
    {
        for (const ItemIndex item : economy.catalog().items().indices()) {
            if (economy.isRaw(item) && rawWeight(economy, item) > 0)
                m_secondsPerWeight = std::max(m_secondsPerWeight, 1e6 / rawWeight(economy, item));
        }
    }

    double of(ItemIndex raw) const
    {
        return rawWeight(m_economy, raw) * m_secondsPerWeight + gatheringOf(m_economy, raw).value;
    }
    /// Even an instant one counts a little, lest it run for nothing.
    double of(ProcessIndex process) const { return std::max(m_economy.durationOf(process).value, 1e-3); }

private:
    const Economy& m_economy;
    double m_secondsPerWeight = 0;
};

} // namespace craftwright::balance
