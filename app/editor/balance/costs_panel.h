#pragma once

#include "app/editor/document/document.h"

#include <QFrame>

class QLabel;
class QTreeWidget;

namespace craftwright::editor {

class Banner;
class SheetView;

/// Every item's cost, and the tree behind the selected one. It follows the edits by itself.
class CostsPanel : public QFrame {
    Q_OBJECT

public:
    explicit CostsPanel(Document& document);

Q_SIGNALS:
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showTree();

    Document& m_document;
    AppraisalPtr m_shown;
    SheetView* m_costs;
    Banner* m_caveat;
    QLabel* m_title;
    QLabel* m_extras;
    QTreeWidget* m_tree;
};

} // namespace craftwright::editor
