// An area seen from above: its outline, the handles that reshape it, and what dragging them makes of it.
// Points are in centimetres.
#pragma once

#include "engine/model/records/area.h"

#include <QPainterPath>

namespace craftwright::editor {

/// Empty for an area that is everywhere, or that the inset leaves nothing of.
QPainterPath outlineOf(const Area& area, Centimetres inset = {});

enum class HandleKind {
    /// A corner or a side of a box. The opposite one stays where it is.
    Resize,
    Turn,
    Radius,
    Point,
    /// The middle of a spline's edge, which becomes a point when it is dragged.
    NewPoint,
};

struct Handle {
    HandleKind kind = HandleKind::Resize;
    QPointF position;
    /// Resize: -1, 0 or 1 along each of the box's axes.
    QPoint side;
    /// Point and NewPoint: the place in the list that the dragged point has.
    std::size_t index = 0;
};

/// A box's turning handle lies `turnArm` beyond its side.
std::vector<Handle> handlesOf(const Area& area, Centimetres turnArm);

/// Sizes become multiples of `step`, and turns whole degrees.
Area dragged(Area area, const Handle& handle, QPointF to, Centimetres step);

Area shifted(Area area, QPointF by);

/// A box between two corners, a sphere from its centre to its edge, or a spline through all the points.
Area drawnArea(AreaShape shape, std::span<const QPointF> points, Centimetres step);

QPointF snapped(QPointF point, Centimetres step);

} // namespace craftwright::editor
