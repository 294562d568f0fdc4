#include "app/editor/areas/area_map.h"

#include "app/editor/style/theme.h"
#include "app/editor/text/qt_text.h"

#include <QMouseEvent>

#include <cmath>
#include <ranges>

namespace craftwright::editor {
namespace {

// In pixels.
constexpr double grabDistance = 8;
constexpr double turnArm = 26;
constexpr double leastDrag = 4;

constexpr std::size_t leastSplinePoints = 3;

} // namespace

AreaMap::AreaMap(Document& document) : m_document(document)
{
    setAccessibleName("Map");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&document, &Document::changed, this, [this] {
        // An edit must not move the view from under the pointer.
        m_staysFitted = m_staysFitted && !isVisible();
        reload();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_staysFitted = true;
        reload();
    });
}

void AreaMap::setContent(const std::string& level, const std::optional<RecordRef>& scenario)
{
    if (level == m_level && scenario == m_scenario)
        return;
    m_staysFitted = m_staysFitted || !equalIgnoringCase(level, m_level);
    m_level = level;
    m_scenario = scenario;
    reload();
}

void AreaMap::setSelection(Selection selection)
{
    m_selection = std::move(selection);
    update();
}

void AreaMap::setTool(std::optional<AreaShape> shape)
{
    m_tool = shape;
    m_drag.reset();
    m_splinePoints.clear();
    showPointer();
}

void AreaMap::setHeight(Centimetres height)
{
    m_height = height;
}

void AreaMap::fitAll()
{
    constexpr double emptyReach = 3000;
    QRectF bounds = m_picture.toWorld.mapRect(QRectF(m_picture.image.rect()));
    for (const auto& area : m_areas)
        bounds |= outlineOf(*area).controlPointRect();
    for (const Marker& marker : m_markers) {
        const QPointF reach = QPointF(1, 1) * std::max(marker.range.value, 1.0);
        bounds |= QRectF(marker.point() - reach, marker.point() + reach);
    }
    m_camera.fit(bounds.isNull() ? QRectF(-emptyReach, -emptyReach, 2 * emptyReach, 2 * emptyReach) : bounds);
    m_staysFitted = true;
    update();
}

void AreaMap::bringIntoView(const Area& area)
{
    const QRectF bounds = outlineOf(area).controlPointRect();
    if (bounds.isNull() || (m_camera.world().contains(bounds) && m_camera.pixelsOf({bounds.width()}) > grabDistance))
        return;
    m_camera.fit(bounds);
    zoom(0.5, m_camera.screen().center());
}

void AreaMap::paintEvent(QPaintEvent*)
{
    MapPainter painter(*this, m_camera);
    if (!m_picture.image.isNull())
        painter.drawPicture(m_picture.image, m_picture.toWorld);
    painter.drawGrid();

    const Area* selected = selectedArea();
    const std::optional<Area> changing = preview();
    const Area* outlined = changing ? &*changing : selected;
    std::vector<const Area*> areas;
    for (const auto& area : m_areas)
        areas.push_back(area.get() == selected && !m_tool ? outlined : area.get());
    if (m_tool && changing)
        areas.push_back(outlined);
    for (const Area* area : areas)
        painter.drawArea(*area, colourOf(*area), area == outlined ? Emphasis::Selected : Emphasis::Plain);

    std::vector<Marker> markers = m_markers;
    for (Marker& marker : markers) {
        if (m_selection == Selection(marker.path))
            marker.position = {marker.position.x + shift().x(), marker.position.y + shift().y()};
        painter.drawRange(marker);
    }
    for (const Marker& marker : markers)
        painter.drawMarker(marker, m_selection == Selection(marker.path) ? Emphasis::Selected : Emphasis::Plain);
    for (const Area* area : areas)
        painter.drawAreaName(*area, colourOf(*area));
    for (const Marker& marker : markers)
        painter.drawMarkerName(marker);
    if (outlined && (!m_tool || changing))
        painter.drawHandles(handlesOf(*outlined, m_camera.lengthOf(turnArm)));
    drawProbe(painter);
}

void AreaMap::resizeEvent(QResizeEvent*)
{
    m_camera.resize(size());
    if (m_staysFitted)
        fitAll();
}

void AreaMap::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    Drag drag{Gesture::Pan, pointerInWorld()};
    if (event->button() == Qt::MiddleButton) {
        m_drag = drag;
    } else if (event->button() != Qt::LeftButton) {
        if (!m_tool)
            Q_EMIT selectionRequested(thingAt(*m_pointer));
    } else if (m_tool == AreaShape::Spline) {
        const auto isAt = [this](QPointF point) {
            return QLineF(m_camera.toScreen(point), *m_pointer).length() <= grabDistance;
        };
        if (m_splinePoints.size() >= leastSplinePoints && isAt(m_splinePoints.front()))
            finishSpline();
        else if (m_splinePoints.empty() || !isAt(m_splinePoints.back()))
            m_splinePoints.push_back(drag.start);
    } else if (m_tool) {
        m_drag = {Gesture::Draw, drag.start};
    } else if (const auto handle = handleAt(*m_pointer)) {
        m_drag = {Gesture::Reshape, drag.start, *handle};
    } else {
        const Selection thing = thingAt(*m_pointer);
        if (thing != Selection())
            Q_EMIT selectionRequested(thing);
        m_drag = {thing == Selection() ? Gesture::Pan : Gesture::Move, drag.start};
    }
    showPointer();
}

void AreaMap::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (m_drag) {
        const QPointF travelled = *m_pointer - m_camera.toScreen(m_drag->start);
        m_drag->hasBegun = m_drag->hasBegun || travelled.manhattanLength() >= leastDrag;
        if (m_drag->hasBegun && m_drag->gesture == Gesture::Pan)
            pan(travelled);
    }
    showPointer();
}

void AreaMap::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const std::optional<Area> area = preview();
    const QPointF by = shift();
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (!drag->hasBegun) {
        if (drag->gesture == Gesture::Pan && event->button() == Qt::LeftButton)
            Q_EMIT selectionRequested({});
    } else if (drag->gesture == Gesture::Move) {
        moveSelection(by);
    } else if (drag->gesture == Gesture::Reshape && area) {
        replaceSelected("reshape", *area);
    } else if (drag->gesture == Gesture::Draw && area) {
        Q_EMIT drawn(*area);
    }
    showPointer();
}

void AreaMap::mouseDoubleClickEvent(QMouseEvent* event)
{
    const auto handle = handleAt(event->position());
    if (m_tool == AreaShape::Spline && m_splinePoints.size() >= leastSplinePoints) {
        finishSpline();
    } else if (handle && handle->kind == HandleKind::Point && selectedArea()->points.size() > leastSplinePoints) {
        Area area = *selectedArea();
        area.points.erase(area.points.begin() + static_cast<std::ptrdiff_t>(handle->index));
        replaceSelected("remove a point of", area);
    } else {
        mousePressEvent(event);
    }
}

void AreaMap::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void AreaMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
                            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0));
    const bool deletes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (!direction.isNull() && m_selection != Selection()) {
        moveSelection(direction * m_camera.roundLength(event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 2).value);
    } else if (!direction.isNull()) {
        pan(direction * -60);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5, m_camera.screen().center());
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishSpline();
    } else if (key == Qt::Key_Escape) {
        m_drag.reset();
        Q_EMIT drawingCancelled();
    } else if (deletes && !m_splinePoints.empty()) {
        m_splinePoints.pop_back();
    } else if (deletes && !m_tool) {
        Q_EMIT deletionRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void AreaMap::leaveEvent(QEvent*)
{
    m_pointer.reset();
    update();
}

const Area* AreaMap::selectedArea() const
{
    const auto* record = std::get_if<RecordRef>(&m_selection);
    return record ? m_document.find<Area>(*record) : nullptr;
}

const Marker* AreaMap::selectedMarker() const
{
    const auto marker =
        std::ranges::find_if(m_markers, [this](const Marker& m) { return m_selection == Selection(m.path); });
    return marker == m_markers.end() ? nullptr : &*marker;
}

std::optional<Handle> AreaMap::handleAt(QPointF pixel) const
{
    const Area* area = m_tool ? nullptr : selectedArea();
    for (const Handle& handle : area ? handlesOf(*area, m_camera.lengthOf(turnArm)) : std::vector<Handle>()) {
        if (QLineF(m_camera.toScreen(handle.position), pixel).length() <= grabDistance)
            return handle;
    }
    return std::nullopt;
}

AreaMap::Selection AreaMap::thingAt(QPointF pixel) const
{
    for (const Marker& marker : m_markers | std::views::reverse) {
        if (QLineF(m_camera.toScreen(marker.point()), pixel).length() <= MapPainter::markerRadius)
            return marker.path;
    }
    for (const auto& area : m_areas | std::views::reverse) {
        if (outlineOf(*area).contains(m_camera.toWorld(pixel)))
            return m_document.refOf(RecordKind::Area, *area);
    }
    return {};
}

QPointF AreaMap::shift() const
{
    const bool isMoving = m_drag && m_drag->hasBegun && m_drag->gesture == Gesture::Move && m_pointer;
    return isMoving ? snapped(pointerInWorld() - m_drag->start, step()) : QPointF();
}

std::optional<Area> AreaMap::preview() const
{
    if (!m_splinePoints.empty()) {
        std::vector<QPointF> points = m_splinePoints;
        if (m_pointer)
            points.push_back(pointerInWorld());
        return drawnArea(AreaShape::Spline, points, step());
    }
    if (!m_drag || !m_drag->hasBegun || !m_pointer || m_drag->gesture == Gesture::Pan)
        return std::nullopt;
    if (m_tool)
        return drawnArea(*m_tool, std::array{m_drag->start, pointerInWorld()}, step());
    const Area* area = selectedArea();
    if (!area)
        return std::nullopt;
    return m_drag->gesture == Gesture::Move ? shifted(*area, shift())
                                            : dragged(*area, m_drag->handle, pointerInWorld(), step());
}

void AreaMap::reload()
{
    std::vector<std::pair<double, std::shared_ptr<const Area>>> bySize;
    for (const RecordPtr& record : m_document.project().records(RecordKind::Area)) {
        auto area = std::static_pointer_cast<const Area>(record);
        const QSizeF size = outlineOf(*area).controlPointRect().size();
        if (equalIgnoringCase(area->level, m_level))
            bySize.emplace_back(size.width() * size.height(), std::move(area));
    }
    std::ranges::stable_sort(bySize, std::greater(), [](const auto& entry) { return entry.first; });
    m_areas.clear();
    for (auto& [size, area] : bySize)
        m_areas.push_back(std::move(area));
    m_markers = m_scenario ? markersOf(m_document, *m_scenario) : std::vector<Marker>();
    m_picture.follow(m_document, m_level);
    m_index.reset();
    m_drag.reset();
    if (m_staysFitted)
        fitAll();
    update();
}

void AreaMap::zoom(double factor, QPointF anchor)
{
    m_camera.zoom(factor, anchor);
    pan({});
}

void AreaMap::pan(QPointF pixels)
{
    m_camera.pan(pixels);
    m_staysFitted = false;
    update();
}

void AreaMap::moveSelection(QPointF by)
{
    if (const Area* area = selectedArea()) {
        replaceSelected("move", shifted(*area, by));
    } else if (const Marker* marker = selectedMarker()) {
        if (const Result<> done = moveMarker(m_document, *m_scenario, *marker, by); !done)
            Q_EMIT refused(done.error());
    }
}

void AreaMap::replaceSelected(const QString& verb, const Area& area)
{
    const RecordRef record = std::get<RecordRef>(m_selection);
    if (const Result<> done =
            m_document.apply(verb + ' ' + m_document.nameOf(record), {SetField{record, {}, toValue(area)}});
        !done)
        Q_EMIT refused(done.error());
}

void AreaMap::finishSpline()
{
    if (m_splinePoints.size() >= leastSplinePoints)
        Q_EMIT drawn(drawnArea(AreaShape::Spline, std::exchange(m_splinePoints, {}), step()));
}

void AreaMap::showPointer()
{
    if (m_drag && m_drag->gesture == Gesture::Pan)
        setCursor(Qt::ClosedHandCursor);
    else if (m_tool || (m_pointer && handleAt(*m_pointer)))
        setCursor(Qt::CrossCursor);
    else
        setCursor(m_pointer && thingAt(*m_pointer) != Selection() ? Qt::SizeAllCursor : Qt::OpenHandCursor);
    update();
}

void AreaMap::drawProbe(MapPainter& painter)
{
    constexpr std::size_t mostListed = 8;
    if (!m_pointer || !m_camera.screen().contains(*m_pointer))
        return;
    if (!m_index)
        m_index.emplace(m_document.project(), m_level);
    const QPointF point = snapped(pointerInWorld(), step());
    const std::vector<rules::AreaHit> hits =
        m_drag ? std::vector<rules::AreaHit>() : m_index->at({point.x(), point.y(), m_height.value});
    std::vector<MapPainter::CardLine> lines;
    QStringList names;
    for (const rules::AreaHit& hit : hits | std::views::take(mostListed)) {
        names.append(toQt(hit.area->displayName()).simplified());
        lines.push_back({colourOf(*hit.area), names.back(),
                         QString("priority %1 · %2%").arg(hit.area->priority).arg(qRound(hit.weight * 100))});
    }
    if (hits.size() > mostListed)
        lines.push_back({Qt::transparent, QString("and %1 more").arg(hits.size() - mostListed)});
    setAccessibleDescription(names.join(", "));
    painter.drawCard(
        QString("X %1   Y %2   Z %3").arg(lengthText({point.x()}), lengthText({point.y()}), lengthText(m_height)),
        lines);
}

} // namespace craftwright::editor
