#include "app/cli/json_parts.h"
#include "app/cli/progress_line.h"
#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "app/report/economy_sheets.h"
#include "engine/balance/costs/cost_tree.h"
#include "engine/balance/costs/margins.h"
#include "engine/simulation/saves.h"
#include "engine/storage/json.h"

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

Value idsJson(const balance::Economy& economy, const std::vector<rules::ItemIndex>& items)
{
    return listFrom(items, [&](rules::ItemIndex item) { return economy.idOf(item); });
}

Value costJson(const balance::Economy& economy, const balance::Cost& cost, bool withTree)
{
    Value entry = Value::Map{{"cost", cost.cost},
                             {"value", orNull(economy.valueOf(cost.item))},
                             {"margin", orNull(cost.margin)},
                             {"crafting_seconds", balance::tidied(cost.crafting.value)},
                             {"gathering_seconds", balance::tidied(cost.gathering.value)},
                             {"raw", {}},
                             {"tools", idsJson(economy, cost.tools)},
                             {"by_products", amountsJson(economy, cost.byProducts)},
                             {"exact", cost.isCheapest}};
    // Apart, since a list in braces copies its members.
    entry["raw"] = amountsJson(economy, cost.raw);
    if (!withTree)
        return entry;
    entry["tree"] = listFrom(treeOf(cost), [&](const balance::CostNode& node) {
        constexpr std::array kinds{"item", "raw", "repeated_item", "tool", "recipe", "repeated_recipe"};
        const bool isOther = node.isRecipe() && economy.catalog()[node.action].kind != rules::ActionKind::Craft;
        return Value::Map{{"depth", static_cast<std::int64_t>(node.depth)},
                          {"kind", isOther ? "action" : kinds.at(static_cast<std::size_t>(node.kind))},
                          {"id", node.isRecipe() ? keyOf(economy, node.action) : economy.idOf(node.item)},
                          {"amount", balance::tidied(node.amount)}};
    });
    return entry;
}

Value marginsJson(const balance::Economy& economy, const balance::Costs& costs)
{
    const auto margins = marginsOf(economy, costs);
    Value::Map entries;
    for (const rules::RecipeIndex recipe : margins.indices()) {
        if (const auto& round = margins[recipe]) {
            entries.push_back({economy.idOf(recipe),
                               Value::Map{{"cost", round->cost},
                                          {"worth", round->worth ? Value(balance::tidied(*round->worth)) : Value()},
                                          {"margin", orNull(round->margin())}}});
        }
    }
    return entries;
}

std::string treeText(const balance::Economy& economy, const balance::Cost& cost)
{
    constexpr std::size_t deepestIndent = 40;
    std::string text = "\n";
    for (const balance::CostNode& node : treeOf(cost)) {
        const std::string remark = printable(remarkOn(economy, node));
        const bool isCraft = node.isRecipe() && economy.catalog()[node.action].kind == rules::ActionKind::Craft;
        text += fmt::format("{:{}}{} {}{}\n", "", 2 * std::min(node.depth, deepestIndent), roundedText(node.amount),
                            node.isRecipe() ? (isCraft ? "× recipe " : "× ") + keyOf(economy, node.action)
                                            : economy.idOf(node.item),
                            remark.empty() ? "" : " (" + remark + ')');
    }
    std::vector<std::string> leftovers;
    for (const auto [item, amount] : cost.byProducts)
        leftovers.push_back(roundedText(amount) + ' ' + economy.idOf(item));
    return text + (leftovers.empty() ? "" : "By-products: " + join(leftovers, ", ") + '\n');
}

std::string knowledgeText(const std::optional<std::vector<BookId>>& known)
{
    if (!known)
        return {};
    std::vector<std::string> ids;
    std::ranges::transform(*known, std::back_inserter(ids), &BookId::text);
    return "Players know the default books" + (ids.empty() ? " only" : " and " + join(ids, ", ")) + ".\n";
}

/// Nothing if no point of the game is asked for.
Result<std::optional<std::vector<BookId>>, ExitStatus> booksKnown(const Invocation& call,
                                                                  const storage::OpenedProject& opened)
{
    using Books = std::optional<std::vector<BookId>>;
    if (!call.has("--books") && !call.has("--time") && !call.has("--scenario"))
        return Books();
    const auto named = recordsNamed(call.texts("--books"), RecordKind::Book, opened.project);
    if (!named)
        return call.refuse(named.error());
    std::vector<BookId> books(named->begin(), named->end());
    if (!call.has("--time") && !call.has("--scenario"))
        return Books(books);
    const auto scenario = chooseScenario(call, opened.project);
    if (!scenario)
        return scenario.error();
    const Result<Seconds> time = call.has("--time") ? chooseMoment(call, opened.project, **scenario) : Seconds();
    if (!time)
        return call.refuse(time.error());
    const auto learnt = simulation::booksKnownAt(opened.project, **scenario, *time);
    if (!learnt)
        return stopRun(call, opened, learnt.error());
    books.insert(books.end(), learnt->begin(), learnt->end());
    return Books(books);
}

ExitStatus runCost(const Invocation& call)
{
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const auto named = recordsNamed(call.texts("--item"), RecordKind::Item, opened->project);
    if (!named)
        return call.refuse(named.error());
    const auto known = booksKnown(call, *opened);
    if (!known)
        return known.error();
    const balance::Economy economy(opened->project, {}, *known);
    std::vector<rules::ItemIndex> items;
    for (const RecordId& id : *named)
        items.push_back(economy.catalog().indexOf(ItemId(id)));

    const bool isExact = call.has("--exact") || !items.empty();
    ProgressLine progress(call.console(), "Costing");
    const balance::Costs costs =
        costsOf(economy, items, isExact ? balance::Precision::Exact : balance::Precision::Quick, progress.effort());
    progress.wipe();

    if (call.wantsJson()) {
        Value::Map others{{"unmakeable", idsJson(economy, costs.unmakeable)},
                          {"unsolved", idsJson(economy, costs.unsolved)}};
        if (items.empty())
            others.push_back({"recipes", marginsJson(economy, costs)});
        const auto next = [&, cost = costs.known.begin()]() mutable -> std::optional<Value::Member> {
            if (cost == costs.known.end())
                return std::nullopt;
            const balance::Cost& each = *cost++;
            return Value::Member{economy.idOf(each.item), costJson(economy, each, !items.empty())};
        };
        storage::writeJson("items", next, others, [&](std::string_view text) { call.console().out << text; });
    } else {
        std::string text = "For one unit, by the plan that takes the least in raw materials.\n" +
                           knowledgeText(*known) + sheetText(report::costSheet(economy, costs, idsOnly()));
        if (items.empty())
            text += sheetText(report::marginSheet(economy, costs, idsOnly()));
        for (const balance::Cost& cost : items.empty() ? std::span<const balance::Cost>() : costs.known)
            text += treeText(economy, cost);
        for (const rules::ItemIndex item : items) {
            if (!economy.reach().has(item))
                text += fmt::format("\nPlayers can never get {}: {}.\n", economy.idOf(item),
                                    printable(economy.reach().missingLink(item)));
        }
        if (const std::string caveat = costs.caveat(); !caveat.empty())
            text += '\n' + caveat + (isExact ? "\n" : " --item or --exact works them out.\n");
        call.print({}, text);
    }
    return items.empty() || (costs.unmakeable.empty() && costs.unsolved.empty()) ? ExitStatus::Fine
                                                                                 : ExitStatus::DataFallsShort;
}

} // namespace

Command costCommand()
{
    return {
        "cost",
        "List each item's raw materials, time and margin",
        {"cost saltmarsh", "cost saltmarsh --item Lantern", "cost saltmarsh --scenario FirstTenHours --time 3600"},
        {projectParameter(),
         {"--item", "I,I", "Only these, each with the tree behind its figures", Parameter::Occurrence::Repeated},
         {"--books", "B,B", "With just these books known, beside the default ones", Parameter::Occurrence::Repeated},
         {"--scenario", "ID", "With the books that its crafters know, at the start or at --time"},
         {"--time", "SECONDS", "That moment of the scenario's first run"},
         {"--exact", "", "In a very large project, take the time to make every cost the least"},
         setParameter()},
        runCost};
}

} // namespace craftwright::cli
