#include "app/editor/forms/form.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/document/typed_edits.h"
#include "app/editor/forms/field_editor.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTimer>

namespace craftwright::editor {
namespace {

constexpr const char* generalHelp = "Click a field to read what it does. Grey values are defaults.";

void collectTabStops(const QLayout& layout, QWidgetList& stops)
{
    for (int i = 0; i < layout.count(); ++i) {
        QWidget* widget = layout.itemAt(i)->widget();
        if (widget && (widget->isHidden() || !widget->isEnabled()))
            continue;
        if (widget && (widget->focusPolicy() & Qt::TabFocus))
            stops.append(widget);
        else if (const QLayout* inner = widget ? widget->layout() : layout.itemAt(i)->layout())
            collectTabStops(*inner, stops);
    }
}

} // namespace

Form::Form(Document& document, RecordKind kind)
    : m_document(document), m_record{kind}, m_help(paragraph(generalHelp, "hint"))
{
    m_scroll = scrolled(framed(column({Stretch()}, 0, {16, 12, 12, 16}), "surface"));
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFixedHeight(32);
    setLayout(column({m_scroll, framed(row({m_help}, 0, {16, 7, 12, 5}), "footer")}, 0));
    setMinimumWidth(380);

    connect(&document, &Document::changed, this, [this](const Change& change) {
        m_record = followed(m_record, change, m_document);
        m_isStale = !isVisible();
        if (!m_isStale)
            refresh();
    });
    connect(&document, &Document::replaced, this, [this] {
        ++m_visit;
        refresh();
    });
    connect(&document.checks(), &LiveChecks::updated, this, &Form::showProblems);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { showHelp(now); });
    refresh();
}

Form::~Form()
{
    // Editors lose the focus as they go, and must not hand over their text then.
    m_isRefreshing = true;
    qApp->disconnect(this);
    delete m_scroll;
}

void Form::setRecord(const RecordRef& record)
{
    if (record == m_record)
        return;
    m_record = record;
    ++m_visit;
    refresh();
}

void Form::reveal(const FieldPath& field)
{
    if (m_isStale)
        refresh();
    FieldEditor* editor = m_root->locate(field, Unfold::Yes);
    showProblems();
    editor->focusOn(field);
    // What was just unfolded has no place until the layouts have run.
    QTimer::singleShot(std::chrono::milliseconds(30), editor, [this, editor] {
        QWidget* focused = focusWidget();
        scrollTo(focused && editor->isAncestorOf(focused) ? focused : editor);
    });
}

Result<> Form::set(const FieldPath& field, std::optional<Value> value)
{
    return m_isRefreshing ? Done() : setField(m_document, {m_record, field, std::move(value)});
}

Result<> Form::type(const FieldPath& field, std::string_view text)
{
    return m_isRefreshing ? Done() : typeInto(m_document, m_record, field, text);
}

std::optional<Formula> Form::formulaOf(const FieldPath& field) const
{
    const auto formula = std::ranges::find(m_formulas, field, &Formula::field);
    return formula == m_formulas.end() ? std::nullopt : std::optional(*formula);
}

void Form::showProblems()
{
    if (m_isStale)
        return;
    std::vector<std::pair<FieldEditor*, std::vector<const Diagnostic*>>> placed;
    for (const Diagnostic* problem : m_document.checks().problemsOf(m_record)) {
        FieldEditor* editor = m_root->locate(problem->field, Unfold::No);
        auto entry = std::ranges::find(placed, editor, [](const auto& pair) { return pair.first; });
        if (entry == placed.end())
            entry = placed.insert(entry, {editor, {}});
        entry->second.push_back(problem);
    }
    for (FieldEditor* editor : std::exchange(m_marked, {})) {
        if (editor && std::ranges::none_of(placed, [&](const auto& pair) { return pair.first == editor; }))
            editor->showProblems({});
    }
    for (const auto& [editor, problems] : placed) {
        editor->showProblems(problems);
        m_marked.emplace_back(editor);
    }
}

bool Form::focusNextPrevChild(bool next)
{
    // The field's own change may bring or remove the next stop.
    finishTyping();
    QWidgetList stops;
    collectTabStops(*m_root->layout(), stops);
    const qsizetype current = stops.indexOf(focusWidget());
    QWidget* target = current < 0 ? nullptr : stops.value(current + (next ? 1 : -1));
    if (!target)
        return QFrame::focusNextPrevChild(next);
    target->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    scrollTo(target);
    return true;
}

void Form::showEvent(QShowEvent*)
{
    if (m_isStale)
        refresh();
}

void Form::makeEditors()
{
    if (m_root) {
        connect(m_root, &QObject::destroyed, m_root, [outlivingThem = m_schema] {});
        m_marked.clear();
        discard(m_root);
    }
    m_schema = m_document.project().schema;
    m_root = makeEditor(*this, {}, {&rootType()});
    static_cast<QVBoxLayout*>(m_scroll->widget()->layout())->insertWidget(0, m_root);
}

void Form::refresh()
{
    m_isStale = false;
    const QScopedValueRollback guard(m_isRefreshing, true);
    if (!m_root || &rootType() != &m_document.project().schema.type(m_record.kind))
        makeEditors();
    m_content = m_document.project().content(m_record).value_or(Value::Map());
    m_inherited = m_document.inheritedBy(m_record);
    m_formulas = formulasIn(m_record.kind, m_content, m_document.project().schema);
    m_root->refresh();
    showProblems();
}

void Form::showHelp(QWidget* focused)
{
    for (QWidget* widget = isAncestorOf(focused) ? focused : nullptr; widget; widget = widget->parentWidget()) {
        const auto* editor = dynamic_cast<FieldEditor*>(widget);
        if (const Field* field = editor ? editor->place().field : nullptr) {
            m_help->setText(field->help.empty() ? generalHelp : toQt(field->label) + ": " + toQt(field->help));
            return;
        }
    }
    m_help->setText(generalHelp);
}

void Form::scrollTo(QWidget* widget)
{
    // An entry that was removed since is no longer in the form.
    if (!m_scroll->isAncestorOf(widget))
        return;
    const QPoint top = widget->mapTo(m_scroll->widget(), QPoint());
    m_scroll->ensureVisible(0, top.y() + 30, 0, 90);
}

} // namespace craftwright::editor
