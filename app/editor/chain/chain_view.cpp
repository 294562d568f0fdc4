#include "app/editor/chain/chain_view.h"

#include "app/editor/style/theme.h"
#include "app/editor/text/qt_text.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainterPath>
#include <QToolTip>

#include <cmath>

namespace craftwright::editor {
namespace {

QFont smallFont()
{
    QFont font = QApplication::font();
    font.setPixelSize(11);
    return font;
}

QFont nameFont()
{
    QFont font = QApplication::font();
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

ChainView::ChainView()
{
    setAccessibleName("Chain");
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
}

void ChainView::measure(ChainGraph& graph) const
{
    constexpr qreal widestName = 190;
    const QFontMetricsF names(nameFont(), this);
    const QFontMetricsF details(smallFont(), this);
    for (ChainGraph::Node& node : graph.nodes)
        node.box.setSize({std::min(widestName, std::max(names.horizontalAdvance(node.name),
                                                        details.horizontalAdvance(node.detail))) +
                              26,
                          44});
    for (ChainGraph::Edge& edge : graph.edges)
        edge.labelBox.setSize({details.horizontalAdvance(edge.label) + 6, 16});
}

void ChainView::setGraph(ChainGraph graph)
{
    m_graph = std::move(graph);
    QRectF bounds;
    for (const ChainGraph::Node& node : m_graph.nodes)
        bounds |= node.box;
    for (const ChainGraph::Edge& edge : m_graph.edges)
        bounds |= edge.curve.boundingRect() | edge.labelBox;
    setSceneRect(bounds.adjusted(-24, -24, 24, 24));
    viewport()->update();
}

void ChainView::showAll()
{
    // Smaller than this, names cannot be read, and panning serves better.
    constexpr qreal smallestScale = 0.62;
    if (m_graph.nodes.empty())
        return;
    const qreal fit = std::clamp(std::min((width() - 4) / sceneRect().width(), (height() - 4) / sceneRect().height()),
                                 smallestScale, 1.15);
    setTransform(QTransform::fromScale(fit, fit));
    centerOn(m_graph.nodes.front().box.center());
}

void ChainView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, theme().window);
    for (const ChainGraph::Edge& edge : m_graph.edges)
        draw(*painter, edge);
    for (const ChainGraph::Node& node : m_graph.nodes)
        draw(*painter, node);
}

void ChainView::draw(QPainter& painter, const ChainGraph::Edge& edge) const
{
    const QPolygonF& points = edge.curve;
    if (points.size() < 4)
        return;
    QPainterPath path(points.front());
    for (qsizetype point = 1; point + 2 < points.size(); point += 3)
        path.cubicTo(points[point], points[point + 1], points[point + 2]);
    const QColor colour = edge.isInLoop ? theme().warning : theme().faint;
    painter.strokePath(path, QPen(colour, edge.isInLoop ? 2 : 1.2, edge.isOptional ? Qt::DashLine : Qt::SolidLine));
    QLineF barb(points.back(), path.pointAtPercent(0.97));
    barb.setLength(9);
    QPolygonF arrow{points.back()};
    for (const qreal turn : {22, -44}) {
        barb.setAngle(barb.angle() + turn);
        arrow.append(barb.p2());
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(arrow);
    painter.setFont(smallFont());
    painter.setPen(theme().muted);
    painter.drawText(edge.labelBox, Qt::AlignCenter, edge.label);
}

void ChainView::draw(QPainter& painter, const ChainGraph::Node& node) const
{
    const bool isCentre = &node == &m_graph.nodes.front();
    const bool isItem = node.isItem;
    const bool isFaulty = node.isUnreachable || node.isInGainLoop;
    const QColor outline = isFaulty        ? theme().error
                           : isCentre      ? theme().accent
                           : node.isInLoop ? theme().warning
                                           : theme().border;
    painter.setPen(QPen(outline, isFaulty || isCentre ? 2 : 1.2));
    painter.setBrush(isCentre ? theme().selection : isItem ? theme().surface : theme().hover);
    painter.drawRoundedRect(node.box, isItem ? 16 : 3, isItem ? 16 : 3);
    const QRectF inner = node.box.adjusted(10, 5, -10, -5);
    painter.setFont(nameFont());
    painter.setPen(theme().text);
    painter.drawText(inner, node.detail.isEmpty() ? Qt::AlignCenter : static_cast<int>(Qt::AlignHCenter | Qt::AlignTop),
                     QFontMetricsF(nameFont()).elidedText(node.name.simplified(), Qt::ElideRight, inner.width()));
    painter.setFont(smallFont());
    painter.setPen(node.isUnreachable ? theme().error : theme().muted);
    painter.drawText(inner, Qt::AlignHCenter | Qt::AlignBottom,
                     QFontMetricsF(smallFont()).elidedText(node.detail, Qt::ElideRight, inner.width()));
}

const ChainGraph::Node* ChainView::nodeAt(QPoint pixel) const
{
    const auto node = std::ranges::find_if(
        m_graph.nodes, [point = mapToScene(pixel)](const ChainGraph::Node& each) { return each.box.contains(point); });
    return node == m_graph.nodes.end() ? nullptr : &*node;
}

void ChainView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void ChainView::mouseReleaseEvent(QMouseEvent* event)
{
    QGraphicsView::mouseReleaseEvent(event);
    const ChainGraph::Node* node = nodeAt(event->pos());
    if (!node || event->button() != Qt::LeftButton ||
        (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        return;
    const RecordRef record = node->record;
    if (node->isItem && event->modifiers().testFlag(Qt::ShiftModifier))
        Q_EMIT centred(record);
    else
        Q_EMIT opened(record);
}

void ChainView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    if (const ChainGraph::Node* node = nodeAt(event->pos())) {
        if (node->isItem)
            menu.addAction("Centre on this item", this, [this, record = node->record] { Q_EMIT centred(record); });
        menu.addAction("Open the record", this, [this, record = node->record] { Q_EMIT opened(record); });
    }
    menu.addAction("Fit to the window", this, &ChainView::showAll);
    menu.exec(event->globalPos());
}

void ChainView::wheelEvent(QWheelEvent* event)
{
    const qreal now = transform().m11();
    const qreal factor = std::clamp(now * std::pow(1.0015, event->angleDelta().y()), 0.15, 2.5) / now;
    scale(factor, factor);
}

bool ChainView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const ChainGraph::Node* node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? plainTip((node->name + '\n' + node->tip).trimmed()) : QString(), this);
    return true;
}

} // namespace craftwright::editor
