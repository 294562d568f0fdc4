#include "app/editor/columns/field_dialog.h"

#include "app/editor/columns/column_choice.h"
#include "app/editor/columns/field_draft.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/field_text.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/balance/phrases.h"
#include "engine/model/fields/computed_fields.h"
#include "engine/model/fields/expression.h"
#include "engine/model/fields/number_text.h"
#include "engine/validation/type_proposal.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

std::span<const Choice> fieldTypes()
{
    return DeclaredField::table().find("type")->type->choices;
}

QString misfitsText(const std::vector<std::string>& misfits)
{
    return QString("%1 %2 not fit: %3")
        .arg(counted(misfits.size(), "value"), misfits.size() == 1 ? "does" : "do", toQt(balance::listText(misfits)));
}

class FieldDialog : public Prompt {
public:
    FieldDialog(QWidget* parent, Document& document, RecordKind kind, const std::string& key)
        : Prompt(parent, key.empty() ? "New column" : QString("The column “%1”").arg(toQt(key)),
                 "A column with a type is checked as you work, and reaches Unreal and SQLite as that type."),
          m_document(document),
          m_kind(kind),
          m_oldKey(key),
          m_type(comboBox("Type")),
          m_required(new QCheckBox("Every " + toQt(kindName(kind)) + " must have a value")),
          m_verdict(paragraph({})),
          m_rows(new QFormLayout)
    {
        for (const Choice& type : fieldTypes())
            m_type->addItem(toQt(type.label));
        m_type->setMaximumWidth(QWIDGETSIZE_MAX);
        m_required->setAccessibleName("Required");
        m_verdict->setAccessibleName("Verdict");
        m_verdict->setMinimumHeight(52);
        m_verdict->setAlignment(Qt::AlignTop);
        m_rows->setContentsMargins(0, 6, 0, 0);
        m_name = addLine("Name", "Damage");
        m_rows->addRow("Type", m_type);
        m_choices = addLine("Choices", "Common, Rare, Epic");
        m_formula = addLine("Formula", "To compute it, like damage / swing");
        m_min = addLine("At least", "No limit");
        m_max = addLine("At most", "No limit");
        m_default = addLine("Default", "None");
        m_help = addLine("Help", "What it means");
        m_rows->addRow(QString(), m_required);
        add(framed(column({m_rows, m_verdict}), ""));
        const DeclaredField* declared = findDeclared(document.project(), kind, key);
        m_accept = addAnswer(declared ? "Change" : key.empty() ? "Add" : "Declare");
        addCancel();
        m_start = declared      ? *declared
                  : key.empty() ? DeclaredField{.of = kind, .type = FieldType::Number}
                                : proposalFor(document.project(), kind, key);
        present();
        for (const QLineEdit* line : findChildren<QLineEdit*>())
            connect(line, &QLineEdit::textChanged, this, [this] { refresh(); });
        connect(m_required, &QCheckBox::toggled, this, [this] { refresh(); });
        connect(m_type, &QComboBox::currentIndexChanged, this, [this] {
            if (type() == FieldType::Choice && m_choices->text().isEmpty())
                m_choices->setText(
                    toQt(join(validation::proposeChoices(m_document.project(), m_kind, m_oldKey), ", ")));
            refresh();
        });
        m_name->selectAll();
        m_name->setFocus();
        refresh();
    }

    const DeclaredField& field() const { return m_field; }
    const Edits& edits() const { return m_edits; }

private:
    FieldType type() const { return static_cast<FieldType>(m_type->currentIndex()); }
    std::string startName() const { return m_start.label.empty() ? m_start.key : m_start.label; }

    QLineEdit* addLine(const QString& name, const QString& placeholder)
    {
        auto* line = new QLineEdit;
        line->setAccessibleName(name);
        line->setPlaceholderText(placeholder);
        m_rows->addRow(name, line);
        return line;
    }

    void present()
    {
        const Type held{.role = roleOf(m_start.type.value_or(FieldType::Text))};
        m_name->setText(toQt(startName()));
        m_type->setCurrentIndex(static_cast<int>(m_start.type.value_or(FieldType::Text)));
        m_choices->setText(toQt(join(m_start.choices, ", ")));
        m_formula->setText(toQt(m_start.formula));
        m_min->setText(m_start.min ? toQt(formatNumber(*m_start.min)) : "");
        m_max->setText(m_start.max ? toQt(formatNumber(*m_start.max)) : "");
        if (const Value& fallback = m_start.defaultValue; !fallback.isNull())
            m_default->setText(
                toQt(fallback.isText() ? fallback.text() : editText(held, fallback, m_document.vocabulary())));
        m_help->setText(toQt(m_start.help));
        m_required->setChecked(m_start.required);
    }

    Result<DeclaredField> typedField() const
    {
        const auto textOf = [](const QLineEdit* line) {
            return line->isHidden() ? std::string() : line->text().trimmed().toStdString();
        };
        const std::string name = m_name->text().trimmed().toStdString();
        DeclaredField field{.key = name == startName() ? m_start.key : keyForName(name),
                            .of = m_kind,
                            .type = type(),
                            .help = textOf(m_help),
                            .required = m_required->isChecked(),
                            .formula = textOf(m_formula)};
        if (field.key.empty())
            return Failure{"give it a name"};
        field.label = name == field.key ? "" : name;
        field.formula.erase(0, field.formula.find_first_not_of("= "));
        // A choice from a file may hold a comma, and must not be split unasked.
        const std::string choices = textOf(m_choices);
        for (const std::string_view choice : split(choices, ',')) {
            if (!trimmed(choice).empty())
                field.choices.emplace_back(trimmed(choice));
        }
        if (!choices.empty() && choices == join(m_start.choices, ", "))
            field.choices = m_start.choices;
        for (const auto& [line, bound] : {std::pair(m_min, &field.min), {m_max, &field.max}}) {
            const Result<Value> number =
                textOf(line).empty() ? Value() : parseNumberText({.shape = Shape::Number}, textOf(line));
            if (!number)
                return number.error();
            *bound = number->isNull() ? std::nullopt : std::optional(number->number());
        }
        if (const std::string fallback = textOf(m_default); !fallback.empty()) {
            const auto value =
                validation::convertedTo(field, fallback, validation::idsByNameFor(m_document.project(), type()));
            if (!value)
                return Failure{"the default, " + inQuotes(fallback) + ", is no value that it can hold"};
            field.defaultValue = *value;
        }
        return field;
    }

    /// The first results of a computed field, to try its formula by.
    QString sampleOf(const FieldPlan& plan) const
    {
        constexpr std::size_t mostSampled = 3;
        Project trial = m_document.project();
        if (!applyEdits(trial, plan.edits))
            return {};
        const RecordIndex index(trial);
        report::Heritage heritage;
        const report::ColumnReader reader{index, heritage, m_document.economy().figures(), m_kind};
        const Column column{Column::Source::Declared, trial.schema.findAdded(m_kind, m_field.key), m_field.key};
        std::vector<std::string> results;
        Value last;
        for (const RecordPtr& record : trial.records(m_kind)) {
            const Value result = results.size() < mostSampled ? reader.valueOf(*record, column) : Value();
            if (!result.isNull() && std::exchange(last, result) != result)
                results.push_back(index.displayName(m_kind, record->id.text()) + ": " +
                                  (result.isNumber() ? resultText(result.number())
                                   : result.flag()   ? "yes"
                                                     : "no"));
        }
        const bool needsCosts = std::ranges::count(fieldsThatNeedCosts(trial.schema, m_kind), column.field) > 0;
        return (results.empty() ? "No " + toQt(kindName(m_kind)) + " has a result yet."
                                : toQt(join(results, ";  ")) + '.') +
               (needsCosts ? " It reads costs, so exports leave it out." : "");
    }

    void refresh()
    {
        const bool holdsNumbers = type() == FieldType::Number || type() == FieldType::Whole;
        m_rows->setRowVisible(m_choices, type() == FieldType::Choice);
        m_rows->setRowVisible(m_formula, holdsNumbers || type() == FieldType::Flag);
        m_rows->setRowVisible(m_min, holdsNumbers);
        m_rows->setRowVisible(m_max, holdsNumbers);
        const Result<DeclaredField> field = typedField();
        const Result<FieldPlan> plan = field ? planField(m_document.project(), m_oldKey, *field) : field.error();
        m_accept->setEnabled(static_cast<bool>(plan));
        restyle(m_verdict, "role",
                !plan                                         ? (m_name->text().isEmpty() ? "hint" : "error")
                : plan->misfits.empty() && plan->dropped == 0 ? "hint"
                                                              : "warning");
        if (!plan) {
            m_verdict->setText(sentenceOf(plan.error()));
            return;
        }
        m_field = *field;
        m_edits = plan->edits;
        QStringList sentences{QString("In formulas it is %1.").arg(toQt(nameInFormulas(m_field.key)))};
        if (!m_field.formula.empty())
            sentences = {sampleOf(*plan)};
        if (plan->dropped > 0)
            sentences << "Its " + counted(plan->dropped, "stored value") + " will go.";
        if (!plan->misfits.empty())
            sentences = {misfitsText(plan->misfits) + ". Problems will lead you there."};
        m_verdict->setText(sentences.join(' '));
    }

    Document& m_document;
    RecordKind m_kind;
    std::string m_oldKey;
    DeclaredField m_start;
    DeclaredField m_field;
    Edits m_edits;
    QComboBox* m_type;
    QCheckBox* m_required;
    QLabel* m_verdict;
    QFormLayout* m_rows;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_choices = nullptr;
    QLineEdit* m_formula = nullptr;
    QLineEdit* m_min = nullptr;
    QLineEdit* m_max = nullptr;
    QLineEdit* m_default = nullptr;
    QLineEdit* m_help = nullptr;
    QPushButton* m_accept = nullptr;
};

} // namespace

std::optional<std::string> declareWithDialog(QWidget* parent, Document& document, RecordKind kind,
                                             const std::string& key)
{
    FieldDialog dialog(parent, document, kind, key);
    if (dialog.exec() == 0)
        return std::nullopt;
    const Result<> done = document.apply(
        (key.empty() ? "add the column " : "change the column ") + toQt(dialog.field().key), dialog.edits());
    tellIfFailed(parent, done);
    return done ? std::optional(dialog.field().key) : std::nullopt;
}

void declareAllWithDialog(QWidget* parent, Document& document, RecordKind kind, const std::vector<std::string>& keys)
{
    Prompt prompt(
        parent, "Give the columns types",
        "Each type is proposed from the values that are there. Right-click a column's heading to change it later.");
    QTreeWidget* list = boxedList({"Column", "Type", "Values"}, "Proposed types");
    list->setMinimumSize(760, 330);
    list->setColumnWidth(0, 180);
    list->setColumnWidth(1, 120);
    for (const std::string& key : keys) {
        const DeclaredField field = proposalFor(document.project(), kind, key);
        const Result<FieldPlan> plan = planField(document.project(), key, field);
        const QString remark = !plan                   ? sentenceOf(plan.error())
                               : plan->misfits.empty() ? toQt(join(field.choices, ", "))
                                                       : misfitsText(plan->misfits);
        auto* line = new QTreeWidgetItem(
            list, {toQt(key), toQt(fieldTypes()[static_cast<std::size_t>(*field.type)].label), remark});
        if (const Field* builtIn = builtInFor(document.project(), kind, key)) {
            line->setText(1, "Built in");
            line->setText(2, "They move into the field " + toQt(builtIn->label) + ". " + toQt(builtIn->help));
        }
        line->setToolTip(2, plainTip(line->text(2)));
        line->setCheckState(0, plan ? Qt::Checked : Qt::Unchecked);
        if (!plan || !plan->misfits.empty())
            line->setIcon(2, icon(Severity::Warning));
    }
    prompt.add(list);
    prompt.addAnswer("Declare");
    prompt.addCancel();
    if (prompt.exec() == 0)
        return;
    Project trial = document.project();
    Edits edits;
    for (int row = 0; const std::string& key : keys) {
        if (list->topLevelItem(row++)->checkState(0) != Qt::Checked)
            continue;
        const Field* builtIn = builtInFor(trial, kind, key);
        const Result<FieldPlan> plan = builtIn ? FieldPlan{editsToMoveInto(*builtIn, trial, kind, key)}
                                               : planField(trial, key, proposalFor(trial, kind, key));
        if (const Result<Change> tried = plan ? applyEdits(trial, plan->edits) : plan.error(); !tried) {
            tell(parent, "No column was changed", toQt(key) + ": " + sentenceOf(tried.error()));
            return;
        }
        std::ranges::copy(plan->edits, std::back_inserter(edits));
    }
    tellIfFailed(parent, document.apply("give the columns types", edits));
}

} // namespace craftwright::editor
