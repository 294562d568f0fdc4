#pragma once

#include "app/editor/document/document.h"

#include <QFrame>

class QLabel;

namespace craftwright::editor {

class Page;
class RecordGrid;
class SheetView;

/// Whether records of this kind have such a shelf.
bool hasFigures(RecordKind kind);

/// Below the grid, what the current record comes to: a loot table's odds, a source's yields, a vendor's prices.
class FiguresShelf : public QFrame {
    Q_OBJECT

public:
    FiguresShelf(Document& document, RecordGrid& grid, Page& page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    RecordGrid& m_grid;
    QLabel* m_title;
    QLabel* m_note;
    SheetView* m_figures;
};

} // namespace craftwright::editor
