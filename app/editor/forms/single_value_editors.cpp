#include "app/editor/forms/field_editor.h"
#include "app/editor/pictures/picture_picker.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/field_text.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"
#include "engine/model/scenarios/metric.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace craftwright::editor {
namespace {

/// Numbers, names and short texts.
class LineEditor : public FieldEditor {
public:
    LineEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_line(makePicker(place))
    {
        body()->addWidget(m_line);
        setInput(m_line);
        // A time spells out its own unit.
        if (type().unit != Unit::Seconds && !isPartOfTuple())
            m_unit = toQt(unitSymbol(type().unit));
        if (const auto kind = referredKind(type().role)) {
            m_open = m_line->addAction(icon("forward"), QLineEdit::TrailingPosition);
            m_open->setText("Go to the " + toQt(kindName(*kind)));
            connect(m_open, &QAction::triggered, this,
                    [this, kind] { Q_EMIT this->form().revealRequested({*kind, RecordId(valueOrNull().text())}, {}); });
        }
        if (type().role == TextRole::Picture) {
            QAction* browse = m_line->addAction(icon("picture"), QLineEdit::TrailingPosition);
            browse->setText("Choose a picture");
            connect(browse, &QAction::triggered, this, [this] {
                if (const auto chosen = askForPicture(this, this->form().document()))
                    commit(chosen->text());
            });
        }
        connect(m_line, &QLineEdit::editingFinished, this, [this] { finish(); });
    }

    void setCaption(const QString& caption)
    {
        m_unit = caption.size() > 3 ? caption.left(1) : caption;
        m_line->setAccessibleName(m_line->accessibleName() + ' ' + caption);
    }

private:
    bool isPartOfTuple() const { return placeAt(form().rootType(), path().parent())->type->shape == Shape::Tuple; }

    void showValue() override
    {
        const Type& shown = value() ? typeForPeople(form().rootType(), form().content(), path()) : type();
        m_shown = value() ? toQt(editText(shown, *value(), vocabulary())) : QString();
        const std::optional<Formula> formula = form().formulaOf(path());
        m_line->setUnit(formula ? toQt(displayText(type(), value() ? *value() : fallback(), vocabulary())) : m_unit);
        if (formula)
            m_shown = '=' + toQt(formula->expression);
        m_line->setToolTip(plainTip(formula ? m_shown : QString()));
        m_line->setText(m_shown);
        if (!m_line->hasFocus())
            m_line->setCursorPosition(0);
        m_line->setPlaceholderText(placeholder());
        m_line->setReadOnly(type().shape == Shape::Any && value() && (value()->isList() || value()->isMap()));
        if (m_open)
            m_open->setVisible(vocabulary().index().find(*referredKind(type().role), valueOrNull().text()) != nullptr);
    }

    QString placeholder() const
    {
        if (path() == "name" && form().record().kind != RecordKind::Project)
            return form().document().nameOf(form().record());
        const Value left = fallback();
        if (left.isNull() || left == Value(""))
            return place().field->isRequired ? "Required" : "";
        const bool isInherited = valueAt(form().inherited(), path()) && !isPartOfTuple();
        return toQt(editText(type(), left, vocabulary())) + (isInherited ? " (inherited)" : "");
    }

    void finish()
    {
        const std::string typed = m_line->text().toStdString();
        const bool isChanged = m_line->text() != m_shown;
        if (isChanged && trimmed(typed).empty()) {
            // Without one of its parts a tuple means nothing.
            if (commitAt(isPartOfTuple() && place().field->isOptional ? path().parent() : path(), std::nullopt))
                refresh();
        } else if (const Result<> done = isChanged ? form().type(path(), typed) : Done()) {
            refresh();
        } else {
            refuse(done.error());
        }
    }

    PickerEdit* m_line;
    QAction* m_open = nullptr;
    QString m_unit;
    QString m_shown;
};

/// The result of a declared field's formula.
class ResultEditor : public FieldEditor {
public:
    ResultEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_line(new QLineEdit)
    {
        m_line->setReadOnly(true);
        m_line->setPlaceholderText("No result");
        m_line->setToolTip(plainTip("= " + toQt(place.field->formula)));
        body()->addWidget(m_line);
        setInput(m_line);
        connect(&form.document().economy(), &LiveEconomy::updated, this, [this] {
            if (isVisible())
                showValue();
        });
    }

private:
    void showValue() override
    {
        const Document& document = form().document();
        const Record* record = document.project().find(form().record());
        const report::Column column{report::Column::Source::Declared, place().field, std::string(place().field->key)};
        const Value result = record ? document.reader(form().record().kind).valueOf(*record, column) : Value();
        m_line->setText(toQt(result.isNull()     ? ""
                             : result.isNumber() ? resultText(result.number())
                                                 : editText(type(), result, vocabulary())));
    }

    QLineEdit* m_line;
};

/// A record's id changes only by a rename, which has consequences to show.
class IdEditor : public FieldEditor {
public:
    IdEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_line(new QLineEdit)
    {
        m_line->setReadOnly(true);
        connect(m_line->addAction(icon("rename"), QLineEdit::TrailingPosition), &QAction::triggered, &form,
                &Form::renameRequested);
        m_line->actions().front()->setText("Rename");
        connect(m_line, &QLineEdit::returnPressed, &form, &Form::renameRequested);
        body()->addWidget(m_line);
        setInput(m_line);
    }

private:
    void showValue() override
    {
        m_line->setText(toQt(valueOrNull().text()));
        m_line->setCursorPosition(0);
    }

    QLineEdit* m_line;
};

class ProseEditor : public FieldEditor {
public:
    ProseEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_text(new QPlainTextEdit)
    {
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(76);
        m_text->installEventFilter(this);
        body()->addWidget(m_text);
        setInput(m_text);
    }

    ~ProseEditor() override { m_text->removeEventFilter(this); }

private:
    void showValue() override { m_text->setPlainText(toQt(valueOrNull().text())); }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut && m_text->document()->isModified())
            commit(m_text->toPlainText().toStdString());
        return false;
    }

    QPlainTextEdit* m_text;
};

class FlagEditor : public FieldEditor {
public:
    FlagEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_box(new QCheckBox)
    {
        body()->addWidget(m_box);
        setInput(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) { commit(isOn); });
    }

private:
    void showValue() override
    {
        m_box->setChecked((value() ? *value() : fallback()).flag());
        m_box->setText(!value() && valueAt(form().inherited(), path()) ? "inherited" : "");
    }

    QCheckBox* m_box;
};

QComboBox* fieldComboBox()
{
    QComboBox* box = comboBox({});
    box->setMaximumWidth(QWIDGETSIZE_MAX);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setPlaceholderText("Choose…");
    return box;
}

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_box(fieldComboBox())
    {
        for (const Choice& choice : type().choices)
            m_box->addItem(toQt(choice.label), toQt(choice.key));
        if (!place.field->save && place.field->isOptional && !place.field->isRequired)
            m_box->addItem("(none)");
        body()->addWidget(m_box);
        setInput(m_box);
        connect(m_box, &QComboBox::activated, this, [this] {
            const QVariant key = m_box->currentData();
            commit(key.isValid() ? std::optional<Value>(key.toString().toStdString()) : std::nullopt);
        });
    }

private:
    void showValue() override
    {
        const Choice* choice = type().findChoice((value() ? *value() : fallback()).text());
        m_box->setPlaceholderText(value() && !choice ? toQt(editText(type(), *value(), vocabulary())) : "Choose…");
        m_box->setCurrentIndex(choice ? static_cast<int>(choice - type().choices.data()) : -1);
    }

    QComboBox* m_box;
};

class TupleEditor : public FieldEditor {
public:
    TupleEditor(Form& form, const FieldPath& path, const Place& place) : FieldEditor(form, path, place)
    {
        QHBoxLayout* parts = row({}, 4);
        for (std::size_t i = 0; i < type().parts.size(); ++i) {
            m_parts.push_back(new LineEditor(form, path / i, {type().element, place.field}));
            m_parts.back()->setCaption(toQt(type().parts[i]));
            parts->addWidget(m_parts.back(), 1, Qt::AlignTop);
        }
        body()->addLayout(parts);
    }

    void focusOn(const FieldPath& target) override
    {
        m_parts[std::min(entryToward(target).value_or(0), m_parts.size() - 1)]->focusOn(target);
    }

private:
    void showValue() override
    {
        for (LineEditor* part : m_parts)
            part->refresh();
    }

    std::vector<LineEditor*> m_parts;
};

/// What is measured, and a picker for each thing that it is measured of.
class MetricEditor : public FieldEditor {
public:
    MetricEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place), m_kind(fieldComboBox())
    {
        for (const MetricInfo& info : allMetrics())
            m_kind->addItem(toQt(info.label));
        body()->addWidget(m_kind);
        setInput(m_kind);
        connect(m_kind, &QComboBox::activated, this, [this] { changeKind(); });
        for (Argument& argument : m_arguments) {
            argument.line = makePicker({&argument.type});
            body()->addWidget(argument.line);
            connect(argument.line, &QLineEdit::editingFinished, this, [this, &argument] {
                if (argument.line->isModified())
                    finish();
            });
        }
    }

    void focusOn(const FieldPath&) override
    {
        (m_kind->currentIndex() < 0 ? static_cast<QWidget*>(m_kind) : m_arguments[0].line)->setFocus();
    }

private:
    struct Argument {
        Type type{.shape = Shape::Text};
        PickerEdit* line = nullptr;
    };

    const MetricInfo& chosen() const { return allMetrics()[static_cast<std::size_t>(m_kind->currentIndex())]; }

    /// Unlike parseMetric, this reads a metric whose names are still missing.
    void showValue() override
    {
        const QString text = toQt(valueOrNull().text());
        const std::string key = foldCase(text.section('(', 0, 0).trimmed().toStdString());
        const QStringList names = text.section('(', 1).section(')', 0, 0).split(',');
        const auto info = std::ranges::find(allMetrics(), key, &MetricInfo::key);
        const bool isKnown = info != allMetrics().end();
        m_kind->setCurrentIndex(isKnown ? static_cast<int>(info->kind) : -1);
        for (std::size_t i = 0; i < m_arguments.size(); ++i) {
            auto& [argumentType, line] = m_arguments.at(i);
            const bool isUsed = isKnown && i < info->arguments.size();
            line->setVisible(isUsed);
            argumentType.role = isUsed ? info->arguments[i] : TextRole::Plain;
            const auto kind = referredKind(argumentType.role);
            const QString what = kind                                   ? capitalised(kindName(*kind))
                                 : argumentType.role == TextRole::Owner ? "Who"
                                                                        : "Stat";
            line->suggestFor(form().document(), {&argumentType}, [this] { return form().record(); });
            line->setPlaceholderText(what);
            line->setAccessibleName(what);
            line->setText(toQt(
                editText(argumentType, names.value(static_cast<qsizetype>(i)).trimmed().toStdString(), vocabulary())));
        }
    }

    /// Keeps the names that the other metric also takes.
    void changeKind()
    {
        std::vector<std::pair<TextRole, QString>> typed;
        for (const TextRole role : chosen().arguments) {
            const auto* old =
                std::ranges::find(m_arguments, role, [](const Argument& argument) { return argument.type.role; });
            typed.emplace_back(role, old == m_arguments.end() ? QString() : old->line->text());
        }
        store(typed);
    }

    void finish()
    {
        std::vector<std::pair<TextRole, QString>> typed;
        typed.reserve(chosen().arguments.size());
        for (std::size_t i = 0; i < chosen().arguments.size(); ++i)
            typed.emplace_back(m_arguments.at(i).type.role, m_arguments.at(i).line->text());
        store(typed);
    }

    void store(const std::vector<std::pair<TextRole, QString>>& typed)
    {
        Metric metric{chosen().kind};
        for (const auto& [role, text] : typed) {
            const auto name = text.trimmed().isEmpty() ? Value("")
                                                       : parseText({.shape = Shape::Text, .role = role},
                                                                   text.toStdString(), {}, vocabulary());
            if (!name) {
                refuse(name.error());
                return;
            }
            metric.arguments.push_back(name->text());
        }
        commit(metric.toString());
    }

    QComboBox* m_kind;
    std::array<Argument, 2> m_arguments;
};

} // namespace

FieldEditor* makeSingleValueEditor(Form& form, const FieldPath& path, const Place& place)
{
    const Type& type = *place.type;
    if (!place.field->formula.empty())
        return new ResultEditor(form, path, place);
    if (type.shape == Shape::Flag)
        return new FlagEditor(form, path, place);
    if (type.shape == Shape::Choice)
        return new ChoiceEditor(form, path, place);
    if (type.shape == Shape::Tuple)
        return new TupleEditor(form, path, place);
    if (type.role == TextRole::Metric)
        return new MetricEditor(form, path, place);
    if (path == "id")
        return new IdEditor(form, path, place);
    if (place.field->isProse)
        return new ProseEditor(form, path, place);
    return new LineEditor(form, path, place);
}

} // namespace craftwright::editor
