#include "app/editor/balance/knob_list.h"

#include "app/charts/wording.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"
#include "engine/model/fields/number_text.h"
#include "engine/model/fields/value_path.h"

namespace craftwright::editor {

KnobList::KnobList(Document& document, std::function<std::optional<RecordRef>()> scenario, std::size_t most)
    : m_document(document),
      m_scenario(std::move(scenario)),
      m_most(most),
      m_cards(column({}, 6)),
      m_adder(new PickerEdit)
{
    static const Type path{.shape = craftwright::Shape::Text, .role = TextRole::Path};
    m_adder->suggestFor(document, {&path}, [this] { return m_scenario().value_or(RecordRef()); });
    m_adder->setPlaceholderText("Add a value: type its record's name");
    m_adder->setAccessibleName("Add a value");
    m_adder->setProperty("role", "adder");
    setLayout(column({m_cards, m_adder}, 6));
    const auto addTyped = [this] {
        const Result<> added = m_adder->text().isEmpty() ? Done() : add(m_adder->text().toStdString());
        if (added)
            m_adder->clear();
        Q_EMIT refused(added ? "" : sentenceOf(added.error()));
    };
    connect(m_adder, &PickerEdit::picked, this, addTyped);
    connect(m_adder, &QLineEdit::returnPressed, this, addTyped);
    connect(&document, &Document::replaced, this, [this] {
        while (!m_entries.empty())
            remove(m_entries.back().path);
    });
}

Result<> KnobList::add(const std::string& path)
{
    const std::optional<RecordRef> scenario = m_scenario();
    if (!scenario)
        return Failure{"add a scenario first, on the Simulate page"};
    const Result<balance::Knob> knob = balance::Experiment{m_document.project(), scenario->id}.knobAt(path);
    if (!knob)
        return knob.error();
    if (std::ranges::count(m_entries, knob->path, &Entry::path) > 0)
        return Done();
    if (m_entries.size() == m_most)
        remove(m_entries.front().path);

    const Unit unit = outlinePath(knob->path).type->unit;
    const QString name = toQt(charts::pathLabel(knob->path, m_document.index()));
    QHBoxLayout* bounds = row({}, 6);
    const auto addLine = [&](const QString& caption, std::optional<double> value) {
        auto* line = new QLineEdit(value ? toQt(numberText(*value, unit)) : "");
        line->setAccessibleName(caption);
        line->setAccessibleDescription(name);
        line->setPlaceholderText(value ? "" : "auto");
        bounds->addLayout(column({label(caption, "hint"), line}, 2));
        return line;
    };
    Entry entry{knob->path, nullptr, addLine("From", knob->bounds.min), addLine("To", knob->bounds.max),
                addLine("Step", {})};
    QToolButton* remover = toolButton("close", "Remove " + name, "small");
    connect(remover, &QToolButton::clicked, this, [this, own = knob->path] { remove(own); });
    QHBoxLayout* heading = row({paragraph(name), remover}, 4);
    heading->setStretch(0, 1);
    entry.card = framed(column({heading, bounds}, 4, {10, 6, 8, 10}), "card");
    m_cards->addWidget(entry.card);
    m_entries.push_back(std::move(entry));
    return Done();
}

Result<std::vector<balance::Knob>> KnobList::knobs(const balance::Experiment& experiment) const
{
    std::vector<balance::Knob> all;
    for (const Entry& entry : m_entries) {
        Result<balance::Knob> knob = experiment.knobAt(entry.path);
        if (!knob)
            return knob.error();
        std::vector<double> numbers;
        for (const QLineEdit* line : {entry.from, entry.to, entry.step}) {
            if (line == entry.step && line->text().trimmed().isEmpty())
                break;
            const Result<Value> number = parseNumberText(*outlinePath(entry.path).type, line->text().toStdString());
            if (!number)
                return Failure{charts::pathLabel(entry.path, m_document.index()) + ": " + number.error().message};
            numbers.push_back(number->number());
        }
        knob = balance::Experiment::bounded(*knob, {numbers[0], numbers[1]},
                                            numbers.size() > 2 ? std::optional(numbers[2]) : std::nullopt);
        if (!knob)
            return knob.error();
        all.push_back(std::move(*knob));
    }
    return all;
}

void KnobList::remove(const std::string& path)
{
    const auto entry = std::ranges::find(m_entries, path, &Entry::path);
    discard(entry->card);
    m_entries.erase(entry);
}

} // namespace craftwright::editor
