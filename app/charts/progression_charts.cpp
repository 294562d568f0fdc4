#include "app/charts/progression_charts.h"

#include "app/charts/bar_chart.h"
#include "app/charts/column_layout.h"
#include "app/charts/pictures.h"
#include "engine/balance/phrases.h"

#include <set>

namespace craftwright::charts {
namespace {

using balance::Progression;
using GateKind = Progression::Kind;

constexpr qreal treeNodeWidth = 184;
constexpr qreal cardWidth = 224;
constexpr qreal cardRowHeight = 24;
constexpr qreal cardTitleHeight = 30;
constexpr std::size_t mostCardRows = 12;
/// Up to this many nodes, every arrow can be followed by eye.
constexpr std::size_t mostWithAllArrows = 26;

class TreeBuilder {
public:
    explicit TreeBuilder(const ProgressionView& view) : m_view(view), m_shown(view.progression.leadingTo(view.goal))
    {
        for (const Progression::NodeIndex index : m_shown) {
            while (m_graph.bands.size() <= at(index).step)
                m_graph.bands.push_back({QString("Step %1").arg(m_graph.bands.size())});
        }
    }

    /// Within a step the gates come first, each after those that it needs, and then the items.
    Graph withGates()
    {
        constexpr std::size_t itemsColumn = std::numeric_limits<std::size_t>::max();
        rules::IndexMap<Progression::NodeIndex, std::size_t> columns;
        for (const Progression::NodeIndex index : m_shown) {
            const Progression::Node& node = at(index);
            // A gate that needs nothing is only named, by the items behind it.
            const bool isDrawn = node.kind == GateKind::Item || !node.needs.empty();
            Graph::Node& drawn = add(index, !isDrawn                      ? Graph::Form::Unseen
                                            : node.kind == GateKind::Item ? Graph::Form::Item
                                                                          : Graph::Form::Gate);
            if (!isDrawn)
                continue;
            drawn.box.setSize({treeNodeWidth, 44});
            drawn.detail = detailOf(node);
            std::size_t column = node.kind == GateKind::Item ? itemsColumn : 1;
            for (const Progression::Need& need : node.needs)
                column = std::max(column, at(need.node).step == node.step ? columns.get(need.node) + 1 : 0);
            columns[index] = column;
            m_places.push_back({m_positions[index], node.step, column});
        }
        for (const Progression::NodeIndex index : m_shown) {
            for (const Progression::Need& need : at(index).needs) {
                if (columns.find(need.node) && (m_places.size() <= mostWithAllArrows || isAwaited(at(index), need)))
                    m_graph.edges.push_back(
                        {.from = m_positions[need.node], .to = m_positions[index], .isOptional = need.isTool});
            }
        }
        return finish();
    }

    Graph inCards(Grouping grouping)
    {
        std::map<std::pair<std::size_t, std::string>, std::vector<Progression::NodeIndex>> groups;
        for (const Progression::NodeIndex index : m_shown) {
            if (at(index).kind == GateKind::Item)
                groups[{at(index).step, groupOf(at(index), grouping)}].push_back(index);
            else
                add(index, Graph::Form::Unseen);
        }
        // The cards that each node waits for last; an item's is its own card.
        std::map<Progression::NodeIndex, std::set<std::size_t>> awaited;
        for (auto& [key, items] : groups) {
            const std::size_t card = addCard(key.second, items);
            m_places.push_back({card, key.first});
            for (const Progression::NodeIndex item : items)
                awaited[item] = {card};
        }
        std::set<std::pair<std::size_t, std::size_t>> links;
        for (const Progression::NodeIndex index : m_shown) {
            std::set<std::size_t> cards;
            for (const Progression::Need& need : at(index).needs) {
                if (isAwaited(at(index), need))
                    cards.insert(awaited[need.node].begin(), awaited[need.node].end());
            }
            if (at(index).kind != GateKind::Item)
                awaited[index] = cards;
            for (const std::size_t from : at(index).kind == GateKind::Item ? cards : std::set<std::size_t>())
                links.emplace(from, *awaited[index].begin());
        }
        for (const auto& [from, to] : links)
            m_graph.edges.push_back({from, to});
        return finish();
    }

private:
    const Progression::Node& at(Progression::NodeIndex index) const { return m_view.progression[index]; }

    /// It is among the last that the node's needs come together.
    bool isAwaited(const Progression::Node& node, const Progression::Need& need) const
    {
        return at(need.node).step + (at(need.node).kind == GateKind::Item ? 1 : 0) == node.step;
    }

    const Progression::Node* needOf(const Progression::Node& node, std::initializer_list<GateKind> kinds) const
    {
        const auto found = std::ranges::find_if(node.needs, [&](const Progression::Need& need) {
            return std::ranges::count(kinds, at(need.node).kind) > 0;
        });
        return found == node.needs.end() ? nullptr : &at(found->node);
    }

    std::string placeOf(const Progression::Node& item) const
    {
        const Progression::Node* place = needOf(item, {GateKind::Station, GateKind::Source, GateKind::Vendor});
        if (place || !item.way)
            return place ? place->name : "Found";
        return item.isCrafted() ? "By hand" : item.wayKind == rules::ActionKind::Spoil ? "By spoiling" : "Gathered";
    }

    std::string groupOf(const Progression::Node& item, Grouping grouping) const
    {
        if (grouping == Grouping::Tier)
            return "Tier " + std::to_string(item.tier);
        if (grouping == Grouping::Book && item.book)
            return item.book->displayName();
        if (!item.isCrafted())
            return needOf(item, {GateKind::Vendor}) ? "Traded" : "From the world";
        return grouping == Grouping::Book ? "In no book" : placeOf(item);
    }

    QString timeText(const Progression::Node& node) const
    {
        const std::optional<Seconds> time = m_view.timeOf(node);
        constexpr double hour = 3600;
        if (!time)
            return {};
        return QString::fromStdString(
            formatDuration(time->value < hour / 6 ? std::round(time->value) : std::round(time->value / 60) * 60));
    }

    QString detailOf(const Progression::Node& node) const
    {
        const QString time = timeText(node);
        const QString what =
            node.kind == GateKind::Item ? QString::fromStdString(placeOf(node)) : QString::fromUtf8(keyOf(node.kind));
        return time.isEmpty() ? what : time + " · " + what;
    }

    Graph::Node& add(Progression::NodeIndex index, Graph::Form form)
    {
        const Progression::Node& node = at(index);
        const std::optional<RecordRef> record = node.ref();
        m_positions[index] = m_graph.nodes.size();
        return m_graph.nodes.emplace_back(Graph::Node{
            .record = record,
            .name = QString::fromStdString(node.name),
            .tip = QString::fromStdString(
                "Step " + std::to_string(node.step) + ". " +
                (node.needs.empty() ? "It needs nothing." : "Needs " + m_view.needsText(node) + '.')),
            .picture = record ? pictureFileOf(m_view.names, m_view.pictureFolder, record->kind, node.id) : QString(),
            .form = form,
            .isCentre = index == m_view.goal});
    }

    std::size_t addCard(const std::string& title, std::vector<Progression::NodeIndex>& items)
    {
        std::ranges::sort(items, canonicallyBefore,
                          [this](Progression::NodeIndex item) { return std::string_view(at(item).name); });
        const std::size_t card = m_graph.nodes.size();
        const std::size_t rows = std::min(items.size(), mostCardRows);
        m_graph.nodes.push_back(
            {.name = QString::fromStdString(title),
             .form = Graph::Form::Card,
             .box = {0, 0, cardWidth, cardTitleHeight + static_cast<qreal>(rows) * cardRowHeight + 6}});
        QStringList others;
        for (std::size_t row = 0; row < items.size(); ++row) {
            const bool isListed = items.size() == rows || row + 1 < rows;
            add(items[row], isListed ? Graph::Form::Row : Graph::Form::Unseen).detail = timeText(at(items[row]));
            if (!isListed)
                others << m_graph.nodes.back().name;
        }
        if (!others.isEmpty())
            m_graph.nodes.push_back({.name = QString("and %1 more").arg(others.size()),
                                     .tip = others.join(", "),
                                     .form = Graph::Form::Row});
        return card;
    }

    Graph finish()
    {
        for (const Progression::NodeIndex index : m_shown) {
            for (const Progression::Need& need : at(index).needs)
                m_graph.nodes[m_positions[index]].needs.push_back(m_positions[need.node]);
        }
        arrangeInColumns(m_graph, m_places);
        for (QRectF row; Graph::Node & node : m_graph.nodes) {
            if (node.form == Graph::Form::Card)
                row = {node.box.left(), node.box.top() + cardTitleHeight, cardWidth, cardRowHeight};
            else if (node.form == Graph::Form::Row)
                node.box = std::exchange(row, row.translated(0, cardRowHeight));
        }
        return std::move(m_graph);
    }

    const ProgressionView& m_view;
    std::vector<Progression::NodeIndex> m_shown;
    Graph m_graph;
    std::vector<ColumnPlace> m_places;
    rules::IndexMap<Progression::NodeIndex, std::size_t> m_positions;
};

} // namespace

std::optional<Seconds> ProgressionView::timeOf(const Progression::Node& node) const
{
    const MetricSummary* first = forecast && node.kind == GateKind::Item && node.isCrafted()
                                     ? forecast->find({MetricKind::First, {node.id}})
                                     : nullptr;
    std::optional<double> earliest = first ? first->p50 : std::nullopt;
    for (const simulation::Leg& leg :
         forecast && !earliest && node.kind == GateKind::Book ? forecast->legs : std::span<const simulation::Leg>()) {
        if (const MetricSummary* goal = equalIgnoringCase(leg.subject, node.id)
                                            ? forecast->find({MetricKind::Goal, {leg.who.text(), leg.subject}})
                                            : nullptr)
            earliest = goal->p50;
    }
    return earliest ? std::optional(Seconds{*earliest}) : std::nullopt;
}

std::string ProgressionView::needsText(const Progression::Node& node) const
{
    std::vector<std::string> parts;
    for (const Progression::Need& need : node.needs) {
        const Progression::Node& gate = progression[need.node];
        const std::string remark = need.isTool                    ? "tool"
                                   : gate.kind == GateKind::Skill ? "level " + std::to_string(need.level.value)
                                   : gate.kind == GateKind::Item  ? ""
                                                                  : std::string(keyOf(gate.kind));
        parts.push_back(gate.name + (remark.empty() ? "" : " (" + remark + ')'));
    }
    return join(parts, ", ");
}

Grouping groupingThatSuits(const ProgressionView& view)
{
    constexpr std::size_t mostUngrouped = 110;
    const std::vector<Progression::NodeIndex> shown = view.progression.leadingTo(view.goal);
    const auto isBook = [&](Progression::NodeIndex index) { return view.progression[index].kind == GateKind::Book; };
    return shown.size() <= mostUngrouped        ? Grouping::None
           : std::ranges::any_of(shown, isBook) ? Grouping::Book
                                                : Grouping::Station;
}

Graph techTree(const ProgressionView& view, Grouping grouping)
{
    TreeBuilder builder(view);
    return grouping == Grouping::None ? builder.withGates() : builder.inCards(grouping);
}

std::unique_ptr<Chart> stepsChart(const Progression& progression, const ChartColours& colours)
{
    constexpr std::size_t mostRows = 14;
    const std::size_t steps =
        progression.nodes().empty() ? 0 : std::ranges::max(progression.nodes(), {}, &Progression::Node::step).step + 1;
    const std::size_t stepsInRow = (steps + mostRows - 1) / mostRows;
    Bars bars{"What each step of the progression brings",
              "New in the step",
              {},
              {{"Items", seriesColour(0)}, {"Stations and upgrades", seriesColour(1)}, {"Books", seriesColour(2)}},
              {},
              {{"Step", "Items", "Stations and upgrades", "Books"}}};
    for (std::size_t first = 0; first < steps; first += stepsInRow) {
        const std::size_t last = std::min(first + stepsInRow, steps) - 1;
        bars.rows << (first == last ? QString("Step %1").arg(first) : QString("Steps %1–%2").arg(first).arg(last));
        bars.table.push_back({bars.rows.back()});
        std::vector<std::string> names;
        for (const GateKind kind : {GateKind::Item, GateKind::Station, GateKind::Book}) {
            const std::size_t before = names.size();
            for (const Progression::Node& node : progression.nodes()) {
                if (node.kind == kind && node.step >= first && node.step <= last)
                    names.push_back(node.name);
            }
            bars.table.back().emplace_back(
                bars.parts[static_cast<std::size_t>(kind)].amounts.emplace_back(names.size() - before));
        }
        bars.hovers << hoverText(bars.rows.back().toStdString(), balance::listText(std::move(names)));
    }
    return barChart(std::move(bars), colours);
}

} // namespace craftwright::charts
