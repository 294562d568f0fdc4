#include "engine/balance/phrases.h"

#include "engine/balance/production.h"

namespace craftwright::balance {

std::string amountText(double amount)
{
    const double rounded = std::abs(amount) >= 1000 ? std::round(amount) : tidied(amount, 4);
    return std::abs(rounded) >= 1000 && std::abs(rounded) < 1e15 ? std::to_string(static_cast<std::int64_t>(rounded))
                                                                 : formatNumber(rounded);
}

std::string listText(std::vector<std::string> parts, std::string_view conjunction, std::size_t omitted)
{
    if (const std::size_t all = parts.size() + omitted; all > mostListed) {
        parts.resize(std::min(parts.size(), mostListed - 1));
        parts.push_back(std::to_string(all - parts.size()) + " more");
    }
    if (parts.size() < 2)
        return join(parts, "");
    return join(std::span(parts).first(parts.size() - 1), ", ") + ' ' + std::string(conjunction) + ' ' + parts.back();
}

std::string workplaceText(const Catalog& catalog, Workplace at)
{
    if (!at.station)
        return "by hand";
    return catalog[*at.station].written->displayName() + (at.tier > 0 ? ", tier " + std::to_string(at.tier) : "");
}

std::string titleOf(const Catalog& catalog, const rules::CompiledAction& action)
{
    const std::string& name = action.record->displayName();
    const std::string goods = action.goods ? catalog.displayName(action.goods->item) : "";
    switch (action.kind) {
    case ActionKind::Craft:
        break;
    case ActionKind::Gather:
        return "Gather " + name;
    case ActionKind::Build:
        return "Build " + name;
    case ActionKind::Upgrade:
        return "Upgrade " + name;
    case ActionKind::Harvest:
        return "Harvest " + name;
    case ActionKind::Buy:
        return "Buy " + goods + " from " + name;
    case ActionKind::Sell:
        return "Sell " + goods + " to " + name;
    case ActionKind::Spoil:
        return "Let " + name + " spoil";
    case ActionKind::BreakOff:
        return "Cancel " + name + " after " +
               (action.asRecipe->name.empty() ? formatDuration(action.stageEnds.back().value) : action.asRecipe->name);
    }
    return name;
}

std::string_view keyOf(ActionKind kind)
{
    constexpr auto keys = std::to_array<std::string_view>(
        {"craft", "gather", "build", "upgrade", "harvest", "buy", "sell", "spoil", "break_off"});
    return keys.at(static_cast<std::size_t>(kind));
}

RecordKind recordKindOf(ActionKind kind)
{
    using enum RecordKind;
    constexpr std::array kinds{Recipe, Item, Station, Station, Source, Vendor, Vendor, Item, Recipe};
    return kinds.at(static_cast<std::size_t>(kind));
}

std::string amountsText(const Economy& economy, std::span<const ItemAmount> amounts)
{
    std::vector<std::string> parts;
    for (const auto [item, amount] : amounts)
        parts.push_back(amountText(amount) + ' ' + economy.nameOf(item));
    return listText(std::move(parts));
}

} // namespace craftwright::balance
