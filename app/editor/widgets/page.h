#pragma once

#include "engine/model/fields/field_path.h"
#include "engine/model/records/record.h"

#include <QWidget>

namespace craftwright::editor {

/// One entry of the rail. Pages know the document but not one another: the main window passes on their requests.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Selects a record of the page's kind, and with a field puts the cursor there.
    virtual void reveal(const RecordRef&, const FieldPath&) {}
    /// The record that the page shows, for Back to return to.
    virtual std::optional<RecordRef> currentRecord() const { return std::nullopt; }

Q_SIGNALS:
    void revealRequested(const craftwright::RecordRef& record, const craftwright::FieldPath& field);
    void problemsRequested();
    /// A passing remark for the status bar.
    void remarked(const QString& text);
};

} // namespace craftwright::editor
