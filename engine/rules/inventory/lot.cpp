#include "engine/rules/inventory/lot.h"

namespace craftwright::rules {

bool Attachment::operator==(const Attachment& other) const
{
    return socket == other.socket && item == other.item && sameTraits(traits, other.traits);
}

bool sameContent(const UnitTraits& a, const UnitTraits& b)
{
    return a == b;
}

Traits makeTraits(const CompiledItem& item, UnitTraits traits)
{
    std::vector<Stats::Entry> differing;
    for (const auto& [stat, value] : traits.stats) {
        const double* usual = item.inherited.stats.find(stat);
        if (!usual || *usual != value)
            differing.emplace_back(stat, value);
    }
    traits.stats = Stats(std::move(differing));
    sortUnique(traits.materials);
    std::ranges::sort(traits.attachments, {}, &Attachment::socket);
    return traits == UnitTraits() ? nullptr : std::make_shared<const UnitTraits>(std::move(traits));
}

Stats statsOf(const Catalog& catalog, ItemIndex item, const Traits& traits)
{
    Stats stats = catalog[item].inherited.stats;
    if (!traits)
        return stats;
    for (const auto& [stat, value] : traits->stats)
        stats[stat] = value;
    for (const Attachment& attachment : traits->attachments) {
        for (const auto& [stat, value] : statsOf(catalog, attachment.item, attachment.traits))
            stats[stat] += value;
    }
    return stats;
}

} // namespace craftwright::rules
