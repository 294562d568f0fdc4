#include "app/editor/areas/map_camera.h"

#include "engine/model/base/text.h"

#include <algorithm>

namespace craftwright::editor {

void MapCamera::zoom(double factor, QPointF anchor)
{
    const QPointF held = toWorld(anchor);
    m_scale = std::clamp(m_scale * factor, 100 / maxCentimetres, 4.0);
    m_centre += held - toWorld(anchor);
}

void MapCamera::fit(const QRectF& world)
{
    constexpr double smallestSide = 1500;
    constexpr double filledShare = 0.86;
    m_centre = world.center();
    m_scale = std::min(m_size.width() / std::max(world.width(), smallestSide),
                       m_size.height() / std::max(world.height(), smallestSide));
    zoom(filledShare, screen().center());
}

QTransform MapCamera::transform() const
{
    const QPointF origin = toScreen({});
    return {m_scale, 0, 0, m_scale, origin.x(), origin.y()};
}

Centimetres MapCamera::roundLength(double pixels) const
{
    return {roundStep(std::max(1.0, lengthOf(pixels).value))};
}

} // namespace craftwright::editor
