#pragma once

#include "app/editor/playtest/stack_moves.h"

#include <QWidget>

namespace craftwright::editor {

/// Every inventory that the player can see, and the ground. Stacks are dragged: Shift takes half and Ctrl takes one.
/// The arrow keys go from stack to stack, and Enter opens a stack's menu.
class InventoryBoard : public QWidget {
    Q_OBJECT

public:
    explicit InventoryBoard(Bench& bench);

    const std::vector<Shelf>& shelves() const { return m_shelves; }

Q_SIGNALS:
    /// The keyboard or a drag has reached this point, which should be in view.
    void reached(QPoint point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        Grip grip;
        QPoint start;
        QPoint pointer;
        bool hasBegun = false;
    };
    /// Where a dragged stack would land.
    struct Landing {
        const Shelf* shelf = nullptr;
        std::optional<rules::Cell> cell;
        std::optional<Combination> combination;
        QRect rect;
        bool fits = true;
    };

    const Shelf* shelfAt(QPoint point) const;
    std::optional<Grip> gripAt(QPoint point) const;
    /// The stack that the keyboard is on, as it is now.
    std::optional<Grip> current() const;
    void setCurrent(const std::optional<Grip>& grip);
    std::optional<Landing> landing() const;
    void openMenu(QPoint globalPoint);
    void paintShelf(QPainter& painter, const Shelf& shelf, const QRect& exposed) const;
    void paintStack(QPainter& painter, const QRect& cells, const rules::Lot& lot) const;
    void paintDrag(QPainter& painter) const;
    void refresh();

    Bench& m_bench;
    std::vector<Shelf> m_shelves;
    std::optional<Grip> m_current;
    std::optional<Drag> m_drag;
};

} // namespace craftwright::editor
