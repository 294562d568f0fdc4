#pragma once

#include "app/editor/areas/map_painter.h"
#include "app/editor/areas/map_picture.h"
#include "engine/rules/areas/area_index.h"

#include <QWidget>

namespace craftwright::editor {

/// One level from above, with the stations and crafters of a scenario. Areas are drawn, moved and reshaped on it;
/// each finished drag is one step to undo. It selects nothing by itself, but asks for what was clicked.
class AreaMap : public QWidget {
    Q_OBJECT

public:
    /// An area, or an entry of the scenario.
    using Selection = std::variant<std::monostate, RecordRef, FieldPath>;

    explicit AreaMap(Document& document);

    void setContent(const std::string& level, const std::optional<RecordRef>& scenario);
    void setSelection(Selection selection);
    /// The shape that the pointer draws; without one it selects.
    void setTool(std::optional<AreaShape> shape);
    /// The height at which the areas under the pointer are looked up.
    void setHeight(Centimetres height);

    const MapCamera& camera() const { return m_camera; }
    /// Shows everything, also after a change of size, until the view is moved by hand.
    void fitAll();
    void bringIntoView(const Area& area);

Q_SIGNALS:
    void selectionRequested(const craftwright::editor::AreaMap::Selection& selection);
    /// The area has a shape and nothing else.
    void drawn(const craftwright::Area& area);
    void drawingCancelled();
    void deletionRequested();
    void refused(const craftwright::Failure& failure);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Gesture { Pan, Move, Reshape, Draw };
    struct Drag {
        Gesture gesture = Gesture::Pan;
        /// In the world.
        QPointF start;
        Handle handle;
        /// It has gone further than an unsteady click does.
        bool hasBegun = false;
    };

    Centimetres step() const { return m_camera.roundLength(2); }
    QPointF pointerInWorld() const { return m_camera.toWorld(m_pointer.value_or(QPointF())); }
    const Area* selectedArea() const;
    const Marker* selectedMarker() const;
    std::optional<Handle> handleAt(QPointF pixel) const;
    Selection thingAt(QPointF pixel) const;
    /// How far the selection has been dragged.
    QPointF shift() const;
    /// The area that is being drawn or changed, as it would be if the drag ended now.
    std::optional<Area> preview() const;

    void reload();
    void zoom(double factor, QPointF anchor);
    void pan(QPointF pixels);
    void moveSelection(QPointF by);
    void replaceSelected(const QString& verb, const Area& area);
    void finishSpline();
    void showPointer();
    void drawProbe(MapPainter& painter);

    Document& m_document;
    std::string m_level;
    std::optional<RecordRef> m_scenario;
    /// The largest first, so that small ones lie on top.
    std::vector<std::shared_ptr<const Area>> m_areas;
    std::vector<Marker> m_markers;
    MapPicture m_picture;
    std::optional<rules::AreaIndex> m_index;
    Selection m_selection;
    std::optional<AreaShape> m_tool;
    Centimetres m_height;
    MapCamera m_camera;
    bool m_staysFitted = true;
    std::optional<QPointF> m_pointer;
    std::optional<Drag> m_drag;
    std::vector<QPointF> m_splinePoints;
};

} // namespace craftwright::editor
