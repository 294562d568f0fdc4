#pragma once

#include "app/charts/graph.h"

#include <QGraphicsView>

class QPushButton;

namespace craftwright::editor {

/// Draws a graph that is laid out. Dragging pans, and the wheel zooms.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    enum class Click {
        Opens,
        /// It lights up all that the node needs, and a double click opens it.
        Traces,
    };
    /// Within a page that scrolls, zooming takes Ctrl.
    enum class Wheel { Zooms, ScrollsPage };

    GraphView(const QString& name, Click click, Wheel wheel = Wheel::Zooms);

    void setGraph(charts::Graph graph);
    const charts::Graph& graph() const { return m_graph; }
    /// For each node, whether it is lit; empty while none is traced.
    const std::vector<bool>& lit() const { return m_lit; }
    /// As much as can be read at once: around the centre of a chain, or from the start of a progression.
    void showAll();
    /// Saves the whole graph as PNG or SVG, under a name that `name` proposes.
    QPushButton* makeExportButton(const std::function<QString()>& name);

Q_SIGNALS:
    void opened(const craftwright::RecordRef& record);
    void centred(const craftwright::RecordRef& item);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    const charts::Graph::Node* nodeAt(QPoint pixel) const;
    bool canCentreOn(const charts::Graph::Node& node) const;

    Click m_click;
    Wheel m_wheel;
    charts::Graph m_graph;
    std::vector<bool> m_lit;
    QPoint m_pressedAt;
};

} // namespace craftwright::editor
