#include "app/editor/chain/chain_graph.h"

#include "app/charts/pictures.h"
#include "app/charts/wording.h"
#include "app/editor/text/qt_text.h"
#include "engine/balance/loops/loop_text.h"
#include "engine/balance/phrases.h"
#include "engine/solver/cycles.h"

#include <set>

namespace craftwright::editor {
namespace {

using rules::ActionIndex;
using rules::ItemIndex;

/// On each side.
constexpr std::size_t mostActions = 30;
constexpr std::size_t mostPerItem = 5;
constexpr std::size_t mostPerLine = 3;

class ChainBuilder {
public:
    ChainBuilder(const Appraisal& appraisal, const ChainRequest& request)
        : m_appraisal(appraisal), m_economy(appraisal.economy), m_catalog(m_economy.catalog()), m_request(request)
    {
        if (const balance::Cost* cost = appraisal.costs.of(request.item))
            m_plan = cost->plan();
        m_graph.nodes[nodeOf(request.item)].isCentre = true;
        for (const balance::ActionRate& planned : m_plan.steps)
            m_isPlanned[planned.action] = true;
        for (const ActionIndex action : m_catalog.actions().indices()) {
            // A vendor may take everything, so selling is shown only where a cost counts on it.
            const rules::ActionKind kind = m_catalog[action].kind;
            const bool isOnlyIfPlanned =
                request.amount || kind == rules::ActionKind::Sell || kind == rules::ActionKind::Gather;
            if (m_catalog[action].raises || (isOnlyIfPlanned && !m_isPlanned.get(action)))
                continue;
            for (const ItemIndex item : outputsOf(action))
                m_makers[item].push_back(action);
            for (const rules::Option& option : m_catalog[action].needs.options) {
                for (const ItemIndex item : option.items)
                    m_users[item].push_back(action);
            }
        }
    }

    /// Through the recipes that make the items, or that use them.
    void spread(ItemIndex centre, int depth, bool goesBack)
    {
        std::vector<ItemIndex> frontier{centre};
        const std::size_t most = m_actions.size() + mostActions;
        for (int level = 0; level < depth; ++level) {
            for (const ItemIndex item : std::exchange(frontier, {})) {
                std::vector<ActionIndex> actions = (goesBack ? m_makers : m_users).get(item);
                rules::sortUnique(actions);
                std::ranges::stable_partition(actions, [this](ActionIndex action) { return m_isPlanned.get(action); });
                for (std::size_t shown = 0; const ActionIndex action : actions) {
                    m_met.insert(action);
                    const std::size_t mostHere = level == 0 ? 2 * mostPerItem : mostPerItem;
                    if (m_actions.contains(action) || m_actions.size() >= most || shown++ >= mostHere)
                        continue;
                    addAction(action);
                    for (const ItemIndex next : goesBack ? ingredientsOf(action) : outputsOf(action)) {
                        nodeOf(next);
                        frontier.push_back(next);
                    }
                }
            }
        }
    }

    Chain finish()
    {
        for (const auto& [action, node] : m_actions)
            m_request.amount ? connectByAmount(action, node) : connectByRate(action, node);
        solver::Graph links(m_graph.nodes.size());
        for (const charts::Graph::Edge& edge : m_graph.edges) {
            if (edge.label != toolLabel)
                links[edge.from].push_back(edge.to);
        }
        for (const std::vector<std::size_t>& cycle : solver::cyclesOf(links)) {
            for (const std::size_t node : cycle)
                m_graph.nodes[node].isInLoop = true;
            for (charts::Graph::Edge& edge : m_graph.edges)
                edge.isInLoop |= edge.label != toolLabel && std::ranges::binary_search(cycle, edge.from) &&
                                 std::ranges::binary_search(cycle, edge.to);
        }
        return {std::move(m_graph), m_met.size() - m_actions.size()};
    }

private:
    static constexpr const char* toolLabel = "tool";

    std::vector<ItemIndex> outputsOf(ActionIndex action) const
    {
        std::vector<ItemIndex> items;
        for (const auto* outputs : {&m_catalog[action].outputs, &m_catalog[action].failureOutputs})
            std::ranges::transform(*outputs, std::back_inserter(items), &rules::CompiledOutput::item);
        rules::sortUnique(items);
        return items;
    }

    /// Tools would bring in chains of their own, so they are drawn only if they are there anyway, or out of reach.
    std::vector<ItemIndex> ingredientsOf(ActionIndex action) const
    {
        std::vector<ItemIndex> items;
        if (m_request.amount) {
            for (const balance::ActionRate& step : m_plan.steps) {
                for (const auto& [use, share] : step.fillings) {
                    if (step.action == action && use.spent > 0)
                        items.push_back(use.item);
                }
            }
            return items;
        }
        for (const rules::Option& option : m_catalog[action].needs.options) {
            for (const ItemIndex item : option.items | std::views::take(mostPerLine)) {
                if (!option.tool || m_appraisal.findings.unreachable.contains(item))
                    items.push_back(item);
            }
        }
        return items;
    }

    std::size_t nodeOf(ItemIndex item)
    {
        const auto [known, isNew] = m_items.try_emplace(item, m_graph.nodes.size());
        if (!isNew)
            return known->second;
        const balance::Cost* cost = m_appraisal.costs.of(item);
        const auto missing = m_appraisal.findings.unreachable.find(item);
        charts::Graph::Node node{RecordRef{RecordKind::Item, RecordId(m_economy.idOf(item))},
                                 toQt(m_economy.nameOf(item))};
        node.picture =
            charts::pictureFileOf(m_appraisal.names, m_request.pictureFolder, RecordKind::Item, m_economy.idOf(item));
        node.isUnreachable = missing != m_appraisal.findings.unreachable.end();
        node.tip = node.isUnreachable ? "Out of reach: " + toQt(missing->second) + '.' : QString();
        node.detail = node.isUnreachable      ? "out of reach"
                      : cost && cost->isRaw() ? "raw"
                      : cost                  ? "costs " + toQt(charts::roundedText(cost->cost))
                                              : "";
        if (m_request.amount) {
            const balance::Turnover turnover = m_plan.turnover.get(item);
            const double perUnit = item == m_request.item ? 1 : turnover.spent > 0 ? turnover.spent : turnover.made;
            node.name.prepend(toQt(scaledText(perUnit)) + ' ');
            if (item != m_request.item && turnover.spent == 0)
                node.detail = "left over";
            else if (cost && !cost->isRaw())
                node.detail = "costs " + toQt(scaledText(perUnit * cost->cost));
        }
        m_graph.nodes.push_back(std::move(node));
        return known->second;
    }

    void addAction(ActionIndex action)
    {
        const balance::Practice& practice = m_economy.practiceOf(action);
        m_actions[action] = m_graph.nodes.size();
        charts::Graph::Node node{m_economy.recordOf(action), toQt(m_economy.nameOf(action))};
        if (node.record && node.record->kind == RecordKind::Recipe && node.name == toQt(node.record->id.text()))
            node.name = toQt(m_appraisal.names.displayName(RecordKind::Recipe, node.record->id.text()));
        node.form = charts::Graph::Form::Action;
        node.detail = practice.workplace ? toQt(balance::workplaceText(m_catalog, *practice.workplace) + " · " +
                                                formatDuration(practice.duration.value))
                                         : "no station";
        if (m_catalog[action].goods || m_catalog[action].kind == rules::ActionKind::Spoil)
            node.detail = m_catalog[action].goods ? "trade" : "after " + toQt(formatDuration(practice.duration.value));
        for (const balance::Loop& loop : m_appraisal.findings.loops.loops) {
            if (std::ranges::count(loop.lap.steps, action, &balance::ActionRate::action) > 0) {
                node.isInGainLoop = true;
                node.tip = "Part of a loop. " + toQt(loopText(m_economy, loop)) + '.';
            }
        }
        m_graph.nodes.push_back(std::move(node));
    }

    std::string scaledText(double perUnit) const { return charts::roundedText(perUnit * m_request.amount->value); }

    void connectByAmount(ActionIndex action, std::size_t node)
    {
        std::map<ItemIndex, double> spent;
        std::map<ItemIndex, double> made;
        double rounds = 0;
        for (const balance::ActionRate& step : m_plan.steps) {
            if (step.action != action)
                continue;
            rounds += step.rate;
            for (const auto& [use, share] : step.fillings)
                spent[use.item] += step.rate * share * use.spent;
            for (const auto [item, amount] : step.outputs)
                made[item] += step.rate * amount;
        }
        m_graph.nodes[node].name.prepend(toQt(scaledText(rounds)) + " × ");
        for (const auto& [item, amount] : spent) {
            if (m_items.contains(item))
                m_graph.edges.push_back(
                    {m_items[item], node, amount > 0 ? toQt(scaledText(amount)) : toolLabel, amount == 0});
        }
        for (const auto& [item, amount] : made)
            m_graph.edges.push_back({node, nodeOf(item), toQt(scaledText(amount))});
    }

    void connectByRate(ActionIndex action, std::size_t node)
    {
        const Seconds duration = m_economy.practiceOf(action).duration;
        const auto rateText = [&](double amount) {
            return duration.value > 0 ? toQt(charts::roundedText(amount * 60 / duration.value)) + "/min"
                                      : "×" + toQt(charts::roundedText(amount));
        };
        const rules::Needs& needs = m_catalog[action].needs;
        for (const rules::Line& line : needs.lines) {
            for (const rules::OptionIndex index : line.options()) {
                const rules::Option& option = needs.options[index];
                for (const ItemIndex item : option.items) {
                    if (m_items.contains(item)) {
                        m_graph.edges.push_back({m_items[item], node,
                                                 option.tool ? toolLabel : rateText(option.written->count.value),
                                                 option.tool || line.size() > 1 || option.items.size() > 1});
                    }
                }
            }
        }
        for (const ItemIndex item : outputsOf(action))
            m_graph.edges.push_back({node, nodeOf(item), rateText(m_economy.yieldOf(action, item))});
    }

    const Appraisal& m_appraisal;
    const balance::Economy& m_economy;
    const rules::Catalog& m_catalog;
    const ChainRequest& m_request;
    /// For one unit; empty if the item has no cost.
    balance::Production m_plan;
    charts::Graph m_graph;
    std::map<ItemIndex, std::size_t> m_items;
    std::map<ActionIndex, std::size_t> m_actions;
    std::set<ActionIndex> m_met;
    rules::IndexMap<ActionIndex, bool> m_isPlanned;
    rules::IndexMap<ItemIndex, std::vector<ActionIndex>> m_makers;
    rules::IndexMap<ItemIndex, std::vector<ActionIndex>> m_users;
};

} // namespace

Chain chainFor(const Appraisal& appraisal, const ChainRequest& request)
{
    ChainBuilder builder(appraisal, request);
    builder.spread(request.item, request.before, true);
    builder.spread(request.item, request.amount ? 0 : request.after, false);
    return builder.finish();
}

} // namespace craftwright::editor
