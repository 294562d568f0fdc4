#include "engine/balance/costs/cost_tree.h"

#include "engine/balance/phrases.h"

namespace craftwright::balance {

std::vector<CostNode> treeOf(const Cost& cost)
{
    using enum CostNode::Kind;
    const Production production = cost.plan();
    std::map<ItemIndex, std::vector<const ActionRate*>> makers;
    for (const ActionRate& step : production.steps) {
        for (const ItemAmount& output : step.outputs)
            makers[output.item].push_back(&step);
    }
    rules::IndexMap<ItemIndex, bool> isItemShown;
    rules::IndexMap<ActionIndex, bool> isRecipeShown;
    std::vector<CostNode> tree;
    std::vector<CostNode> open{{.item = cost.item, .amount = 1}};
    while (!open.empty()) {
        CostNode& node = tree.emplace_back(open.back());
        open.pop_back();
        const std::size_t depth = node.depth + 1;
        if (node.kind == Recipe && std::exchange(isRecipeShown[node.action], true)) {
            node.kind = RepeatedRecipe;
        } else if (node.kind == Recipe) {
            const ActionRate& step = *std::ranges::lower_bound(production.steps, node.action, {}, &ActionRate::action);
            for (const auto& [use, share] : step.fillings | std::views::reverse) {
                const bool isTool = use.spent == 0;
                open.push_back({isTool ? Tool : Item,
                                depth,
                                use.item,
                                {},
                                isTool ? use.needed : use.spent * share * step.rate,
                                use.role});
            }
        } else if (node.kind == Item && !makers.contains(node.item)) {
            node.kind = RawItem;
        } else if (node.kind == Item && std::exchange(isItemShown[node.item], true)) {
            node.kind = RepeatedItem;
        } else if (node.kind == Item) {
            const double taken = (node.item == cost.item ? 1 : 0) - production.turnover.get(node.item).net();
            if (taken > 1e-7)
                open.push_back({RawItem, depth, node.item, {}, taken});
            for (const ActionRate* step : makers[node.item] | std::views::reverse)
                open.push_back(
                    {Recipe, depth, node.item, step->action, step->rate, {}, {step->rate * step->duration.value}});
        }
    }
    return tree;
}

std::string remarkOn(const Economy& economy, const CostNode& node)
{
    constexpr std::array purposes{"", "worn away", "fuel"};
    std::string purpose = purposes.at(static_cast<std::size_t>(node.role));
    switch (node.kind) {
    case CostNode::Kind::Item:
        return purpose;
    case CostNode::Kind::RawItem:
        return purpose.empty() ? "raw" : purpose + ", raw";
    case CostNode::Kind::Tool:
        return "tool";
    case CostNode::Kind::Recipe: {
        if (economy.catalog()[node.action].goods || economy.catalog()[node.action].kind == ActionKind::Spoil)
            return {};
        return workplaceText(economy.catalog(), economy.practiceOf(node.action).workplace.value_or(Workplace())) +
               ", " + formatDuration(node.time.value);
    }
    default:
        return "see above";
    }
}

} // namespace craftwright::balance
