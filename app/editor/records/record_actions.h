#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/page.h"

class QAction;

namespace craftwright::editor {

/// Duplicate, Rename and Delete for whatever a page has selected. They become the page's actions, which the Edit menu
/// lists.
class RecordActions : public QObject {
public:
    using Selection = std::function<std::vector<RecordRef>()>;

    RecordActions(Page& page, Document& document, Selection selection);
    /// For the page's current record.
    RecordActions(Page& page, Document& document);

    void setEnabled(bool isEnabled) const;

    QAction* duplicate;
    QAction* rename;
    QAction* remove;
};

} // namespace craftwright::editor
