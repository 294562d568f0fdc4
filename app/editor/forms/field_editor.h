// A form is a tree of editors, one for each place in the record, chosen by the shape of the place's type. Editors
// hold no data: they read the form's content and ask the form to change it.
#pragma once

#include "app/editor/forms/form.h"

class QVBoxLayout;

namespace craftwright::editor {

class PickerEdit;

enum class Unfold { No, Yes };

class FieldEditor : public QWidget {
public:
    FieldEditor(Form& form, FieldPath path, Place place);

    const FieldPath& path() const { return m_path; }
    const Place& place() const { return m_place; }

    /// Shows the form's present content, and drops any text that was refused.
    void refresh();
    /// The deepest editor on the way to a place at or below this one's.
    virtual FieldEditor* locate(const FieldPath&, Unfold) { return this; }
    virtual void focusOn(const FieldPath& target);
    /// It goes below its label rather than beside it.
    virtual bool isWide() const { return false; }
    void showProblems(const std::vector<const Diagnostic*>& problems);

protected:
    virtual void showValue() = 0;

    Form& form() const { return m_form; }
    const Vocabulary& vocabulary() const { return m_form.document().vocabulary(); }
    const Type& type() const { return *m_place.type; }
    /// Null if it is left out.
    const Value* value() const { return valueAt(m_form.content(), m_path); }
    Value valueOrNull() const { return value() ? *value() : Value(); }
    /// What leaving it out means: the inherited value, else the default, else null.
    Value fallback() const;
    /// The position in this list of the entry on the way to a place.
    std::optional<std::size_t> entryToward(const FieldPath& target) const;

    /// Makes the edit, or shows why it cannot be made. Returns whether it was.
    bool commit(std::optional<Value> wanted) { return commitAt(m_path, std::move(wanted)); }
    bool commitAt(const FieldPath& path, std::optional<Value> wanted);
    void refuse(const Failure& failure);

    QVBoxLayout* body() const { return m_body; }
    /// The widget that takes the focus and the outline of a problem.
    void setInput(QWidget* input);
    /// A line that offers what suits a place.
    PickerEdit* makePicker(const Place& offered);
    /// A dashed line for typing new entries. It empties itself if `add` returns true.
    PickerEdit* makeAdder(const Place& offered, const QString& placeholder,
                          const std::function<bool(const std::string&)>& add);

private:
    void showNotes();

    Form& m_form;
    FieldPath m_path;
    Place m_place;
    QVBoxLayout* m_body;
    QWidget* m_input = nullptr;
    QWidget* m_notes = nullptr;
    std::vector<PickerEdit*> m_adders;
    Diagnostics m_problems;
    QString m_refusal;
    std::string m_inheritance;
};

FieldEditor* makeEditor(Form& form, const FieldPath& path, const Place& place);

// By shape; `makeEditor` picks among them.
FieldEditor* makeSingleValueEditor(Form& form, const FieldPath& path, const Place& place);
FieldEditor* makeStructEditor(Form& form, const FieldPath& path, const Place& place);
FieldEditor* makeChipsEditor(Form& form, const FieldPath& path, const Place& place);
FieldEditor* makeListEditor(Form& form, const FieldPath& path, const Place& place);
FieldEditor* makeMapEditor(Form& form, const FieldPath& path, const Place& place);

} // namespace craftwright::editor
