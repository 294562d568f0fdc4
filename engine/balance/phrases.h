// Parts of the sentences in which findings are told.
#pragma once

#include "engine/balance/economy.h"

namespace craftwright::balance {

/// Four significant digits, but every whole one.
std::string amountText(double amount);
/// The most parts that a list shows.
inline constexpr std::size_t mostListed = 7;
/// "A, B and C"; a longer list than it shows ends in "and 4 more". `omitted` counts parts after the last one given.
std::string listText(std::vector<std::string> parts, std::string_view conjunction = "and", std::size_t omitted = 0);
/// "2 Iron and 0.5 Coal"
std::string amountsText(const Economy& economy, std::span<const ItemAmount> amounts);

/// A recipe's own name; else "Harvest Oak tree", "Buy Salt from Pedlar" and the like.
std::string titleOf(const Catalog& catalog, const rules::CompiledAction& action);
/// For programs: "craft", "harvest", "break_off".
std::string_view keyOf(ActionKind kind);
RecordKind recordKindOf(ActionKind kind);

/// "Forge", "Forge, tier 1" or "by hand"
std::string workplaceText(const Catalog& catalog, Workplace at);

template <class Index>
std::string namesText(const Economy& economy, const std::vector<Index>& records, std::string_view conjunction = "and")
{
    std::vector<std::string> names;
    names.reserve(records.size());
    for (const Index record : records)
        names.push_back(economy.nameOf(record));
    return listText(std::move(names), conjunction);
}

} // namespace craftwright::balance
