#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/page.h"

class QComboBox;
class QLabel;
class QSpinBox;
class QStackedWidget;

namespace craftwright::editor {

class Banner;
class GraphView;
class PickerEdit;

/// The production graph around one item.
class ChainPage : public Page {
    Q_OBJECT

public:
    explicit ChainPage(Document& document);

    /// Centres on an item.
    void reveal(const RecordRef& record, const FieldPath& field) override;
    std::optional<RecordRef> currentRecord() const override { return m_item; }
    bool isDrawing() const { return m_layout.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QSpinBox* makeDepth(const QString& name, int depth);
    void redraw();

    Document& m_document;
    std::optional<RecordRef> m_item;
    /// The view is fitted when another part of the graph is asked for, and stays put through edits.
    bool m_needsFitting = true;
    PickerEdit* m_picker;
    QComboBox* m_shown;
    QSpinBox* m_amount;
    QSpinBox* m_before;
    QSpinBox* m_after;
    Banner* m_failure;
    GraphView* m_view;
    QLabel* m_hint;
    QStackedWidget* m_panes;
    BackgroundTask m_layout;
};

} // namespace craftwright::editor
