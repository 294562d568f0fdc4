#pragma once

#include "app/editor/document/document.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace craftwright::editor {

class Banner;
class PickerEdit;
class SheetView;

/// Every item's cost, and the tree behind the selected one. It follows the edits by itself. Costs can be asked for
/// at a point of the game, with the books that are known by then.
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
    void present(AppraisalPtr appraisal);
    void showTree();

    Document& m_document;
    AppraisalPtr m_shown;
    /// What was last asked for: the live appraisal, and the books that are known if not all are.
    std::pair<AppraisalPtr, std::optional<std::vector<BookId>>> m_asked;
    balance::Precision m_precision = balance::Precision::Quick;
    QCheckBox* m_limitsBooks;
    PickerEdit* m_books;
    Banner* m_refusal;
    SheetView* m_costs;
    Banner* m_caveat;
    QLabel* m_title;
    QLabel* m_extras;
    QTreeWidget* m_tree;
    BackgroundTask m_task;
};

} // namespace craftwright::editor
