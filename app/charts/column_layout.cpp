#include "app/charts/column_layout.h"

namespace craftwright::charts {
namespace {

constexpr qreal columnGap = 56;
constexpr qreal nodeGap = 10;
constexpr qreal bandHeading = bandHeadingHeight + 10;

class ColumnLayout {
public:
    ColumnLayout(Graph& graph, std::span<const ColumnPlace> places) : m_graph(graph), m_slotOfNode(graph.nodes.size())
    {
        std::map<std::pair<std::size_t, std::size_t>, std::size_t> positions;
        for (const ColumnPlace& place : places)
            positions[{place.band, place.column}] = 0;
        for (auto& [key, position] : positions) {
            position = m_columns.size();
            m_columns.push_back({key.first});
        }
        for (const ColumnPlace& place : places) {
            const QSizeF size = graph.nodes[place.node].box.size();
            const std::size_t column = positions[{place.band, place.column}];
            m_slotOfNode[place.node] = addSlot(column, size.height() + nodeGap, place.node);
            m_columns[column].width = std::max(m_columns[column].width, size.width());
        }
        for (const Graph::Edge& edge : graph.edges)
            m_routes.push_back(routeOf(edge));
    }

    void arrange()
    {
        constexpr int sweeps = 4;
        for (Column& column : m_columns)
            settle(column, &Slot::before);
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (Column& column : m_columns | std::views::reverse)
                settle(column, &Slot::after);
            for (Column& column : m_columns)
                settle(column, &Slot::before);
        }
        place();
    }

private:
    /// A node, or a lane for edges.
    struct Slot {
        std::size_t column = 0;
        qreal height = 0;
        std::optional<std::size_t> node;
        qreal middle = 0;
        std::vector<std::size_t> before;
        std::vector<std::size_t> after;
    };
    struct Column {
        std::size_t band = 0;
        std::vector<std::size_t> members;
        qreal left = 0;
        qreal width = 0;
    };

    std::size_t addSlot(std::size_t column, qreal height, std::optional<std::size_t> node)
    {
        m_columns[column].members.push_back(m_slots.size());
        m_slots.push_back({column, height, node});
        return m_slots.size() - 1;
    }

    std::vector<std::size_t> routeOf(const Graph::Edge& edge)
    {
        const auto link = [this](std::size_t from, std::size_t to) {
            m_slots[from].after.push_back(to);
            m_slots[to].before.push_back(from);
        };
        std::vector route{m_slotOfNode[edge.from]};
        const std::size_t end = m_slotOfNode[edge.to];
        for (std::size_t column = m_slots[route.front()].column + 1; column < m_slots[end].column; ++column) {
            const auto [lane, isNew] = m_lanes.try_emplace({edge.from, column}, m_slots.size());
            if (isNew)
                link(route.back(), addSlot(column, nodeGap, std::nullopt));
            route.push_back(lane->second);
        }
        link(route.back(), end);
        route.push_back(end);
        return route;
    }

    /// Orders a column by where its neighbours lie, and moves each slot as near to them as the others allow. All
    /// columns are drawn a little towards one line, lest the picture drift.
    void settle(Column& column, std::vector<std::size_t> Slot::* neighbours)
    {
        constexpr qreal pull = 0.85;
        for (const std::size_t member : column.members) {
            Slot& slot = m_slots[member];
            qreal sum = 0;
            for (const std::size_t other : slot.*neighbours)
                sum += m_slots[other].middle;
            if (!(slot.*neighbours).empty())
                slot.middle = (slot.node ? pull : 1) * sum / static_cast<qreal>((slot.*neighbours).size());
        }
        std::ranges::stable_sort(column.members, {}, [this](std::size_t member) { return m_slots[member].middle; });
        // Slots that would overlap form a run, which lies where its members' wishes are met best.
        struct Run {
            std::size_t count;
            qreal height;
            qreal top;
        };
        std::vector<Run> runs;
        for (const std::size_t member : column.members) {
            Run run{1, m_slots[member].height, m_slots[member].middle - m_slots[member].height / 2};
            for (; !runs.empty() && runs.back().top + runs.back().height > run.top; runs.pop_back()) {
                const Run& last = runs.back();
                const qreal share = static_cast<qreal>(run.count) / static_cast<qreal>(run.count + last.count);
                run = {last.count + run.count, last.height + run.height,
                       std::lerp(last.top, run.top - last.height, share)};
            }
            runs.push_back(run);
        }
        auto member = column.members.begin();
        for (Run run : runs) {
            for (; run.count > 0; --run.count, run.top += m_slots[*member++].height)
                m_slots[*member].middle = std::round(run.top + m_slots[*member].height / 2);
        }
    }

    void place()
    {
        Interval heights;
        for (const Slot& slot : m_slots)
            heights = {std::min(heights.min, slot.middle - slot.height / 2),
                       std::max(heights.max, slot.middle + slot.height / 2)};
        for (qreal left = 0; Column & column : m_columns) {
            column.left = std::exchange(left, left + column.width + columnGap);
            m_graph.bands[column.band].box |=
                QRectF(column.left - columnGap / 2, heights.min - bandHeading, column.width + columnGap,
                       heights.max - heights.min + bandHeading + 20);
        }
        for (const Slot& slot : m_slots) {
            if (slot.node)
                m_graph.nodes[*slot.node].box.moveCenter(
                    {m_columns[slot.column].left + m_columns[slot.column].width / 2, slot.middle});
        }
        for (std::size_t edge = 0; edge < m_routes.size(); ++edge)
            m_graph.edges[edge].curve = curveAlong(m_routes[edge]);
    }

    QPolygonF curveAlong(std::span<const std::size_t> route) const
    {
        QPolygonF curve;
        const auto leadTo = [&](QPointF end) {
            const qreal half = (curve.back().x() + end.x()) / 2;
            curve << QPointF(half, curve.back().y()) << QPointF(half, end.y()) << end;
        };
        for (const std::size_t each : route) {
            const Slot& slot = m_slots[each];
            const Column& column = m_columns[slot.column];
            if (curve.isEmpty()) {
                curve << QPointF(column.left + column.width, slot.middle);
                continue;
            }
            leadTo({column.left, slot.middle});
            if (!slot.node)
                leadTo({column.left + column.width, slot.middle});
        }
        return curve;
    }

    Graph& m_graph;
    std::vector<Column> m_columns;
    std::vector<Slot> m_slots;
    std::vector<std::size_t> m_slotOfNode;
    /// By the node that their edges come from, and their column.
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_lanes;
    std::vector<std::vector<std::size_t>> m_routes;
};

} // namespace

void arrangeInColumns(Graph& graph, std::span<const ColumnPlace> places)
{
    ColumnLayout(graph, places).arrange();
}

} // namespace craftwright::charts
