#pragma once

#include "app/editor/areas/area_handles.h"
#include "app/editor/areas/map_camera.h"
#include "app/editor/areas/markers.h"

#include <QPainter>

namespace craftwright::editor {

enum class Emphasis { Plain, Selected };

/// Draws one frame of the map, layer by layer. A name that would cover an earlier one is left out.
class MapPainter {
public:
    MapPainter(QWidget& map, const MapCamera& camera);

    void drawPicture(const QImage& picture, const QTransform& toWorld);
    void drawGrid();
    void drawArea(const Area& area, const QColor& colour, Emphasis emphasis);
    void drawAreaName(const Area& area, const QColor& colour);
    void drawRange(const Marker& marker);
    void drawMarker(const Marker& marker, Emphasis emphasis);
    void drawMarkerName(const Marker& marker);
    void drawHandles(std::span<const Handle> handles);

    struct CardLine {
        QColor swatch;
        QString text;
        QString figure;
    };
    /// In the bottom left corner.
    void drawCard(const QString& heading, std::span<const CardLine> lines);

    static constexpr double markerRadius = 11;

private:
    void drawScale(Centimetres length);
    bool drawName(const QString& name, QPointF centre, const QColor& colour);

    QPainter m_painter;
    const MapCamera& m_camera;
    std::vector<QRectF> m_taken;
    bool m_hasPicture = false;
};

/// "50 cm", "12.5 m", "2 km".
QString lengthText(Centimetres length);

/// It stays with the area's id, whatever other areas there are.
QColor colourOf(const Area& area);

} // namespace craftwright::editor
