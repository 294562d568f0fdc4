#pragma once

#include "app/editor/forms/form.h"

class QTabWidget;
class QToolButton;

namespace craftwright::editor {

/// One record beside the grid: its form, and the records that it is linked to.
class Inspector : public QFrame {
    Q_OBJECT

public:
    Inspector(Document& document, RecordKind kind, const QList<QAction*>& actions);

    Form& form() const { return *m_form; }
    void setRecord(const RecordRef& record);
    void reveal(const FieldPath& field);

private:
    void refresh();

    Document& m_document;
    Form* m_form;
    QToolButton* m_picture;
    QLabel* m_title;
    QTabWidget* m_tabs;
    QScrollArea* m_links;
};

} // namespace craftwright::editor
