#pragma once

#include "app/editor/widgets/page.h"

namespace craftwright::editor {

class Document;
class Form;

/// The project's own fields.
class SettingsPage : public Page {
public:
    explicit SettingsPage(Document& document);

    void reveal(const RecordRef& record, const FieldPath& field) override;

private:
    Form* m_form;
};

} // namespace craftwright::editor
