#include "app/editor/findings/graph_view.h"

#include "app/editor/findings/chart_export.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace craftwright::editor {

using charts::Graph;

GraphView::GraphView(const QString& name, Click click, Wheel wheel) : m_click(click), m_wheel(wheel)
{
    setAccessibleName(name);
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setViewportUpdateMode(FullViewportUpdate);
}

void GraphView::setGraph(Graph graph)
{
    m_graph = std::move(graph);
    m_lit.clear();
    setSceneRect(m_graph.bounds());
    viewport()->update();
}

void GraphView::showAll()
{
    // Smaller than this, names cannot be read, and panning serves better.
    constexpr qreal smallestScale = 0.62;
    constexpr qreal scrollBar = 16;
    if (m_graph.nodes.empty())
        return;
    const qreal byHeight = (height() - scrollBar) / sceneRect().height();
    const qreal byWidth = (width() - 4) / sceneRect().width();
    const bool hasBands = !m_graph.bands.empty();
    const qreal fit =
        std::clamp(hasBands && byWidth < smallestScale ? std::min(byHeight, 0.85) : std::min(byWidth, byHeight),
                   smallestScale, 1.15);
    setTransform(QTransform::fromScale(fit, fit));
    const auto first = std::ranges::find_if(m_graph.nodes, [](const Graph::Node& node) { return !node.box.isNull(); });
    centerOn(first->box.center());
}

QPushButton* GraphView::makeExportButton(const std::function<QString()>& name)
{
    return exportButton(*this, "picture", name,
                        {{"Image (PNG)…", "png", [this] { return toPng(m_graph); }},
                         {"Drawing (SVG)…", "svg", [this] { return toSvg(m_graph); }}});
}

void GraphView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    const Theme& look = theme();
    const charts::GraphColours colours{m_graph.bands.empty() ? look.window : look.surface,
                                       look.window,
                                       look.surface,
                                       look.hover,
                                       look.selection,
                                       look.border,
                                       look.text,
                                       look.muted,
                                       look.faint,
                                       look.accentText,
                                       look.warning,
                                       look.error};
    paintGraph(*painter, m_graph, exposed, colours, m_lit);
    // The headings stay in view.
    const qreal top = mapToScene(0, 0).y();
    if (m_graph.bands.empty() || top <= m_graph.bands.front().box.top())
        return;
    Graph headings{.bands = m_graph.bands};
    for (Graph::Band& band : headings.bands)
        band.box = {band.box.left(), top, band.box.width(), charts::bandHeadingHeight};
    paintGraph(*painter, headings, {exposed.left(), top, exposed.width(), charts::bandHeadingHeight}, colours);
}

const Graph::Node* GraphView::nodeAt(QPoint pixel) const
{
    // A row lies on its card, and comes after it.
    const auto node =
        std::ranges::find_if(m_graph.nodes.rbegin(), m_graph.nodes.rend(),
                             [point = mapToScene(pixel)](const Graph::Node& each) { return each.box.contains(point); });
    return node == m_graph.nodes.rend() ? nullptr : &*node;
}

bool GraphView::canCentreOn(const Graph::Node& node) const
{
    return node.record && (node.form == Graph::Form::Item || node.form == Graph::Form::Row) && m_wheel == Wheel::Zooms;
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton ||
        (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        return;
    const Graph::Node* node = nodeAt(event->pos());
    const std::optional<RecordRef> record = node ? node->record : std::nullopt;
    if (node && canCentreOn(*node) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        Q_EMIT centred(*record);
    } else if (m_click == Click::Traces) {
        const bool traces = node && (record || !node->needs.empty());
        m_lit = traces ? m_graph.litBy(static_cast<std::size_t>(node - m_graph.nodes.data())) : std::vector<bool>();
        viewport()->update();
    } else if (record) {
        Q_EMIT opened(*record);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const Graph::Node* node = nodeAt(event->pos()); node && node->record && m_click == Click::Traces)
        Q_EMIT opened(RecordRef(*node->record));
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    if (const Graph::Node* node = nodeAt(event->pos()); node && node->record) {
        if (canCentreOn(*node))
            menu.addAction(m_click == Click::Traces ? "Show only what leads to it" : "Centre on this item", this,
                           [this, record = *node->record] { Q_EMIT centred(record); });
        menu.addAction("Open the record", this, [this, record = *node->record] { Q_EMIT opened(record); });
    }
    menu.addAction("Fit to the window", this, &GraphView::showAll);
    menu.exec(event->globalPos());
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    if (event->angleDelta().y() == 0) {
        QGraphicsView::wheelEvent(event);
    } else if (m_wheel == Wheel::ScrollsPage && !event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
    } else {
        const qreal now = transform().m11();
        const qreal factor = std::clamp(now * std::pow(1.0015, event->angleDelta().y()), 0.15, 2.5) / now;
        scale(factor, factor);
    }
}

void GraphView::showEvent(QShowEvent* event)
{
    QGraphicsView::showEvent(event);
    if (m_wheel == Wheel::ScrollsPage)
        showAll();
}

bool GraphView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Graph::Node* node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? plainTip((node->name + '\n' + node->tip).trimmed()) : QString(), this);
    return true;
}

} // namespace craftwright::editor
