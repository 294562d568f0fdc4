#include "app/editor/forms/field_editor.h"
#include "app/editor/forms/new_entries.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/summaries.h"
#include "app/editor/text/typed_lines.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

#include <QMenu>
#include <QMouseEvent>

namespace craftwright::editor {
namespace {

/// One entry of a list. A struct is a line that sums it up and unfolds into its fields; a typed line can be
/// retyped there.
class EntryEditor : public FieldEditor {
public:
    EntryEditor(Form& form, const FieldPath& path, const Place& place) : FieldEditor(form, path, place)
    {
        QToolButton* remove = toolButton("close", "Remove", "small");
        connect(remove, &QToolButton::clicked, this, [this] { commit(std::nullopt); });
        if (type().shape != Shape::Struct) {
            m_fields = makeEditor(form, path, place);
            body()->addLayout(row({m_fields, remove}, 4));
            return;
        }
        m_toggle = toolButton("right", "Show all fields", "small");
        connect(m_toggle, &QToolButton::clicked, this, [this] { toggle(); });
        QWidget* line = isTypedLine(type()) ? makeTypedLine() : makeSummary();
        QHBoxLayout* header = row({m_toggle, line, remove}, 2, {4, 1, 4, 1});
        header->setStretchFactor(line, 1);
        m_card = column({header}, 0);
        body()->addWidget(framed(m_card, "entry"));
        setInput(m_line ? line : m_toggle);
    }

    FieldEditor* locate(const FieldPath& target, Unfold unfold) override
    {
        if (unfold == Unfold::Yes && (target != path() || !m_line))
            setOpen(true);
        const bool isWithin =
            m_fields && !m_fields->isHidden() && (target != path() || (unfold == Unfold::Yes && !m_line));
        return isWithin ? m_fields->locate(target, unfold) : this;
    }

    void setOpen(bool isOpen)
    {
        if (!m_toggle || isOpen == (m_fields && !m_fields->isHidden()))
            return;
        if (!m_fields) {
            m_fields = makeEditor(form(), path(), place());
            m_fields->setContentsMargins(10, 4, 8, 10);
            m_card->addWidget(m_fields);
        }
        if (isOpen)
            m_fields->refresh();
        m_fields->setVisible(isOpen);
        m_toggle->setIcon(icon(isOpen ? "down" : "right"));
    }

private:
    void toggle()
    {
        setOpen(!m_fields || m_fields->isHidden());
        form().showProblems();
    }

    QWidget* makeSummary()
    {
        m_summary = paragraph({});
        m_summary->setContentsMargins(2, 5, 0, 5);
        m_summary->setCursor(Qt::PointingHandCursor);
        m_summary->installEventFilter(this);
        return m_summary;
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
            toggle();
        return false;
    }

    QWidget* makeTypedLine()
    {
        m_line = makePicker(place());
        m_line->setProperty("role", "inline");
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (m_line->isModified())
                retype();
        });
        return m_line;
    }

    /// The text may also hold no line, or several.
    void retype()
    {
        const auto lines =
            parseTypedLines(type(), m_line->text().toStdString(), Value::List{valueOrNull()}, vocabulary());
        if (!lines || !value()) {
            refuse(lines ? Failure{"this line is gone"} : lines.error());
            return;
        }
        Value::List list = valueAt(form().content(), path().parent())->list();
        const auto position = list.begin() + static_cast<std::ptrdiff_t>(std::get<std::size_t>(path().steps.back()));
        list.insert(list.erase(position), lines->list().begin(), lines->list().end());
        if (commitAt(path().parent(), std::move(list)) && value())
            refresh();
    }

    void showValue() override
    {
        constexpr qsizetype longestSummary = 140;
        const QString summary = m_toggle ? toQt(summaryOf(type(), valueOrNull(), vocabulary())) : QString();
        if (m_line) {
            m_line->setText(summary);
            m_line->setCursorPosition(0);
        }
        if (m_summary)
            m_summary->setText(summary.size() > longestSummary ? summary.left(longestSummary) + "…" : summary);
        if (m_fields && !(m_toggle && m_fields->isHidden()))
            m_fields->refresh();
    }

    QVBoxLayout* m_card = nullptr;
    QToolButton* m_toggle = nullptr;
    QLabel* m_summary = nullptr;
    PickerEdit* m_line = nullptr;
    FieldEditor* m_fields = nullptr;
};

class ListEditor : public FieldEditor {
public:
    ListEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_rows(column({}, 4)), m_more(button({}, {}, "link"))
    {
        body()->addLayout(m_rows);
        body()->addWidget(m_more);
        connect(m_more, &QPushButton::clicked, this, [this] { showUpTo(m_limit + entriesAtOnce); });
        const Field* subject = element().shape == Shape::Struct ? subjectField(element().table()) : nullptr;
        QWidget* adder = isTypedLine(element()) ? makeLineAdder()
                         : subject              ? makeSubjectAdder(*subject)
                                                : makeAddButton();
        body()->addWidget(adder, 0, qobject_cast<QPushButton*>(adder) ? Qt::AlignLeft : Qt::Alignment());
        setInput(adder);
    }

    FieldEditor* locate(const FieldPath& target, Unfold unfold) override
    {
        const auto index = entryToward(target);
        if (index && unfold == Unfold::Yes && *index >= m_limit)
            showUpTo(*index + 1);
        return index && *index < m_entries.size() ? m_entries[*index]->locate(target, unfold) : this;
    }

    bool isWide() const override { return true; }

private:
    static constexpr std::size_t entriesAtOnce = 40;

    const Type& element() const { return *type().element; }
    std::size_t size() const { return value() ? value()->list().size() : 0; }

    QWidget* makeLineAdder()
    {
        return makeAdder(place(), "Add, like " + toQt(exampleOfLines(element())), [this](const std::string& typed) {
            const auto lines = parseText(type(), typed, {}, vocabulary());
            if (!lines)
                refuse(lines.error());
            return lines && append(lines->list());
        });
    }

    QWidget* makeSubjectAdder(const Field& subject)
    {
        return makeAdder({subject.type, &subject}, "Add " + toQt(subject.label).toLower() + "…",
                         [this, &subject](const std::string& typed) {
                             const auto id = parseText(*subject.type, typed, {}, vocabulary());
                             if (!id)
                                 refuse(id.error());
                             return id && addEntry(Value::Map{{std::string(subject.key), *id}});
                         });
    }

    QWidget* makeAddButton()
    {
        const bool isStruct = element().shape == Shape::Struct;
        QPushButton* add =
            button(isStruct ? "Add " + toQt(element().table().name) : "Add", icon("add", &Theme::accentText), "link");
        const Field* variant = isStruct ? element().table().find(element().table().discriminator) : nullptr;
        if (!variant) {
            connect(add, &QPushButton::clicked, this, [this] { addEntry(element().blank()); });
            return add;
        }
        add->setMenu(new QMenu(add));
        for (const Choice& choice : variant->type->choices) {
            add->menu()->addAction(toQt(choice.label), this, [this, variant, choice] {
                addEntry(Value::Map{{std::string(variant->key), choice.key}});
            });
        }
        return add;
    }

    bool append(const Value::List& added)
    {
        Value::List list = valueOrNull().list();
        list.insert(list.end(), added.begin(), added.end());
        return commit(std::move(list));
    }

    bool addEntry(Value start)
    {
        finishTyping();
        if (!append({completedEntry(element(), std::move(start), form().document(), form().record())}))
            return false;
        form().reveal(path() / (size() - 1));
        return true;
    }

    void showUpTo(std::size_t limit)
    {
        m_limit = limit;
        showValue();
    }

    void showValue() override
    {
        // Entries are known by position, so what was unfolded means nothing once they shift.
        const bool isOtherRecord = std::exchange(m_visit, form().visit()) != form().visit();
        if (isOtherRecord)
            m_limit = entriesAtOnce;
        const std::size_t shown = std::min(size(), m_limit);
        if (isOtherRecord || shown < m_entries.size())
            foldAll();
        for (; m_entries.size() > shown; m_entries.pop_back())
            discard(m_entries.back());
        while (m_entries.size() < shown)
            addRow(m_entries.size());
        for (EntryEditor* entry : m_entries)
            entry->refresh();
        m_more->setText(QString("Show more (%1 hidden)").arg(size() - shown));
        m_more->setVisible(shown < size());
    }

    void foldAll()
    {
        for (EntryEditor* entry : m_entries)
            entry->setOpen(false);
    }

    void addRow(std::size_t index)
    {
        auto* entry = new EntryEditor(form(), path() / index, {type().element, place().field});
        entry->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(entry, &QWidget::customContextMenuRequested, this, [this, entry, index](QPoint position) {
            QMenu menu(this);
            menu.addAction(icon("up"), "Move up", [&] { exchange(index, index - 1); })->setEnabled(index > 0);
            menu.addAction(icon("down"), "Move down", [&] { exchange(index, index + 1); })
                ->setEnabled(index + 1 < size());
            menu.addAction(icon("duplicate"), "Duplicate", [&] { duplicate(index); });
            menu.exec(entry->mapToGlobal(position));
        });
        m_rows->addWidget(entry);
        entry->show();
        m_entries.push_back(entry);
    }

    void exchange(std::size_t a, std::size_t b)
    {
        Value::List list = value()->list();
        std::swap(list[a], list[b]);
        foldAll();
        commit(std::move(list));
    }

    void duplicate(std::size_t index)
    {
        const Value& original = value()->list()[index];
        original.find("id") ? addEntry(original) : append({original});
    }

    QVBoxLayout* m_rows;
    QPushButton* m_more;
    std::vector<EntryEditor*> m_entries;
    std::size_t m_limit = entriesAtOnce;
    std::size_t m_visit = 0;
};

} // namespace

FieldEditor* makeListEditor(Form& form, const FieldPath& path, const Place& place)
{
    return new ListEditor(form, path, place);
}

} // namespace craftwright::editor
