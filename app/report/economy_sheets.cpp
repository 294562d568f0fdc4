#include "app/report/economy_sheets.h"

#include "app/charts/wording.h"
#include "engine/balance/costs/margins.h"
#include "engine/balance/loops/loop_text.h"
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

/// Its own name, and not that of what it makes.
std::string recipeName(const std::string& id, const RecordIndex& names)
{
    const Record* recipe = names.find(RecordKind::Recipe, id);
    return recipe ? recipe->displayName() : id;
}

/// The largest first.
std::string amountsList(const Economy& economy, const std::vector<ItemAmount>& amounts, const RecordIndex& names)
{
    std::vector<ItemAmount> shown(std::min(amounts.size(), balance::mostListed));
    std::ranges::partial_sort_copy(amounts, shown, [](ItemAmount first, ItemAmount second) {
        return first.amount != second.amount ? first.amount > second.amount : first.item < second.item;
    });
    std::vector<std::string> parts;
    parts.reserve(shown.size());
    for (const auto [item, amount] : shown)
        parts.push_back(charts::roundedText(amount) + ' ' + itemName(economy, item, names));
    return balance::listText(std::move(parts), "and", amounts.size() - shown.size());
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
    for (const balance::ActionRate& step : plan.production.steps) {
        const balance::Workplace& at = step.circumstances.at;
        const rules::CompiledAction& action = economy.catalog()[step.action];
        std::string station = "by hand";
        if (at.station)
            station = names.displayName(RecordKind::Station, economy.catalog()[*at.station].written->id.text());
        std::vector<std::string> choices;
        for (const auto& [use, share] : step.fillings) {
            const bool isFuel = use.role == balance::LineFill::Role::Fuel;
            if (isFuel || (action.asRecipe->ingredients[use.line].item.empty() &&
                           (use.spent > 0 || economy.optionOf(step.action, use).choosesTool()))) {
                choices.push_back(
                    itemName(economy, use.item, names) + (isFuel ? " as fuel" : "") +
                    (share < 0.9995 ? " (" + charts::metricValueText(share, MetricUnit::Share) + ')' : ""));
            }
        }
        sheet.rows.push_back(
            {{action.isCrafted() ? recipeName(economy.idOf(step.action), names) : economy.nameOf(step.action),
              station + (at.tier > 0 ? ", tier " + std::to_string(at.tier) : ""), amountCell(step.rate * 60),
              amountCell(machinesOf(step)), amountCell(static_cast<double>(wholeMachinesOf(step).value)),
              join(choices, ", ")},
             economy.recordOf(step.action)});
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
    for (const auto [item, rate] : plan.harvested)
        add(item, "harvested", amountCell(rate * 60), {});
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
    for (const balance::ActionRate& step : plan.production.steps) {
        busy += machinesOf(step);
        whole += static_cast<double>(wholeMachinesOf(step).value);
    }
    const auto lifetime = lifetimeOf(economy, plan);
    const bool areAllRecipes = std::ranges::all_of(plan.production.steps, [&](const balance::ActionRate& step) {
        return economy.catalog()[step.action].isCrafted();
    });
    return charts::roundedText(whole) + (whole == 1 ? " machine or crafter" : " machines or crafters") + " on " +
           countedText(plan.production.steps.size(), areAllRecipes ? "recipe" : "step") + "; " +
           charts::roundedText(busy) + " busy on average." +
           (plan.isLeast ? "" : " The search ended at its limit, so fewer may do.") +
           (lifetime ? ' ' + economy.catalog()[lifetime->second].record->displayName() + " runs out for good after " +
                           formatDuration(std::round(lifetime->first.value)) + '.'
                     : "");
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
                          amountCell(cost.isRaw() ? std::nullopt : cost.margin),
                          timeCell(cost.crafting),
                          timeCell(cost.gathering),
                          Sheet::Cell(cost.isRaw() ? "raw" : amountsList(economy, cost.raw, names))};
        cells[3].mood = cost.margin.value_or(0) < 0 ? Mood::Bad : Mood::Plain;
        for (Sheet::Cell* bound : {&cells[1], &cells[4]})
            bound->text.insert(0, cost.isCheapest || bound->number == 0 ? "" : "≤ ");
        sheet.rows.push_back({std::move(cells), itemRef(economy, cost.item)});
    }
    for (const auto* items : {&costs.unmakeable, &costs.unsolved}) {
        for (const rules::ItemIndex item : *items) {
            const Sheet::Cell why(items == &costs.unsolved    ? "not worked out"
                                  : economy.reach().has(item) ? "cannot be made from raw items"
                                                              : "out of reach",
                                  {}, Mood::Caution);
            sheet.rows.push_back(
                {{itemName(economy, item, names), {}, amountCell(economy.valueOf(item)), {}, {}, {}, why},
                 itemRef(economy, item)});
        }
    }
    return sheet;
}

Sheet marginSheet(const Economy& economy, const balance::Costs& costs, const RecordIndex& names)
{
    Sheet sheet{"Margins of one round, by-products counted",
                {"Recipe", {"Cost", figures}, {"Worth", figures}, {"Margin", figures}}};
    const auto margins = marginsOf(economy, costs);
    for (const rules::RecipeIndex recipe : margins.indices()) {
        if (const auto& round = margins[recipe]; round && round->worth) {
            sheet.rows.push_back({{recipeName(economy.idOf(recipe), names), amountCell(round->cost),
                                   amountCell(round->worth), amountCell(round->margin())},
                                  RecordRef{RecordKind::Recipe, RecordId(economy.idOf(recipe))}});
            sheet.rows.back().cells.back().mood = round->margin() < 0 ? Mood::Bad : Mood::Plain;
        }
    }
    std::ranges::stable_sort(sheet.rows, {}, [](const Sheet::Row& row) { return row.cells.back().number; });
    return sheet;
}

Sheet loopSheet(const Economy& economy, const balance::Loops& loops)
{
    constexpr std::array kinds{"Free gain", "Multiplies", "Free experience"};
    Sheet sheet{"Loops",
                {"One lap", "Kind", "Gains", "Uses up", {"Takes", figures}, "Gains a minute", "Also by way of"}};
    for (const balance::Loop& loop : loops.loops) {
        sheet.rows.push_back({{lapText(economy, loop),
                               kinds.at(static_cast<std::size_t>(loop.kind)),
                               {gainText(economy, loop), {}, Mood::Bad},
                               amountsText(economy, loop.losses),
                               timeCell(loop.duration),
                               loop.duration.value > 0 ? gainPerMinuteText(economy, loop) : "no limit",
                               namesText(economy, loop.otherActions)},
                              economy.recordOf(loop.culprit)});
    }
    return sheet.compact();
}

Sheet findingSheet(const balance::EconomyFindings& findings, const RecordIndex& names)
{
    namespace codes = validation::codes;
    const std::map<std::string_view, const char*> labels{{codes::unreachable, "Unreachable"},
                                                         {codes::cannotFit, "Cannot fit"},
                                                         {codes::dominatedRecipe, "Dominated"},
                                                         {codes::deadEnd, "Dead end"},
                                                         {codes::listCutShort, "Not settled"}};
    Sheet sheet{"Other findings", {"About", "Finding", "Why"}};
    for (const Diagnostic& finding : findings.diagnostics) {
        if (!labels.contains(finding.code))
            continue;
        const auto& [kind, id, occurrence] = finding.record;
        const bool isBad = finding.code == codes::unreachable || finding.code == codes::cannotFit;
        sheet.rows.push_back({{kind == RecordKind::Project  ? "The game"
                               : kind == RecordKind::Recipe ? recipeName(id.text(), names)
                                                            : names.displayName(kind, id.text()),
                               {labels.at(finding.code), {}, isBad ? Mood::Bad : Mood::Caution},
                               finding.cause},
                              kind == RecordKind::Project ? std::nullopt : std::optional(finding.record)});
    }
    return sheet;
}

} // namespace craftwright::report
