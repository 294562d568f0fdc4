#include "app/report/economy_sheets.h"

#include "app/charts/wording.h"
#include "engine/balance/phrases.h"
#include "engine/validation/codes.h"

namespace craftwright::report {
namespace {

using balance::Economy;
using balance::ItemAmount;

RecordRef itemRef(const Economy& economy, rules::ItemIndex item)
{
    return {RecordKind::Item, RecordId(economy.idOf(item))};
}

std::string itemName(const Economy& economy, rules::ItemIndex item, const RecordIndex& names)
{
    return names.displayName(RecordKind::Item, economy.idOf(item));
}

/// The largest first.
std::string amountsList(const Economy& economy, std::vector<ItemAmount> amounts, const RecordIndex& names)
{
    std::ranges::stable_sort(amounts, std::greater(), &ItemAmount::amount);
    std::vector<std::string> parts;
    for (const auto [item, amount] : amounts)
        parts.push_back(charts::roundedText(amount) + ' ' + itemName(economy, item, names));
    return balance::listText(std::move(parts));
}

} // namespace

Sheet stepSheet(const Economy& economy, const balance::RatePlan& plan, const RecordIndex& names)
{
    Sheet sheet{"Recipes",
                {"Recipe",
                 "Station",
                 {"Rounds a minute", figures},
                 {"Busy machines", figures},
                 {"Machines", figures},
                 "Filled with"}};
    for (const balance::RecipeRate& step : plan.production.steps) {
        const balance::Workplace& at = *economy.practiceOf(step.recipe).workplace;
        const Recipe& recipe = *economy.catalog()[step.recipe].written;
        std::string station = "by hand";
        if (at.station)
            station = names.displayName(RecordKind::Station, economy.catalog()[*at.station].written->id.text());
        std::vector<std::string> choices;
        for (const auto& [use, share] : step.fillings) {
            if (recipe.ingredients[use.line].item.empty() && use.spent > 0) {
                choices.push_back(
                    itemName(economy, use.item, names) +
                    (share < 0.9995 ? " (" + charts::metricValueText(share, MetricUnit::Share) + ')' : ""));
            }
        }
        sheet.rows.push_back(
            {{names.displayName(RecordKind::Recipe, recipe.id.text()),
              station + (at.tier > 0 ? ", tier " + std::to_string(at.tier) : ""), amountCell(step.rate * 60),
              amountCell(machinesOf(economy, step)),
              amountCell(static_cast<double>(wholeMachinesOf(economy, step).value)), join(choices, ", ")},
             RecordRef{RecordKind::Recipe, recipe.id}});
    }
    std::ranges::stable_sort(sheet.rows, std::greater(), [](const Sheet::Row& row) { return row.cells[3].number; });
    return sheet;
}

Sheet supplySheet(const Economy& economy, const balance::RatePlan& plan, const RecordIndex& names)
{
    Sheet sheet{"Items", {"Item", "Role", {"A minute", figures}, {"To begin", figures}}};
    const auto add = [&](rules::ItemIndex item, const char* role, Sheet::Cell rate, Sheet::Cell count) {
        sheet.rows.push_back(
            {{itemName(economy, item, names), role, std::move(rate), std::move(count)}, itemRef(economy, item)});
    };
    for (const auto [item, rate] : plan.inputs)
        add(item, "input", amountCell(rate * 60), {});
    for (const auto [item, rate] : plan.surplus)
        add(item, "surplus", amountCell(rate * 60), {});
    for (const auto [item, count] : plan.starters)
        add(item, "starter", {}, amountCell(count));
    return sheet;
}

std::string planSummary(const Economy& economy, const balance::RatePlan& plan)
{
    if (plan.production.steps.empty())
        return "Nothing needs crafting: all that is wanted comes from outside.";
    double busy = 0;
    double whole = 0;
    for (const balance::RecipeRate& step : plan.production.steps) {
        busy += machinesOf(economy, step);
        whole += static_cast<double>(wholeMachinesOf(economy, step).value);
    }
    return charts::roundedText(whole) + (whole == 1 ? " machine or crafter" : " machines or crafters") + " on " +
           countedText(plan.production.steps.size(), "recipe") + "; " + charts::roundedText(busy) + " busy on average.";
}

Sheet costSheet(const Economy& economy, const balance::Costs& costs, const RecordIndex& names)
{
    Sheet sheet{"Costs",
                {"Item",
                 {"Cost", figures},
                 {"Value", figures},
                 {"Margin", figures},
                 {"Crafting", figures},
                 {"Gathering", figures},
                 "Raw materials"}};
    for (const balance::Cost& cost : costs.known) {
        std::vector cells{Sheet::Cell(itemName(economy, cost.item, names)),
                          amountCell(cost.cost),
                          amountCell(economy.valueOf(cost.item)),
                          amountCell(cost.rates.empty() ? std::nullopt : cost.margin),
                          timeCell(cost.crafting),
                          timeCell(cost.gathering),
                          Sheet::Cell(cost.rates.empty() ? "raw" : amountsList(economy, cost.raw, names))};
        cells[3].mood = cost.margin.value_or(0) < 0 ? Mood::Bad : Mood::Plain;
        for (Sheet::Cell* bound : {&cells[1], &cells[4]})
            bound->text.insert(0, cost.isCheapest || bound->number == 0 ? "" : "≤ ");
        sheet.rows.push_back({std::move(cells), itemRef(economy, cost.item)});
    }
    for (const auto* items : {&costs.unmakeable, &costs.unsolved}) {
        for (const rules::ItemIndex item : *items) {
            const Sheet::Cell why(items == &costs.unsolved ? "not worked out" : "cannot be made from raw items", {},
                                  Mood::Caution);
            sheet.rows.push_back(
                {{itemName(economy, item, names), {}, amountCell(economy.valueOf(item)), {}, {}, {}, why},
                 itemRef(economy, item)});
        }
    }
    return sheet;
}

std::optional<double> worthOf(const Economy& economy, std::span<const ItemAmount> amounts)
{
    std::optional<double> worth;
    for (const auto [item, amount] : amounts) {
        if (const std::optional<double> value = economy.valueOf(item))
            worth = worth.value_or(0) + *value * amount;
    }
    return worth;
}

Sheet loopSheet(const Economy& economy, const balance::GainLoops& loops)
{
    Sheet sheet{loops.isCutShort ? "Loops that gain (cut short: there may be more)" : "Loops that gain",
                {"One lap", "Gains", {"Worth", figures}, {"Takes", figures}}};
    for (const balance::GainLoop& loop : loops.loops) {
        sheet.rows.push_back({{lapText(economy, loop),
                               {amountsText(economy, loop.gains), {}, Mood::Bad},
                               amountCell(worthOf(economy, loop.gains)),
                               timeCell(loop.duration)},
                              RecordRef{RecordKind::Recipe, RecordId(economy.idOf(loop.lap.steps.front().recipe))}});
    }
    return sheet;
}

Sheet findingSheet(const balance::EconomyFindings& findings, const RecordIndex& names)
{
    namespace codes = validation::codes;
    const std::map<std::string_view, const char*> labels{
        {codes::unreachable, "Unreachable"}, {codes::dominatedRecipe, "Dominated"}, {codes::deadEnd, "Dead end"}};
    Sheet sheet{"Other findings", {"Item or recipe", "Finding", "Why"}};
    for (const Diagnostic& finding : findings.diagnostics) {
        if (!labels.contains(finding.code))
            continue;
        sheet.rows.push_back(
            {{names.displayName(finding.record.kind, finding.record.id.text()),
              {labels.at(finding.code), {}, finding.code == codes::unreachable ? Mood::Bad : Mood::Caution},
              finding.cause},
             finding.record});
    }
    return sheet;
}

} // namespace craftwright::report
