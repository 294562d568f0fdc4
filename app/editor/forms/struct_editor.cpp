#include "app/editor/forms/field_editor.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/field_text.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"
#include "engine/model/scenarios/metric.h"

#include <QGridLayout>

namespace craftwright::editor {
namespace {

/// A row for each field of the table, in sections that fold. A section's editors are made when it first opens.
class StructEditor : public FieldEditor {
public:
    StructEditor(Form& form, const FieldPath& path, const Place& place) : FieldEditor(form, path, place)
    {
        body()->setSpacing(8);
        for (const Field& field : type().table().fields) {
            if (!isShown(field))
                continue;
            auto section = std::ranges::find(m_sections, field.section, &Section::heading);
            if (section == m_sections.end())
                section = m_sections.insert(section, Section{field.section});
            section->rows.push_back({type().findField(field.key), path / field.key});
        }
        if (const Field* extra = type().findField("extra"); extra && extra->type->added) {
            Section& own = *m_sections.insert(m_sections.begin() + 1, Section{"Own fields"});
            for (const Field& field : extra->type->added->fields)
                own.rows.push_back({&field, path / "extra" / field.key});
        }
        for (Section& section : m_sections)
            addSection(section);
    }

    FieldEditor* locate(const FieldPath& target, Unfold unfold) override
    {
        for (Section& section : m_sections) {
            for (const Row& entry : section.rows) {
                if (!target.startsWith(entry.path))
                    continue;
                if (unfold == Unfold::Yes && !isOpen(section))
                    toggle(section);
                return isOpen(section) && !entry.editor->isHidden() ? entry.editor->locate(target, unfold) : this;
            }
        }
        return this;
    }

    /// The first field that still lacks something, else the first of all.
    void focusOn(const FieldPath& target) override
    {
        const Value object = valueOrNull();
        const std::vector<Row>& rows = m_sections.front().rows;
        // A target that knows what it measures lacks only its bound: a time wants an upper one.
        const Result<Metric> metric =
            type().table == &Target::table ? parseMetric(fromValue<Target>(object).metric.text()) : Failure();
        const std::string_view bound = !metric                                                ? ""
                                       : metricInfo(metric->kind).unit == MetricUnit::Seconds ? "max"
                                                                                              : "min";
        const auto lacking = std::ranges::find_if(rows, [&](const Row& entry) {
            const bool isWanted =
                entry.field->isRequired || referredKind(entry.field->type->role) || entry.field->key == bound;
            return isWanted && !object.find(entry.field->key) && !entry.editor->isHidden();
        });
        (lacking == rows.end() ? rows.front() : *lacking).editor->focusOn(target);
    }

    bool isWide() const override { return true; }

private:
    struct Row {
        const Field* field = nullptr;
        FieldPath path;
        QLabel* caption = nullptr;
        FieldEditor* editor = nullptr;
    };

    struct Section {
        std::string_view heading;
        std::vector<Row> rows;
        QPushButton* header = nullptr;
        QFrame* content = nullptr;
        std::optional<bool> isOpenByHand;
    };

    void addSection(Section& section)
    {
        if (!section.heading.empty()) {
            section.header = button(toQt(section.heading), {}, "section");
            connect(section.header, &QPushButton::clicked, this, [this, &section] {
                toggle(section);
                form().showProblems();
            });
            body()->addWidget(section.header);
        }
        auto* grid = new QGridLayout;
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(8);
        grid->setVerticalSpacing(6);
        grid->setColumnStretch(1, 1);
        section.content = framed(grid, "");
        body()->addWidget(section.content);
    }

    void fill(Section& section)
    {
        auto* grid = static_cast<QGridLayout*>(section.content->layout());
        for (Row& entry : section.rows) {
            const Field& field = *entry.field;
            entry.editor = makeEditor(form(), entry.path, {field.type, &field});
            // An owner has no name but its id.
            const bool isOwnerId = field.type->role == TextRole::Id && !path().empty();
            entry.caption = paragraph(isOwnerId ? "Name" : toQt(labelWithUnit(field)), "muted");
            entry.caption->setToolTip(plainTip(toQt(field.help)));
            if (field.isOptional && field.formula.empty())
                offerReset(entry);
            const int line = grid->rowCount();
            if (entry.editor->isWide()) {
                entry.caption->setContentsMargins(0, 4, 0, 0);
                grid->addWidget(entry.caption, line, 0, 1, 2);
                grid->addWidget(entry.editor, line + 1, 0, 1, 2);
            } else {
                entry.caption->setFixedWidth(path().steps.size() > 1 ? 100 : 116);
                entry.caption->setMinimumHeight(28);
                grid->addWidget(entry.caption, line, 0, Qt::AlignTop);
                grid->addWidget(entry.editor, line, 1);
            }
        }
    }

    void offerReset(const Row& entry)
    {
        entry.caption->setContextMenuPolicy(Qt::ActionsContextMenu);
        entry.caption->addAction("Leave out", this, [this, place = entry.path] { commitAt(place, std::nullopt); });
    }

    bool isOpen(const Section& section) const
    {
        const auto isSet = [&](const Row& entry) { return value() && value()->find(entry.field->key); };
        const bool opensByItself =
            path().empty() ? !isSideSection(section.heading) : std::ranges::any_of(section.rows, isSet);
        return section.heading.empty() || section.isOpenByHand.value_or(opensByItself);
    }

    void toggle(Section& section)
    {
        section.isOpenByHand = !isOpen(section);
        showSection(section);
    }

    void showValue() override
    {
        for (Section& section : m_sections) {
            showSection(section);
            // Emptying its last field must not fold it under the cursor.
            if (isOpen(section))
                section.isOpenByHand = true;
        }
    }

    void showSection(Section& section)
    {
        const bool open = isOpen(section);
        if (section.header)
            section.header->setIcon(icon(open ? "down" : "right"));
        if (open && !section.rows.front().editor)
            fill(section);
        const Value none;
        const Value& object = value() ? *value() : none;
        for (const Row& entry : open ? std::span(section.rows) : std::span<Row>()) {
            const bool applies = object.find(entry.field->key) || type().table().applies(*entry.field, object);
            entry.caption->setVisible(applies);
            entry.editor->setVisible(applies);
            entry.editor->refresh();
        }
        section.content->setVisible(open);
    }

    /// Never resized once made: the headers' handlers refer into it.
    std::vector<Section> m_sections;
};

/// A struct that may be left out: a button that adds it, or its fields and a button that removes it.
class OptionalStructEditor : public FieldEditor {
public:
    OptionalStructEditor(Form& form, const FieldPath& path, const Place& place)
        : FieldEditor(form, path, place),
          m_add(button("Add " + toQt(place.field->label).toLower(), icon("add", &Theme::accentText), "link")),
          m_card(framed(row({}, 4, {10, 8, 4, 8}), "entry"))
    {
        body()->addLayout(row({m_add, Stretch()}));
        body()->addWidget(m_card);
        setInput(m_add);
        connect(m_add, &QPushButton::clicked, this, [this] {
            if (commit(Value::Map()))
                focusOn(this->path());
        });
    }

    FieldEditor* locate(const FieldPath& target, Unfold unfold) override
    {
        return value() ? m_fields->locate(target, unfold) : this;
    }

    void focusOn(const FieldPath& target) override
    {
        value() ? m_fields->focusOn(target) : FieldEditor::focusOn(target);
    }
    bool isWide() const override { return true; }

private:
    void showValue() override
    {
        if (value() && !m_fields) {
            m_fields = new StructEditor(form(), path(), place());
            QToolButton* remove = toolButton("close", "Remove " + toQt(place().field->label).toLower(), "small");
            connect(remove, &QToolButton::clicked, this, [this] { commit(std::nullopt); });
            m_card->layout()->addWidget(m_fields);
            m_card->layout()->addWidget(remove);
            m_card->layout()->setAlignment(remove, Qt::AlignTop);
        }
        if (value())
            m_fields->refresh();
        m_add->setVisible(!value());
        m_card->setVisible(value() != nullptr);
    }

    QPushButton* m_add;
    QFrame* m_card;
    FieldEditor* m_fields = nullptr;
};

} // namespace

FieldEditor* makeStructEditor(Form& form, const FieldPath& path, const Place& place)
{
    if (place.field && place.field->type == place.type && place.field->isOptional)
        return new OptionalStructEditor(form, path, place);
    return new StructEditor(form, path, place);
}

} // namespace craftwright::editor
