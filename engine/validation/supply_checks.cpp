// Loot tables and vendors.
#include "engine/validation/record_check.h"

#include <cmath>

namespace craftwright::validation {
namespace {

void checkLootEntry(RecordCheck& check, const LootEntry& entry, const FieldPath& field)
{
    if (!entry.item.empty() && !entry.lootTable.empty())
        check.report(codes::conflictingFields, field, "may have only one of item and table");
    if (entry.item.empty() && (entry.count != Amount{1} || entry.maxCount))
        check.report(codes::conflictingFields, field / (entry.maxCount ? "max_count" : "count"),
                     "only an item has a count; a table within a table is rolled once");
    else if (entry.maxCount && *entry.maxCount < entry.count)
        check.report(codes::outOfRange, field / "max_count",
                     formatNumber(entry.maxCount->value) + " is below the count, " + formatNumber(entry.count.value));
}

void checkOffer(RecordCheck& check, const Vendor& vendor, const VendorOffer& offer, const FieldPath& field)
{
    if (!offer.buy && !offer.sell)
        check.report(codes::missingField, field, "needs a price to buy or to sell for");
    if (offer.stock && !offer.buy)
        check.report(codes::unusedField, field / "stock", "it is not on sale");
    if (!offer.item.empty() && offer.item == vendor.currency)
        check.report(codes::conflictingFields, field / "item", "a vendor cannot trade its own currency");
    const auto currency = check.facts().index.indexOf(RecordKind::Item, vendor.currency.text());
    for (const auto& [key, price] : {std::pair("buy", offer.buy), std::pair("sell", offer.sell)}) {
        if (currency && price)
            check.requireWhole(*price, *currency, field / key);
    }
}

} // namespace

void checkLootTable(RecordCheck& check, const LootTable& table)
{
    const ProjectFacts& facts = check.facts();
    check.beyondPulse({}, "loot tables");
    for (std::size_t index = 0; index < table.entries.size(); ++index)
        checkLootEntry(check, table.entries[index], FieldPath("entries") / index);
    if (std::ranges::none_of(table.entries, [](const LootEntry& entry) { return entry.weight > 0; }))
        check.report(codes::missingField, "entries", "a roll needs an entry with a weight above 0 to pick");
    const auto position = facts.index.indexOf(RecordKind::LootTable, table.id.text());
    if (position && facts.isWithinItself[*position])
        check.report(codes::tableCycle, "entries", "the table lies within itself, so a roll might never end");
    else if (position && facts.lootDepths[*position] == deepestLootTable + 1)
        check.report(codes::outOfRange, "entries",
                     "tables may lie at most " + std::to_string(deepestLootTable) + " deep within one another");
}

void checkVendor(RecordCheck& check, const Vendor& vendor)
{
    ProjectFacts& facts = check.facts();
    check.beyondPulse({}, "vendors");
    std::array<NameMap<std::size_t>, 2> priced;
    for (std::size_t index = 0; index < vendor.offers.size(); ++index) {
        const VendorOffer& offer = vendor.offers[index];
        const FieldPath field = FieldPath("offers") / index;
        checkOffer(check, vendor, offer, field);
        for (const auto& [seen, key, price] :
             {std::tuple(&priced.front(), "buy", offer.buy), std::tuple(&priced.back(), "sell", offer.sell)}) {
            if (price && !offer.item.empty() && !seen->insert(offer.item.text(), index))
                check.report(codes::duplicateKey, field / key,
                             "offer " + std::to_string(*seen->find(offer.item.text()) + 1) + " has such a price for " +
                                 inQuotes(offer.item.text()) + " too");
        }
    }
    if (vendor.restock &&
        std::ranges::none_of(vendor.offers, [](const VendorOffer& offer) { return offer.stock.has_value(); }))
        check.report(codes::unusedField, "restock", "no offer has a stock");
    if (facts.trades > maxTrades && !vendor.draft)
        check.report(codes::outOfRange, vendor.paysShare ? "pays_share" : "offers",
                     "all vendors together may have " + std::to_string(maxTrades) + " prices, not " +
                         std::to_string(facts.trades));
    if (!vendor.area.empty())
        check.expectMatch(facts.areaTags, "area", {&vendor.area, 1}, "area");
    checkConditions(check, vendor.conditions, "conditions");
}

} // namespace craftwright::validation
