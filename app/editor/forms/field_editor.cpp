#include "app/editor/forms/field_editor.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

namespace craftwright::editor {

FieldEditor::FieldEditor(Form& form, FieldPath path, Place place)
    : m_form(form), m_path(std::move(path)), m_place(place), m_body(column({}, 4))
{
    setObjectName(toQt(m_path.toString()));
    setLayout(column({m_body}, 3));
}

void FieldEditor::refresh()
{
    const Value* inherited = m_path.steps.size() == 1 && type().element ? valueAt(m_form.inherited(), m_path) : nullptr;
    const bool gainsEntries = inherited && type().shape != Shape::Tuple && *inherited != valueOrNull();
    std::string inheritance = gainsEntries ? displayText(type(), *inherited, vocabulary()) : std::string();
    if (!m_refusal.isEmpty() || inheritance != m_inheritance) {
        m_refusal.clear();
        m_inheritance = std::move(inheritance);
        showNotes();
    }
    for (PickerEdit* adder : m_adders)
        adder->setText({});
    showValue();
}

void FieldEditor::focusOn(const FieldPath&)
{
    if (m_input)
        m_input->setFocus(Qt::TabFocusReason);
}

void FieldEditor::showProblems(const std::vector<const Diagnostic*>& problems)
{
    constexpr std::size_t mostShown = 4;
    Diagnostics shown;
    for (const Diagnostic* problem : std::span(problems).first(std::min(problems.size(), mostShown)))
        shown.push_back(*problem);
    if (shown != m_problems) {
        m_problems = std::move(shown);
        showNotes();
    }
}

Value FieldEditor::fallback() const
{
    if (const Value* inherited = valueAt(m_form.inherited(), m_path))
        return *inherited;
    if (!m_place.field)
        return {};
    if (m_place.field->type == m_place.type)
        return m_place.field->defaultValue;
    const auto* part = std::get_if<std::size_t>(&m_path.steps.back());
    const Value::List& parts = m_place.field->defaultValue.list();
    return part && *part < parts.size() ? parts[*part] : Value();
}

std::optional<std::size_t> FieldEditor::entryToward(const FieldPath& target) const
{
    const auto* index = target.steps.size() > m_path.steps.size()
                            ? std::get_if<std::size_t>(&target.steps[m_path.steps.size()])
                            : nullptr;
    return index ? std::optional(*index) : std::nullopt;
}

bool FieldEditor::commitAt(const FieldPath& path, std::optional<Value> wanted)
{
    const Result<> done = m_form.set(path, std::move(wanted));
    if (!done)
        refuse(done.error());
    return static_cast<bool>(done);
}

void FieldEditor::refuse(const Failure& failure)
{
    m_refusal = sentenceOf(failure);
    showNotes();
}

void FieldEditor::setInput(QWidget* input)
{
    m_input = input;
    if (m_place.field && input->accessibleName().isEmpty())
        input->setAccessibleName(toQt(m_place.field->label));
    if (m_place.field)
        input->setAccessibleDescription(toQt(m_place.field->help));
}

PickerEdit* FieldEditor::makePicker(const Place& offered)
{
    auto* picker = new PickerEdit;
    picker->setMinimumWidth(44);
    picker->suggestFor(m_form.document(), offered, [this] { return m_form.record(); });
    connect(picker, &PickerEdit::picked, picker, &QLineEdit::editingFinished);
    return picker;
}

PickerEdit* FieldEditor::makeAdder(const Place& offered, const QString& placeholder,
                                   const std::function<bool(const std::string&)>& add)
{
    PickerEdit* adder = makePicker(offered);
    adder->setProperty("role", "adder");
    adder->setPlaceholderText(placeholder);
    connect(adder, &QLineEdit::editingFinished, this, [adder, add] {
        const QString typed = adder->text();
        // Emptied first: adding may move the focus, which finishes the editing once more.
        adder->setText({});
        if (!typed.trimmed().isEmpty() && !add(typed.toStdString()))
            adder->setText(typed);
    });
    m_adders.push_back(adder);
    return adder;
}

void FieldEditor::showNotes()
{
    if (m_notes)
        discard(std::exchange(m_notes, nullptr));
    const bool isError = !m_refusal.isEmpty() || countOf(m_problems, Severity::Error) > 0;
    if (m_input)
        restyle(m_input, "problem", isError ? "error" : m_problems.empty() ? "" : "warning");

    QVBoxLayout* notes = column({}, 2, {2, 0, 2, 4});
    if (!m_refusal.isEmpty())
        notes->addWidget(paragraph(m_refusal, "error"));
    for (const Diagnostic& problem : m_problems) {
        notes->addWidget(paragraph(toQt(problem.message), problem.severity == Severity::Error ? "error" : "warning"));
        for (const QuickFix& fix : quickFixesFor(m_form.document(), problem)) {
            QPushButton* remedy = button(fix.label, {}, "link");
            remedy->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(remedy, &QPushButton::clicked, this, [this, fix] {
                if (const Result<> done = m_form.document().apply(fix.label, fix.edits); !done)
                    refuse(done.error());
            });
            notes->addWidget(remedy);
        }
    }
    if (!m_inheritance.empty())
        notes->addWidget(paragraph("With its parents: " + toQt(m_inheritance), "hint"));
    if (notes->count() == 0) {
        delete notes;
        return;
    }
    m_notes = framed(notes, "");
    // The notes of a whole record would be lost at the end of its form.
    static_cast<QVBoxLayout*>(layout())->insertWidget(m_path.empty() ? 0 : -1, m_notes);
}

FieldEditor* makeEditor(Form& form, const FieldPath& path, const Place& place)
{
    switch (place.type->shape) {
    case Shape::Struct:
        return makeStructEditor(form, path, place);
    case Shape::Map:
        return makeMapEditor(form, path, place);
    case Shape::List:
        return place.type->element->shape == Shape::Text ? makeChipsEditor(form, path, place)
                                                         : makeListEditor(form, path, place);
    default:
        return makeSingleValueEditor(form, path, place);
    }
}

} // namespace craftwright::editor
