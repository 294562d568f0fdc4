#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/page.h"

namespace craftwright::editor {

/// Why the economy behaves as it does, and what to change: a tab for each question.
class BalancePage : public Page {
    Q_OBJECT

public:
    explicit BalancePage(Document& document);

Q_SIGNALS:
    void simulationRequested(const craftwright::RecordRef& scenario);

private:
    QWidget* makeLoopsTab();

    Document& m_document;
};

} // namespace craftwright::editor
