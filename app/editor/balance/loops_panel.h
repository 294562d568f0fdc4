#pragma once

#include "app/editor/document/document.h"

#include <QWidget>

class QPushButton;

namespace craftwright::editor {

class BlocksView;
class SheetView;

/// Adds the scenario that shows a loop's gain, as one step to undo; or finds it, if it is there already.
Result<RecordRef> addProof(Document& document, const Appraisal& appraisal, const balance::Loop& loop);

/// The loops that the economy checks found, each of which can be proved, and the other findings.
class LoopsPanel : public QWidget {
    Q_OBJECT

public:
    explicit LoopsPanel(Document& document);

Q_SIGNALS:
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);
    void playtestRequested(const craftwright::RecordRef& scenario);

private:
    void refresh();
    void prove();

    Document& m_document;
    AppraisalPtr m_shown;
    SheetView* m_loops;
    QPushButton* m_prove;
    QWidget* m_loopsBox;
    BlocksView* m_others;
};

} // namespace craftwright::editor
