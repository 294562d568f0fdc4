#pragma once

#include "app/editor/chain/chain_graph.h"

#include <QGraphicsView>

namespace craftwright::editor {

/// Draws a chain. Dragging pans, and the wheel zooms.
class ChainView : public QGraphicsView {
    Q_OBJECT

public:
    ChainView();

    /// Gives the nodes and labels the sizes that their text needs.
    void measure(ChainGraph& graph) const;
    /// It must be laid out.
    void setGraph(ChainGraph graph);
    const ChainGraph& graph() const { return m_graph; }
    void showAll();

Q_SIGNALS:
    void opened(const craftwright::RecordRef& record);
    void centred(const craftwright::RecordRef& item);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    const ChainGraph::Node* nodeAt(QPoint pixel) const;
    void draw(QPainter& painter, const ChainGraph::Edge& edge) const;
    void draw(QPainter& painter, const ChainGraph::Node& node) const;

    ChainGraph m_graph;
    QPoint m_pressedAt;
};

} // namespace craftwright::editor
