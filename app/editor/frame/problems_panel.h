#pragma once

#include "app/editor/document/document.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QStackedWidget;
class QTreeView;

namespace craftwright::editor {

/// "2 errors, 1 warning", or "No problems".
QString problemsSummary(const Diagnostics& problems);

/// Lists what the live checks found. Clicking a problem leads to its field.
class ProblemsPanel : public QFrame {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

Q_SIGNALS:
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);
    void playtestRequested(const craftwright::RecordRef& scenario);
    void closeRequested();

private:
    class Model;

    void refresh();
    void offerFixes();

    Document& m_document;
    Model* m_model;
    QTreeView* m_list;
    QLabel* m_summary;
    QBoxLayout* m_fixes;
    QStackedWidget* m_panes;
};

} // namespace craftwright::editor
