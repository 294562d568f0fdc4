#include "app/editor/frame/settings_page.h"

#include "app/editor/forms/form.h"
#include "app/editor/widgets/parts.h"

namespace craftwright::editor {

SettingsPage::SettingsPage(Document& document) : m_form(new Form(document, RecordKind::Project))
{
    QFrame* card = framed(column({m_form}, 0, {4, 4, 4, 4}), "card");
    card->setFixedWidth(600);
    setLayout(column({pageBar({label("Project settings", "title"), Stretch()}),
                      row({Stretch(), card, Stretch()}, 0, {16, 20, 16, 20})},
                     0));
    connect(m_form, &Form::revealRequested, this, &Page::revealRequested);
}

void SettingsPage::reveal(const RecordRef&, const FieldPath& field)
{
    if (!field.empty())
        m_form->reveal(field);
}

} // namespace craftwright::editor
