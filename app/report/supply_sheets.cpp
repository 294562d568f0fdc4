#include "app/report/supply_sheets.h"

#include "app/charts/wording.h"
#include "engine/rules/actions/expectation.h"

namespace craftwright::report {
namespace {

Sheet::Row oddsRow(std::string name, Amount least, Amount most, Probability odds, std::optional<RecordRef> record)
{
    Sheet::Row row{{std::move(name), {}, {charts::roundedText(odds.value * 100) + '%', odds.value}, {}, {}, {}},
                   std::move(record)};
    if (least.value > 0) {
        row.cells[1] = {formatNumber(least.value) + (most > least ? '-' + formatNumber(most.value) : ""), least.value};
        row.cells[3] = amountCell(odds.value * (least.value + most.value) / 2);
    }
    for (std::size_t column = 4; const Probability certainty : {Probability{0.5}, Probability{0.9}}) {
        const std::optional<double> rolls = rules::rollsUntil(odds, certainty);
        row.cells[column++] = rolls ? amountCell(rolls) : Sheet::Cell("never", {}, Mood::Caution);
    }
    return row;
}

Sheet::Row itemOddsRow(const rules::LootDrop& drop, const std::string& indent, const RecordIndex& names)
{
    return oddsRow(indent + names.displayName(RecordKind::Item, drop.item.text()), drop.least, drop.most, drop.odds,
                   RecordRef{RecordKind::Item, RecordId(drop.item.text())});
}

/// What one unit of the goods costs or brings.
std::optional<double> unitPrice(const rules::Catalog& catalog, const rules::CompiledAction* trade)
{
    if (!trade)
        return std::nullopt;
    return rules::priceOf(*trade).value / catalog.amountOf(trade->goods->item, trade->goods->count).value;
}

} // namespace

Sheet oddsSheet(const LootTable& table, const RecordIndex& names)
{
    Sheet sheet{"One roll of " + table.displayName(),
                {"Entry",
                 {"Count", figures},
                 {"Odds", figures},
                 {"Mean a roll", figures},
                 {"Rolls for 50%", figures},
                 {"Rolls for 90%", figures}}};
    rules::LootOdds unfolded(names);
    const std::vector<Probability> odds = rules::oddsOfEntries(table);
    for (std::size_t position = 0; const LootEntry& entry : table.entries) {
        const Probability own = odds[position++];
        if (!entry.item.empty()) {
            sheet.rows.push_back(
                itemOddsRow({entry.item, entry.count, entry.maxCount.value_or(entry.count), own}, "", names));
            continue;
        }
        const auto* inner = names.find<LootTable>(entry.lootTable.text());
        if (!inner) {
            sheet.rows.push_back(
                oddsRow(entry.lootTable.empty() ? "Nothing" : entry.lootTable.text(), {}, {}, own, {}));
            continue;
        }
        sheet.rows.push_back(
            oddsRow("Roll of " + inner->displayName(), {}, {}, own, RecordRef{RecordKind::LootTable, inner->id}));
        for (rules::LootDrop drop : unfolded.dropsOf(*inner)) {
            drop.odds.value *= own.value;
            sheet.rows.push_back(itemOddsRow(drop, "    › ", names));
        }
    }
    return sheet;
}

Sheet yieldSheet(const balance::Economy& economy, rules::SourceIndex source)
{
    const rules::CompiledAction& action = *economy.catalog()[source].harvesting;
    Sheet sheet{"Yields of " + economy.nameOf(source),
                {"Item",
                 {"A round", figures},
                 {"A minute of work", figures},
                 {"In the world", figures},
                 {"The world bears, an hour", figures}}};
    const Seconds length = action.stageEnds.back();
    const std::optional<double> steady = rules::steadyRateOf(action, length);
    std::map<rules::ItemIndex, double> yields;
    for (const auto& [item, amount] : rules::meanOutputs(economy.catalog(), action, {}))
        yields[item] += amount;
    for (const auto& [item, amount] : yields) {
        sheet.rows.push_back(
            {{economy.nameOf(item), amountCell(amount),
              length.value > 0 ? amountCell(amount * 60 / length.value) : "no limit",
              action.allowance ? amountCell(amount * static_cast<double>(action.allowance->rounds.value)) : "",
              steady == 0 ? Sheet::Cell("runs out", 0, Mood::Caution)
              : steady    ? amountCell(amount * *steady * 3600)
                          : ""},
             RecordRef{RecordKind::Item, RecordId(economy.idOf(item))}});
    }
    return sheet;
}

Sheet priceSheet(const balance::Economy& economy, const balance::Costs& costs, rules::VendorIndex vendor)
{
    const rules::Catalog& catalog = economy.catalog();
    const rules::ItemIndex currency = catalog[vendor].currency;
    const std::optional<double> coin = economy.valueOf(currency);
    Sheet sheet{"Prices of " + economy.nameOf(vendor) + " in " + economy.nameOf(currency) +
                    (coin && coin != 1 ? ", each worth " + charts::roundedText(*coin) : ""),
                {"Item",
                 {"Buy for", figures},
                 {"Sell for", figures},
                 {"Cost", figures},
                 {"Value", figures},
                 {"In stock", figures},
                 "Remark"}};
    for (const auto& [item, trade] : catalog[vendor].trades) {
        const std::optional<double> buying = unitPrice(catalog, trade.buying);
        const std::optional<double> selling = unitPrice(catalog, trade.selling);
        const balance::Cost* cost = costs.of(item);
        Sheet::Cell remark;
        if (buying && selling > buying)
            remark = {"sells for more than it is bought for", {}, Mood::Bad};
        else if (cost && !cost->isRaw() && selling && *selling * coin.value_or(1) > cost->cost * (1 + 1e-9))
            remark = {"sells for more than its cost", {}, Mood::Caution};
        Sheet::Cell stock;
        if (trade.buying && trade.buying->allowance)
            stock =
                amountCell(catalog.amountOf(item, trade.buying->goods->count * trade.buying->allowance->rounds).value);
        sheet.rows.push_back({{economy.nameOf(item), amountCell(buying), amountCell(selling),
                               amountCell(cost ? std::optional(cost->cost) : std::nullopt),
                               amountCell(economy.valueOf(item)), stock, remark},
                              RecordRef{RecordKind::Item, RecordId(economy.idOf(item))}});
    }
    std::ranges::stable_partition(sheet.rows, [](const Sheet::Row& row) { return row.cells[1].number.has_value(); });
    return sheet;
}

} // namespace craftwright::report
