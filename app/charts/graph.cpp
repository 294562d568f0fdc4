#include "app/charts/graph.h"

#include "app/charts/chart.h"
#include "app/charts/pictures.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>
#include <QSvgGenerator>

namespace craftwright::charts {
namespace {

constexpr qreal nodePictureSide = 28;

QFont graphFont(int pixels, QFont::Weight weight = QFont::Normal)
{
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphColours& colours) : m_painter(painter), m_colours(colours) {}

    void draw(const Graph::Band& band, bool isShaded)
    {
        if (isShaded)
            m_painter.fillRect(band.box, m_colours.band);
        write(band.title, QRectF(band.box.topLeft(), QSizeF(band.box.width(), bandHeadingHeight)), m_name,
              m_colours.muted, Qt::AlignCenter);
    }

    void draw(const Graph::Edge& edge, bool isLit)
    {
        const QPolygonF& points = edge.curve;
        QPainterPath path(points.front());
        for (qsizetype point = 1; point + 2 < points.size(); point += 3)
            path.cubicTo(points[point], points[point + 1], points[point + 2]);
        const QColor colour = isLit ? m_colours.accent : edge.isInLoop ? m_colours.warning : m_colours.faint;
        m_painter.strokePath(
            path, QPen(colour, edge.isInLoop || isLit ? 2 : 1.2, edge.isOptional ? Qt::DashLine : Qt::SolidLine));
        const QPointF before = points[points.size() - 2];
        QLineF barb(points.back(), before == points.back() ? path.pointAtPercent(0.97) : before);
        barb.setLength(8);
        QPolygonF arrow{points.back()};
        for (const qreal turn : {22, -44}) {
            barb.setAngle(barb.angle() + turn);
            arrow.append(barb.p2());
        }
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawPolygon(arrow);
        write(edge.label, edge.labelBox, m_small, m_colours.muted, Qt::AlignCenter);
    }

    void draw(const Graph::Node& node)
    {
        using enum Graph::Form;
        if (node.form == Row) {
            drawRow(node);
            return;
        }
        const bool isFaulty = node.isUnreachable || node.isInGainLoop;
        const bool standsOut = node.isCentre || node.form == Gate;
        const QColor outline = isFaulty        ? m_colours.error
                               : standsOut     ? m_colours.accent
                               : node.isInLoop ? m_colours.warning
                                               : m_colours.border;
        const qreal radius = node.form == Item ? 14 : node.form == Card ? 8 : 3;
        m_painter.setPen(QPen(outline, isFaulty || node.isCentre ? 2 : 1.2));
        m_painter.setBrush(standsOut ? m_colours.highlight : node.form == Action ? m_colours.action : m_colours.item);
        m_painter.drawRoundedRect(node.box, radius, radius);
        QRectF inner = node.box.adjusted(10, 5, -8, -5);
        if (node.form == Card) {
            write(node.name, QRectF(inner.topLeft(), QSizeF(inner.width(), 20)), m_name, m_colours.accent,
                  Qt::AlignVCenter);
            return;
        }
        const QRectF square(inner.left() - 2, inner.center().y() - nodePictureSide / 2, nodePictureSide,
                            nodePictureSide);
        const bool hasPicture = paintPicture(m_painter, square, node.picture);
        if (hasPicture)
            inner.setLeft(square.right() + 6);
        const Qt::Alignment across = hasPicture ? Qt::AlignLeft : Qt::AlignHCenter;
        write(node.name, inner, m_name, m_colours.text,
              across | (node.detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop));
        write(node.detail, inner, m_small, node.isUnreachable ? m_colours.error : m_colours.muted,
              across | Qt::AlignBottom);
    }

private:
    void drawRow(const Graph::Node& node)
    {
        if (node.isCentre)
            m_painter.fillRect(node.box.adjusted(1, 0, -1, 0), m_colours.highlight);
        QRectF inner = node.box.adjusted(10, 1, -8, -1);
        if (paintPicture(m_painter, {inner.topLeft(), QSizeF(inner.height(), inner.height())}, node.picture))
            inner.setLeft(inner.left() + inner.height() + 6);
        write(node.detail, inner, m_small, m_colours.muted, Qt::AlignRight | Qt::AlignVCenter);
        inner.setRight(inner.right() - QFontMetricsF(m_small).horizontalAdvance(node.detail));
        write(node.name, inner, m_plain, node.record ? m_colours.text : m_colours.muted, Qt::AlignVCenter);
    }

    void write(const QString& text, const QRectF& place, const QFont& font, const QColor& colour,
               Qt::Alignment alignment)
    {
        if (text.isEmpty())
            return;
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(place, static_cast<int>(alignment.toInt()),
                           QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, place.width()));
    }

    QPainter& m_painter;
    const GraphColours& m_colours;
    QFont m_name = graphFont(13, QFont::DemiBold);
    QFont m_plain = graphFont(13);
    QFont m_small = graphFont(11);
};

} // namespace

QRectF Graph::bounds() const
{
    QRectF all;
    for (const Node& node : nodes)
        all |= node.box;
    for (const Edge& edge : edges)
        all |= edge.curve.boundingRect() | edge.labelBox;
    all.adjust(-20, -20, 20, 20);
    for (const Band& band : bands)
        all |= band.box;
    return all;
}

std::vector<bool> Graph::litBy(std::size_t node) const
{
    std::vector<bool> lit(nodes.size());
    for (std::vector<std::size_t> open{node}; !open.empty();) {
        const std::size_t next = open.back();
        open.pop_back();
        if (!lit[next])
            std::ranges::copy(nodes[next].needs, std::back_inserter(open));
        lit[next] = true;
    }
    for (std::size_t card = 0, each = 0; each < nodes.size(); ++each) {
        card = nodes[each].form == Form::Card ? each : card;
        if (nodes[each].form == Form::Row && lit[each])
            lit[card] = true;
    }
    return lit;
}

void measure(Graph& graph)
{
    constexpr qreal widestName = 190;
    const QFontMetricsF names(graphFont(13, QFont::DemiBold));
    const QFontMetricsF details(graphFont(11));
    for (Graph::Node& node : graph.nodes) {
        const qreal words = std::max(names.horizontalAdvance(node.name), details.horizontalAdvance(node.detail));
        node.box.setSize({std::min(widestName, words) + 26 + (node.picture.isEmpty() ? 0 : nodePictureSide), 44});
    }
    for (Graph::Edge& edge : graph.edges)
        edge.labelBox.setSize({details.horizontalAdvance(edge.label) + 6, 16});
}

void paintGraph(QPainter& painter, const Graph& graph, const QRectF& exposed, const GraphColours& colours,
                const std::vector<bool>& lit)
{
    constexpr qreal faded = 0.22;
    const auto isIn = [&](const QRectF& box) { return box.adjusted(-10, -10, 10, 10).intersects(exposed); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(exposed, colours.background);
    GraphPainter parts(painter, colours);
    for (std::size_t band = 0; band < graph.bands.size(); ++band) {
        if (isIn(graph.bands[band].box))
            parts.draw(graph.bands[band], band % 2 == 1);
    }
    for (const Graph::Edge& edge : graph.edges) {
        const bool isLit = !lit.empty() && lit[edge.from] && lit[edge.to];
        painter.setOpacity(lit.empty() || isLit ? 1 : faded);
        if (edge.curve.size() >= 4 && (isIn(edge.curve.boundingRect()) || isIn(edge.labelBox)))
            parts.draw(edge, isLit);
    }
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        painter.setOpacity(lit.empty() || lit[node] ? 1 : faded);
        if (graph.nodes[node].form != Graph::Form::Unseen && isIn(graph.nodes[node].box))
            parts.draw(graph.nodes[node]);
    }
    painter.restore();
}

QByteArray toSvg(const Graph& graph)
{
    const QRectF bounds = graph.bounds();
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(bounds.size().toSize());
    svg.setViewBox(QRectF({}, bounds.size()));
    svg.setResolution(qRound(QApplication::primaryScreen()->logicalDotsPerInch()));
    QPainter painter(&svg);
    painter.translate(-bounds.topLeft());
    paintGraph(painter, graph, bounds);
    painter.end();
    return withFallbackFonts(file.data());
}

QByteArray toPng(const Graph& graph)
{
    constexpr qreal longestSide = 30'000;
    constexpr qreal mostPixels = 60e6;
    const QRectF bounds = graph.bounds();
    const qreal scale = std::min({2.0, longestSide / std::max(bounds.width(), bounds.height()),
                                  std::sqrt(mostPixels / (bounds.width() * bounds.height()))});
    QImage image((bounds.size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(GraphColours().background);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-bounds.topLeft());
    paintGraph(painter, graph, bounds);
    painter.end();
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

} // namespace craftwright::charts
