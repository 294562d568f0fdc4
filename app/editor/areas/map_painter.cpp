#include "app/editor/areas/map_painter.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"

#include <QWidget>

#include <cmath>

namespace craftwright::editor {

QString lengthText(Centimetres length)
{
    const double size = std::abs(length.value);
    if (size > 0 && size < 100)
        return toQt(formatNumber(length.value)) + " cm";
    return size < 100'000 ? toQt(formatNumber(length.value / 100)) + " m"
                          : toQt(formatNumber(length.value / 100'000)) + " km";
}

QColor colourOf(const Area& area)
{
    constexpr int fullCircle = 360;
    return area.draft ? theme().faint
                      : colourOfHue(qChecksum(QByteArray::fromStdString(foldCase(area.id.text()))) % fullCircle);
}

MapPainter::MapPainter(QWidget& map, const MapCamera& camera) : m_painter(&map), m_camera(camera)
{
    QFont font = map.font();
    font.setPixelSize(12);
    m_painter.setFont(font);
    m_painter.fillRect(map.rect(), theme().window);
}

void MapPainter::drawPicture(const QImage& picture, const QTransform& toWorld)
{
    m_hasPicture = true;
    m_painter.save();
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.setTransform(toWorld * m_camera.transform());
    // Faded, so that the areas stand out in either theme.
    m_painter.setOpacity(0.6);
    m_painter.drawImage(QPoint(), picture);
    m_painter.restore();
}

void MapPainter::drawGrid()
{
    const Centimetres pitch = m_camera.roundLength(70);
    const QRectF world = m_camera.world();
    const QRectF screen = m_camera.screen();
    const QPointF first = snapped(world.topLeft(), pitch);
    const int lines = static_cast<int>(std::max(world.width(), world.height()) / pitch.value) + 2;
    const QColor line = m_hasPicture ? withAlpha(theme().text, 22) : theme().line;
    for (int i = 0; i < lines; ++i) {
        const QPointF crossing = first + QPointF(i, i) * pitch.value;
        const QPointF at = m_camera.toScreen(crossing);
        m_painter.setPen(crossing.x() == 0 ? theme().border : line);
        m_painter.drawLine(QLineF(at.x(), 0, at.x(), screen.bottom()));
        m_painter.setPen(crossing.y() == 0 ? theme().border : line);
        m_painter.drawLine(QLineF(0, at.y(), screen.right(), at.y()));
        m_painter.setPen(m_hasPicture ? theme().muted : theme().faint);
        if (at.x() > 50)
            m_painter.drawText(QPointF(at.x() + 4, 15), lengthText({crossing.x()}));
        if (at.y() > 36)
            m_painter.drawText(QPointF(5, at.y() - 4), lengthText({crossing.y()}));
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    drawScale(pitch);
}

void MapPainter::drawArea(const Area& area, const QColor& colour, Emphasis emphasis)
{
    constexpr int fullAlpha = 64;
    if (area.shape == AreaShape::Everywhere && emphasis == Emphasis::Selected)
        m_painter.fillRect(m_camera.screen(), withAlpha(theme().accent, 16));
    const QPainterPath outline = m_camera.transform().map(outlineOf(area));
    if (!outline.controlPointRect().adjusted(-1, -1, 1, 1).intersects(m_camera.screen()))
        return;

    // The falloff is built up from thin coats, each further in than the last.
    const int coats = static_cast<int>(std::clamp(m_camera.pixelsOf(area.edgeFalloff) / 2, 1.0, 12.0));
    const QColor coat = withAlpha(colour, fullAlpha / coats);
    m_painter.fillPath(outline, coat);
    for (int i = 1; i < coats; ++i)
        m_painter.fillPath(m_camera.transform().map(outlineOf(area, {area.edgeFalloff.value * i / (coats - 1)})), coat);
    const bool isSelected = emphasis == Emphasis::Selected;
    m_painter.strokePath(outline, QPen(isSelected ? theme().accent : colour, isSelected ? 2 : 1.2,
                                       area.draft ? Qt::DashLine : Qt::SolidLine));
}

void MapPainter::drawAreaName(const Area& area, const QColor& colour)
{
    const QRectF bounds = m_camera.transform().mapRect(outlineOf(area).controlPointRect());
    if (bounds.width() < 24)
        return;
    const QString name = toQt(area.displayName()).simplified();
    const bool fitsInside =
        bounds.height() > 30 && bounds.width() > m_painter.fontMetrics().horizontalAdvance(name) + 16;
    const QColor ink = theme().mode == ThemeMode::Dark ? colour : colour.darker(135);
    if (!fitsInside || !drawName(name, bounds.center(), ink))
        drawName(name, {bounds.center().x(), bounds.top() - 11}, ink);
}

void MapPainter::drawRange(const Marker& marker)
{
    const double radius = m_camera.pixelsOf(marker.range);
    if (radius <= markerRadius)
        return;
    m_painter.setPen(QPen(withAlpha(theme().accent, 130), 1, Qt::DashLine));
    m_painter.setBrush(withAlpha(theme().accent, 12));
    m_painter.drawEllipse(m_camera.toScreen(marker.point()), radius, radius);
}

void MapPainter::drawMarker(const Marker& marker, Emphasis emphasis)
{
    const QPointF centre = m_camera.toScreen(marker.point());
    const QRectF disc(centre - QPointF(markerRadius, markerRadius), QSizeF(2 * markerRadius, 2 * markerRadius));
    if (!disc.intersects(m_camera.screen()))
        return;
    const bool isCrafter = marker.kind == OwnerKind::Crafter;
    const QColor colour = isCrafter ? QColor(0x14805A) : theme().accent;
    if (emphasis == Emphasis::Selected) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(colour, 80));
        m_painter.drawEllipse(disc.adjusted(-5, -5, 5, 5));
    }
    m_painter.setPen(QPen(marker.stands ? theme().surface : colour, 1.4));
    m_painter.setBrush(marker.stands ? colour : theme().surface);
    m_painter.drawEllipse(disc);
    const QString drawing = isCrafter ? "crafter" : "station";
    (marker.stands ? whiteIcon(drawing) : icon(drawing, &Theme::accentText))
        .paint(&m_painter, disc.adjusted(4, 4, -4, -4).toRect());
    m_taken.push_back(disc);
}

void MapPainter::drawMarkerName(const Marker& marker)
{
    const QPointF centre = m_camera.toScreen(marker.point());
    if (!drawName(marker.name, centre + QPointF(0, markerRadius + 10), theme().text))
        drawName(marker.name, centre - QPointF(0, markerRadius + 10), theme().text);
}

void MapPainter::drawHandles(std::span<const Handle> handles)
{
    for (const Handle& handle : handles) {
        const QPointF centre = m_camera.toScreen(handle.position);
        const double half = handle.kind == HandleKind::NewPoint ? 3 : 4.5;
        m_painter.setPen(QPen(theme().accent, 1.5));
        m_painter.setBrush(handle.kind == HandleKind::Turn ? theme().accent : theme().surface);
        const double rounding = handle.kind == HandleKind::Resize ? 1.5 : half;
        m_painter.drawRoundedRect(QRectF(centre - QPointF(half, half), QSizeF(2 * half, 2 * half)), rounding, rounding);
    }
}

void MapPainter::drawCard(const QString& heading, std::span<const CardLine> lines)
{
    constexpr double lineHeight = 22;
    constexpr double cardWidth = 250;
    const double height = lineHeight * static_cast<double>(lines.size() + 1) + 14;
    const QRectF card(12.5, m_camera.screen().bottom() - height - 12.5, cardWidth, height);
    m_painter.setPen(theme().border);
    m_painter.setBrush(theme().surface);
    m_painter.drawRoundedRect(card, 8, 8);

    QRectF line(card.left() + 12, card.top() + 7, cardWidth - 24, lineHeight);
    m_painter.setPen(theme().muted);
    m_painter.drawText(line, Qt::AlignVCenter, heading);
    for (const CardLine& entry : lines) {
        line.translate(0, lineHeight);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(entry.swatch);
        m_painter.drawRoundedRect(QRectF(line.left(), line.center().y() - 5, 10, 10), 3, 3);
        const QFontMetrics metrics = m_painter.fontMetrics();
        const int room = static_cast<int>(line.width()) - 26 - metrics.horizontalAdvance(entry.figure);
        m_painter.setPen(theme().text);
        m_painter.drawText(line.adjusted(18, 0, 0, 0), Qt::AlignVCenter,
                           metrics.elidedText(entry.text, Qt::ElideRight, room));
        m_painter.setPen(theme().muted);
        m_painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, entry.figure);
    }
}

void MapPainter::drawScale(Centimetres length)
{
    const QPointF end = m_camera.screen().bottomRight() - QPointF(16.5, 16.5);
    const QPointF start = end - QPointF(std::round(m_camera.pixelsOf(length)), 0);
    const QPointF tick(0, -5);
    m_painter.setPen(theme().muted);
    m_painter.drawPolyline(QPolygonF({start + tick, start, end, end + tick}));
    m_painter.drawText(QRectF(start - QPointF(0, 22), end), Qt::AlignCenter, lengthText(length));
}

bool MapPainter::drawName(const QString& name, QPointF centre, const QColor& colour)
{
    QFont font = m_painter.font();
    font.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(font);
    const QString text = metrics.elidedText(name, Qt::ElideRight, 200);
    QRectF box(0, 0, metrics.horizontalAdvance(text) + 6, 16);
    box.moveCenter(centre);
    if (!box.intersects(m_camera.screen()) ||
        std::ranges::any_of(m_taken, [&](const QRectF& taken) { return taken.intersects(box); }))
        return false;
    m_taken.push_back(box);
    m_painter.save();
    m_painter.setFont(font);
    if (m_hasPicture) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(theme().window, 200));
        m_painter.drawRoundedRect(box, 4, 4);
    }
    m_painter.setPen(colour);
    m_painter.drawText(box, Qt::AlignCenter, text);
    m_painter.restore();
    return true;
}

} // namespace craftwright::editor
