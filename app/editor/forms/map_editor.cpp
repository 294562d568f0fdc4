#include "app/editor/forms/field_editor.h"
#include "app/editor/text/field_text.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"
#include "engine/model/editing/column_edits.h"
#include "engine/model/fields/value_path.h"

namespace craftwright::editor {
namespace {

/// Values by name: stock, stats, what-ifs.
class MapEditor : public FieldEditor {
public:
    MapEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_rows(column({}, 4))
    {
        PickerEdit* adder =
            makeAdder(countsItems() ? place : Place{type().key, place.field}, placeholder(),
                      [this](const std::string& typed) { return countsItems() ? addItems(typed) : addKey(typed); });
        body()->addLayout(m_rows);
        body()->addWidget(adder);
        setInput(adder);
    }

    void focusOn(const FieldPath& target) override
    {
        const auto entry =
            std::ranges::find_if(m_entries, [&](const Entry& e) { return target.startsWith(e.editor->path()); });
        entry == m_entries.end() ? FieldEditor::focusOn(target) : entry->editor->focusOn(target);
    }

    bool isWide() const override { return type().key->role == TextRole::Path || type().element->shape == Shape::Tuple; }

private:
    struct Entry {
        std::string key;
        QWidget* line = nullptr;
        QLabel* name = nullptr;
        FieldEditor* editor = nullptr;
    };

    bool countsItems() const { return type().key->role == TextRole::Item; }
    bool holdsParameters() const { return place().field->key == "parameters"; }

    QString placeholder() const
    {
        switch (type().key->role) {
        case TextRole::Item:
            return "Add, like 10 Wood…";
        case TextRole::Path:
            return "Add a value to change…";
        case TextRole::Skill:
            return "Add skill…";
        case TextRole::Stat:
            return "Add stat…";
        case TextRole::Quest:
            return "Add quest…";
        default:
            return holdsParameters() ? "Add, like tier_growth…" : "Add…";
        }
    }

    QString keyText(const std::string& key) const
    {
        const Document& document = form().document();
        if (type().key->role == TextRole::Path) {
            if (const auto address = resolvePath(document.project(), key))
                return document.nameOf(address->record) + " › " +
                       toQt(placeText(document.project().schema.type(address->record.kind), address->field));
        }
        return toQt(editText(*type().key, key, vocabulary()));
    }

    void showValue() override
    {
        Value map = valueOrNull();
        // Declared fields have rows of their own.
        std::erase_if(map.editMap(),
                      [this](const Value::Member& member) { return type().findField(member.key) != nullptr; });
        if (!std::ranges::equal(m_entries, map.map(), {}, &Entry::key, &Value::Member::key)) {
            for (const Entry& entry : std::exchange(m_entries, {}))
                discard(entry.line);
            for (const Value::Member& member : map.map())
                addRow(member.key);
        }
        for (const Entry& entry : m_entries) {
            entry.name->setText(keyText(entry.key));
            entry.name->setToolTip(plainTip(entry.name->text()));
            entry.editor->refresh();
        }
    }

    void addRow(const std::string& key)
    {
        Entry entry{key, new QWidget, new ElidedLabel,
                    makeEditor(form(), path() / key, {type().element, place().field})};
        QToolButton* remove = toolButton("close", "Remove " + keyText(key), "small");
        connect(remove, &QToolButton::clicked, this, [this, key] { commitAt(path() / key, std::nullopt); });
        QHBoxLayout* parts = row({entry.name, entry.editor, remove}, 4, {2, 0, 0, 0});
        if (holdsParameters()) {
            QToolButton* rename = toolButton("rename", "Rename " + keyText(key), "small");
            connect(rename, &QToolButton::clicked, this, [this, key] { renameParameter(key); }, Qt::QueuedConnection);
            parts->insertWidget(2, rename);
        }
        entry.editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        const bool isShort = holdsNumber(*type().element) || type().key->role == TextRole::Path;
        parts->setStretchFactor(entry.name, isShort ? 5 : 2);
        parts->setStretchFactor(entry.editor, 3);
        entry.line->setLayout(parts);
        m_rows->addWidget(entry.line);
        entry.line->show();
        m_entries.push_back(std::move(entry));
    }

    void renameParameter(const std::string& name)
    {
        Document& document = form().document();
        askForText(this, "Rename the parameter", "Formulas and what-ifs will follow.", toQt(name), "Rename",
                   [&](const QString& typed) {
                       const auto edits = editsToRenameParameter(document.project(), name, typed.toStdString());
                       return edits ? document.apply("rename " + toQt(name), *edits) : edits.error();
                   });
    }

    bool addItems(const std::string& typed)
    {
        const auto added = parseText(type(), typed, {}, vocabulary());
        if (!added) {
            refuse(added.error());
            return false;
        }
        Value map = valueOrNull();
        for (const Value::Member& member : added->map())
            map[spelledAsBefore(member.key)] = member.value;
        return commit(std::move(map));
    }

    /// A what-if starts as the value that the project has.
    Result<Value> firstValueFor(const std::string& key) const
    {
        if (holdsParameters())
            return isParameterName(key) ? Result<Value>(1)
                                        : Failure{"a name has letters, digits and _, like tier_growth"};
        if (type().key->role != TextRole::Path)
            return type().element->blank();
        const Project& project = form().document().project();
        const auto address = resolvePath(project, key);
        if (!address)
            return address.error();
        const Value content = project.content(address->record).value_or(Value());
        const Value* present = valueAt(content, address->field);
        const Value& left = address->place.field->defaultValue;
        return present ? *present : address->place.type->accepts(left) ? left : address->place.type->blank();
    }

    bool addKey(const std::string& typed)
    {
        const std::string key = spelledAsBefore(std::string(trimmed(typed)));
        const auto first = firstValueFor(key);
        if (!first) {
            refuse(first.error());
            return false;
        }
        if (!valueOrNull().find(key) && !commitAt(path() / key, *first))
            return false;
        focusOn(path() / key);
        return true;
    }

    std::string spelledAsBefore(const std::string& key) const
    {
        const auto entry =
            std::ranges::find_if(m_entries, [&](const Entry& e) { return equalIgnoringCase(e.key, key); });
        return entry == m_entries.end() ? key : entry->key;
    }

    QVBoxLayout* m_rows;
    std::vector<Entry> m_entries;
};

} // namespace

FieldEditor* makeMapEditor(Form& form, const FieldPath& path, const Place& place)
{
    return new MapEditor(form, path, place);
}

} // namespace craftwright::editor
