#include "app/editor/forms/field_editor.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/chip_flow.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

namespace craftwright::editor {
namespace {

/// A list of names: tags, recipes, owners.
class ChipsEditor : public FieldEditor {
public:
    ChipsEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place),
          m_chips(new ChipFlow(ChipFlow::Removal::Offered)),
          m_kind(referredKind(type().element->role))
    {
        const QString what = m_kind ? toQt(kindName(*m_kind)) : type().element->role == TextRole::Tag ? "tag" : "";
        PickerEdit* adder =
            makeAdder(place, ("Add " + what).trimmed() + "…", [this](const std::string& typed) { return add(typed); });
        m_chips->setAccessibleName(toQt(place.field->label));
        body()->addWidget(m_chips);
        body()->addWidget(adder);
        setInput(adder);
        connect(m_chips, &ChipFlow::removalRequested, this, [this](std::size_t index) {
            commitAt(value()->list().size() == 1 ? this->path() : this->path() / index, std::nullopt);
        });
        connect(m_chips, &ChipFlow::activated, this, [this](std::size_t index) {
            Q_EMIT this->form().revealRequested({*m_kind, RecordId(value()->list()[index].text())}, {});
        });
    }

    void focusOn(const FieldPath& target) override
    {
        if (const auto index = entryToward(target); index && !m_chips->isHidden()) {
            m_chips->setCurrent(*index);
            m_chips->setFocus();
        } else {
            FieldEditor::focusOn(target);
        }
    }

    bool isWide() const override { return m_kind == RecordKind::Recipe && path().steps.size() == 1; }

private:
    void showValue() override
    {
        std::vector<Chip> chips;
        const Value list = valueOrNull();
        for (const Value& entry : list.list()) {
            const bool exists = m_kind && vocabulary().index().find(*m_kind, entry.text());
            chips.push_back({toQt(editText(*type().element, entry, vocabulary())), exists, m_kind && !exists});
        }
        m_chips->setVisible(!chips.empty());
        m_chips->setChips(std::move(chips));
    }

    bool add(const std::string& typed)
    {
        // Free text, such as a glob, may hold commas of its own.
        const bool isFree = type().element->role == TextRole::Plain;
        const auto added = isFree ? Value(Value::List{trimmed(typed)}) : parseText(type(), typed, {}, vocabulary());
        if (!added) {
            refuse(added.error());
            return false;
        }
        Value::List list = valueOrNull().list();
        for (const Value& entry : added->list()) {
            if (std::ranges::none_of(list,
                                     [&](const Value& old) { return equalIgnoringCase(old.text(), entry.text()); }))
                list.push_back(entry);
        }
        return commit(std::move(list));
    }

    ChipFlow* m_chips;
    std::optional<RecordKind> m_kind;
};

} // namespace

FieldEditor* makeChipsEditor(Form& form, const FieldPath& path, const Place& place)
{
    return new ChipsEditor(form, path, place);
}

} // namespace craftwright::editor
