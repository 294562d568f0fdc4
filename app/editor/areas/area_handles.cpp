#include "app/editor/areas/area_handles.h"

#include <QLineF>
#include <QPainterPathStroker>
#include <QTransform>
#include <QtMath>

#include <cmath>

namespace craftwright::editor {
namespace {

QPointF centreOf(const Area& area)
{
    return {area.position.x, area.position.y};
}

/// From the box's own axes to the world's.
QTransform placeOf(const Area& box)
{
    return QTransform().translate(box.position.x, box.position.y).rotate(box.yaw.value);
}

QPolygonF cornersOf(const Area& spline)
{
    QPolygonF corners;
    for (const MapPoint& point : spline.points)
        corners.append({point.x, point.y});
    return corners;
}

double inSteps(double length, Centimetres step)
{
    return std::max(1.0, std::round(length / step.value)) * step.value;
}

Area resized(Area box, QPoint side, QPointF to, Centimetres step)
{
    const QPointF local = placeOf(box).inverted().map(to);
    // Returns how far the centre moves along the axis.
    const auto stretch = [step](double& half, int direction, double reached) {
        const double before = half;
        if (direction != 0)
            half = inSteps(direction * reached + half, step) / 2;
        return direction * (half - before);
    };
    const QPointF centre = placeOf(box).map(
        QPointF(stretch(box.extent.x, side.x(), local.x()), stretch(box.extent.y, side.y(), local.y())));
    box.position.x = snapped(centre, {0.5}).x();
    box.position.y = snapped(centre, {0.5}).y();
    return box;
}

} // namespace

QPainterPath outlineOf(const Area& area, Centimetres inset)
{
    QPainterPath outline;
    if (area.shape == AreaShape::Box) {
        const QPointF half(area.extent.x - inset.value, area.extent.y - inset.value);
        if (half.x() > 0 && half.y() > 0)
            outline.addRect(QRectF(-half, half));
        return placeOf(area).map(outline);
    }
    if (const double radius = area.radius.value - inset.value; area.shape == AreaShape::Sphere && radius > 0)
        outline.addEllipse(centreOf(area), radius, radius);
    if (area.shape != AreaShape::Spline)
        return outline;
    outline.addPolygon(cornersOf(area));
    outline.closeSubpath();
    if (inset.value <= 0)
        return outline;
    QPainterPathStroker edge;
    edge.setWidth(2 * inset.value);
    edge.setJoinStyle(Qt::RoundJoin);
    return outline.subtracted(edge.createStroke(outline));
}

std::vector<Handle> handlesOf(const Area& area, Centimetres turnArm)
{
    std::vector<Handle> handles;
    if (area.shape == AreaShape::Box) {
        for (const QPoint side : {QPoint(-1, -1), {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}})
            handles.push_back({HandleKind::Resize,
                               placeOf(area).map(QPointF(side.x() * area.extent.x, side.y() * area.extent.y)), side});
        handles.push_back({HandleKind::Turn, placeOf(area).map(QPointF(area.extent.x + turnArm.value, 0))});
    } else if (area.shape == AreaShape::Sphere) {
        for (const QPointF direction : {QPointF(1, 0), {0, 1}, {-1, 0}, {0, -1}})
            handles.push_back({HandleKind::Radius, centreOf(area) + direction * area.radius.value});
    } else if (area.shape == AreaShape::Spline) {
        const QPolygonF corners = cornersOf(area);
        for (qsizetype i = 0; i < corners.size(); ++i)
            handles.push_back({HandleKind::Point, corners[i], {}, static_cast<std::size_t>(i)});
        for (qsizetype i = 1; i <= corners.size(); ++i)
            handles.push_back({HandleKind::NewPoint,
                               (corners[i - 1] + corners[i % corners.size()]) / 2,
                               {},
                               static_cast<std::size_t>(i)});
    }
    return handles;
}

Area dragged(Area area, const Handle& handle, QPointF to, Centimetres step)
{
    const QLineF reach(centreOf(area), to);
    const MapPoint point{snapped(to, step).x(), snapped(to, step).y()};
    switch (handle.kind) {
    case HandleKind::Resize:
        return resized(std::move(area), handle.side, to, step);
    case HandleKind::Turn:
        area.yaw = {std::round(qRadiansToDegrees(std::atan2(reach.dy(), reach.dx())))};
        break;
    case HandleKind::Radius:
        area.radius = {inSteps(reach.length(), step)};
        break;
    case HandleKind::Point:
        area.points.at(handle.index) = point;
        break;
    case HandleKind::NewPoint:
        area.points.insert(area.points.begin() + static_cast<std::ptrdiff_t>(handle.index), point);
        break;
    }
    return area;
}

Area shifted(Area area, QPointF by)
{
    if (area.shape == AreaShape::Box || area.shape == AreaShape::Sphere)
        area.position = {area.position.x + by.x(), area.position.y + by.y(), area.position.z};
    for (MapPoint& point : area.points)
        point = {point.x + by.x(), point.y + by.y()};
    return area;
}

Area drawnArea(AreaShape shape, std::span<const QPointF> points, Centimetres step)
{
    // A box drawn from above has no height of its own: it gets that of a tall house, up and down.
    constexpr double halfHeight = 1000;
    Area area;
    area.shape = shape;
    const QLineF span(snapped(points.front(), step), snapped(points.back(), step));
    if (shape == AreaShape::Box) {
        area.position = {span.center().x(), span.center().y()};
        area.extent = {inSteps(std::abs(span.dx()), step) / 2, inSteps(std::abs(span.dy()), step) / 2, halfHeight};
    } else if (shape == AreaShape::Sphere) {
        area.position = {span.x1(), span.y1()};
        area.radius = {inSteps(span.length(), step)};
    } else if (shape == AreaShape::Spline) {
        for (const QPointF point : points)
            area.points.push_back({snapped(point, step).x(), snapped(point, step).y()});
    }
    return area;
}

QPointF snapped(QPointF point, Centimetres step)
{
    return {std::round(point.x() / step.value) * step.value, std::round(point.y() / step.value) * step.value};
}

} // namespace craftwright::editor
