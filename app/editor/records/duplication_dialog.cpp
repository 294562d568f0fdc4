#include "app/editor/records/duplication_dialog.h"

#include "app/editor/document/duplication.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/model/fields/expression.h"

#include <QCheckBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

/// The word that most of the records have in their names, or recipes in those of their items; the earliest, among
/// equals.
QString commonWord(const Document& document, const std::vector<RecordRef>& records)
{
    QStringList words;
    for (const RecordRef& record : std::span(records).first(std::min<std::size_t>(records.size(), 100))) {
        QString names = document.nameOf(record);
        if (record.kind == RecordKind::Recipe) {
            const Recipe& recipe = *document.index().find<Recipe>(record.id.text());
            if (!recipe.outputs.empty())
                names = document.nameOf({RecordKind::Item, RecordId(recipe.outputs.front().item.text())});
            for (const Ingredient& line : recipe.ingredients)
                names += ' ' + document.nameOf({RecordKind::Item, RecordId(line.item.text())});
        }
        QStringList own = names.split(' ', Qt::SkipEmptyParts);
        own.removeDuplicates();
        words += own;
    }
    return words.isEmpty() ? QString() : std::ranges::max(words, {}, [&](const QString& w) { return words.count(w); });
}

QString gistOf(RecordKind kind, const Value& content, const Vocabulary& vocabulary)
{
    QStringList parts;
    for (const char* key : {"ingredients", "duration", "stages", "value", "stats", "speed", "build_cost", "recipes"}) {
        const Field* field = recordTable(kind).find(key);
        if (!field || !content.find(key))
            continue;
        const bool needsLabel = field->type->shape == Shape::Number && field->type->unit != Unit::Seconds;
        parts << (needsLabel ? toQt(field->label) + ' ' : "") +
                     toQt(displayText(*field->type, *content.find(key), vocabulary));
    }
    return parts.join("  ·  ");
}

class DuplicationDialog : public Prompt {
public:
    DuplicationDialog(QWidget* parent, const Document& document, const std::vector<RecordRef>& records)
        : Prompt(parent, "Duplicate as a new tier",
                 "The copies get new words in their names, ids, tags and ingredients. Items that they need are copied "
                 "too, and recipes join the same books."),
          m_document(document),
          m_records(records),
          m_preview(boxedList({"New", "With"}, "Copies")),
          m_objection(new ElidedLabel("muted"))
    {
        auto* fields = new QFormLayout;
        fields->setContentsMargins({});
        for (const char* suffix : {"", " 2"}) {
            m_words.emplace_back(line(QString("Replace") + suffix, *suffix != 0 ? "Another word, if need be" : "Iron"),
                                 line(QString("With") + suffix, *suffix != 0 ? "" : "Steel"));
            fields->addRow(*suffix != 0 ? "and" : "Replace",
                           row({m_words.back().first, label("with"), m_words.back().second}));
        }
        m_factor = line("Multiply by", "A number, or a parameter such as tier_growth");
        m_start = line("Value of the new parameter", {});
        m_start->setText("1.5");
        m_start->setFixedWidth(70);
        m_startLabel = label("a new parameter, set to");
        QStringList parameters;
        for (const auto& [name, value] : document.project().head.settings.parameters)
            parameters << toQt(name);
        m_factor->setCompleter(new QCompleter(parameters, m_factor));
        m_factor->completer()->popup()->setProperty("role", "popup");
        fields->addRow("Multiply by", row({m_factor, m_startLabel, m_start}));
        m_times = box("Times", true);
        m_ingredients = box("Ingredient counts", false);
        m_values = box("Values and stats", true);
        fields->addRow(QString(), row({m_times, m_ingredients, m_values, Stretch()}, 16));
        m_preview->setMinimumSize(720, 160);
        m_preview->setColumnWidth(0, 220);
        add(framed(column({fields, m_preview, m_objection}), ""));
        m_accept = addAnswer("Add the tier");
        addCancel();
        m_words.front().first->setText(commonWord(document, records));
        m_words.front().second->setFocus();
        refresh();
    }

    const DuplicationPlan& plan() const { return m_plan; }

private:
    QLineEdit* line(const QString& name, const QString& placeholder)
    {
        auto* made = new QLineEdit;
        made->setAccessibleName(name);
        made->setPlaceholderText(placeholder);
        connect(made, &QLineEdit::textChanged, this, [this] { refresh(); });
        return made;
    }

    QCheckBox* box(const QString& name, bool isChecked)
    {
        auto* made = new QCheckBox(name);
        made->setAccessibleName(name);
        made->setChecked(isChecked);
        connect(made, &QCheckBox::toggled, this, [this] { refresh(); });
        return made;
    }

    Result<DuplicationPlan> planned()
    {
        DuplicationRequest request{m_records,
                                   {},
                                   m_factor->text().trimmed().toStdString(),
                                   {},
                                   m_times->isChecked(),
                                   m_ingredients->isChecked(),
                                   m_values->isChecked()};
        for (const auto& [word, replacement] : m_words) {
            if (!word->text().trimmed().isEmpty() && !replacement->text().trimmed().isEmpty())
                request.substitutions.push_back({word->text().trimmed(), replacement->text().trimmed()});
        }
        const auto factor = evaluate(request.factor, m_document.project().head.settings.parameters);
        const bool isNew = !factor && isParameterName(request.factor);
        m_start->setVisible(isNew);
        m_startLabel->setVisible(isNew);
        request.newParameter = isNew ? parseNumber(m_start->text().trimmed().toStdString()) : std::nullopt;
        if (!factor && !request.factor.empty() && !request.newParameter)
            return Failure{isNew ? "give the parameter a value, such as 1.5" : factor.error().message};
        return planDuplication(m_document, request);
    }

    void refresh()
    {
        if (!m_accept)
            return;
        m_preview->clear();
        Result<DuplicationPlan> plan = planned();
        Project trial = m_document.project();
        const Result<Change> tried = plan ? applyEdits(trial, plan->edits) : plan.error();
        m_accept->setEnabled(tried && !plan->copies.empty());
        if (!m_accept->isEnabled()) {
            m_objection->setText(tried ? "All of these are there already." : sentenceOf(tried.error()));
            return;
        }
        m_plan = std::move(*plan);
        m_objection->setText(counted(m_plan.copies.size(), "record") + " will be added.");
        const Vocabulary after(trial);
        for (const RecordRef& copy : m_plan.copies) {
            const Value content = recordTable(copy.kind).save(*after.index().find(copy.kind, copy.id.text()));
            auto* entry = new QTreeWidgetItem(m_preview, {toQt(after.index().displayName(copy.kind, copy.id.text())),
                                                          gistOf(copy.kind, content, after)});
            entry->setIcon(0, icon(copy.kind));
        }
    }

    const Document& m_document;
    std::vector<RecordRef> m_records;
    DuplicationPlan m_plan;
    std::vector<std::pair<QLineEdit*, QLineEdit*>> m_words;
    QLineEdit* m_factor = nullptr;
    QLineEdit* m_start = nullptr;
    QLabel* m_startLabel = nullptr;
    QCheckBox* m_times = nullptr;
    QCheckBox* m_ingredients = nullptr;
    QCheckBox* m_values = nullptr;
    QTreeWidget* m_preview;
    QLabel* m_objection;
    QPushButton* m_accept = nullptr;
};

} // namespace

std::optional<RecordRef> duplicateWithDialog(QWidget* parent, Document& document, const std::vector<RecordRef>& records)
{
    DuplicationDialog dialog(parent, document, records);
    if (dialog.exec() == 0)
        return std::nullopt;
    if (const Result<> done = document.apply("add a tier", dialog.plan().edits); !done) {
        tell(parent, "The tier could not be added", sentenceOf(done.error()));
        return std::nullopt;
    }
    return dialog.plan().copies.front();
}

} // namespace craftwright::editor
