// The geometry of one area. The boundary is inside. These take any area: one without a usable shape holds no point.
#pragma once

#include "engine/model/records/area.h"

namespace craftwright::rules {

Centimetres distance(Position a, Position b);

/// A range of 0 is unlimited.
inline bool isWithin(Centimetres range, Position a, Position b)
{
    return range.value <= 0 || distance(a, b) <= range;
}

/// The point that lies this share of the way from one to the other.
Position between(Position from, Position to, double share);

/// A rectangle seen from above.
struct MapBounds {
    MapPoint min;
    MapPoint max;
};

/// Nothing for an area that is everywhere, or has no shape.
std::optional<MapBounds> boundsOf(const Area& area);

/// From 0 at the boundary to 1 beyond the edge falloff; nothing outside.
std::optional<double> weightAt(const Area& area, Position point);

/// An area's geometry in a few numbers, for an index to keep. A spline's is only the box around it.
struct Hull {
    std::optional<AreaShape> shape;
    Position centre;
    /// Half sizes; a sphere's are its radius.
    Position extent;
    Degrees yaw;
    Centimetres edgeFalloff;
};

Hull hullOf(const Area& area);

/// The same as from the area alone, which is read only for a point near a spline.
std::optional<double> weightAt(const Hull& hull, const Area& area, Position point);

/// The point of the area that is nearest to `from`.
Position nearestPoint(const Area& area, Position from);

/// The area with its centre there. A spline's centre is that of its bounds, and it keeps its heights.
Area movedTo(Area area, Position centre);

} // namespace craftwright::rules
