#include "app/editor/balance/experiment_panels.h"

#include "app/charts/economy_charts.h"
#include "app/charts/wording.h"
#include "app/editor/balance/knob_list.h"
#include "app/editor/balance/measure_picker.h"
#include "app/editor/findings/blocks_view.h"
#include "app/editor/findings/sheet_view.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/report/experiment_sheets.h"

namespace craftwright::editor {

using Presented = Result<Study::Presentation>;

ExperimentPanel::ExperimentPanel(Document& document, const QString& verb, const QString& title, const QString& advice)
    : StudyPanel(document, verb, title, advice), m_scenarios(new RecordCombo(document, RecordKind::Scenario))
{
    m_scenarios->setMaximumWidth(QWIDGETSIZE_MAX);
    addInput("Scenario", m_scenarios);
}

void ExperimentPanel::vary(const std::string& path)
{
    if (const Result<> added = m_knobs->add(path); !added)
        study().failure->setText(sentenceOf(added.error()));
}

void ExperimentPanel::addMeasure()
{
    addInput("Measure", m_measure = new MeasurePicker(document(), *m_scenarios));
}

void ExperimentPanel::addKnobs(const QString& caption, std::size_t most)
{
    addInput(caption, m_knobs = new KnobList(document(), [this] { return m_scenarios->record(); }, most));
    connect(m_knobs, &KnobList::refused, study().failure, &Banner::setText);
}

Result<ExperimentPanel::Setup> ExperimentPanel::setup() const
{
    const std::optional<RecordRef> scenario = m_scenarios->record();
    if (!scenario)
        return Failure{"add a scenario first, on the Simulate page"};
    Setup made{{document().project(), scenario->id}};
    if (made.experiment.written().draft)
        return Failure{"a draft is left out of runs"};
    made.experiment.targets = made.experiment.written().targets;
    if (m_measure) {
        const Result<Target> target = m_measure->target();
        if (!target)
            return target.error();
        made.experiment.targets = {*target};
    }
    auto knobs = m_knobs ? m_knobs->knobs(made.experiment) : std::vector<balance::Knob>();
    if (!knobs)
        return knobs.error();
    if (m_knobs && knobs->empty())
        return Failure{"add a value to vary"};
    made.knobs = std::move(*knobs);
    return made;
}

SweepPanel::SweepPanel(Document& document)
    : ExperimentPanel(
          document, "Sweep", "What does this value do?",
          "Step one or two values through a range, and see a metric follow. Every step is played with the same luck.")
{
    addMeasure();
    addKnobs("Vary one or two values", 2);
}

Result<Study::Work> SweepPanel::prepare()
{
    const Result<Setup> asked = setup();
    if (!asked)
        return asked.error();
    return Study::Work([this, asked](const Project& project, const balance::Effort& effort) -> Presented {
        const Result<balance::Sweep> swept = sweep(asked->experiment, asked->knobs, effort);
        if (!swept)
            return swept.error();
        const auto names = std::make_shared<const RecordIndex>(project);
        const std::vector<report::Block> blocks{
            [swept, names](const charts::ChartColours& colours) { return charts::sweepChart(*swept, *names, colours); },
            report::sweepSheet(*swept, *names)};
        return Study::Presentation([this, blocks] { present(blocks); });
    });
}

SensitivityPanel::SensitivityPanel(Document& document)
    : ExperimentPanel(document, "Rank values", "What moves it most?",
                      "Every time, amount, chance and speed that takes part in the scenario is tried a tenth lower and "
                      "a tenth higher.")
{
    addMeasure();
    for (const auto& [text, signal] : {std::pair("Sweep this value", &SensitivityPanel::sweepRequested),
                                       std::pair("Tune with this value", &SensitivityPanel::tuningRequested)}) {
        QPushButton* onward = button(text);
        onward->setToolTip("The selected value, else the strongest.");
        addFollowUp(onward);
        connect(onward, &QPushButton::clicked, this, [this, send = signal] { Q_EMIT(this->*send)(chosenPath()); });
        connect(&study(), &Study::stateChanged, onward, [this, onward] { onward->setEnabled(!m_paths.empty()); });
    }
}

Result<Study::Work> SensitivityPanel::prepare()
{
    const Result<Setup> asked = setup();
    if (!asked)
        return asked.error();
    return Study::Work([this, asked](const Project& project, const balance::Effort& effort) -> Presented {
        const Result<balance::Sensitivity> found = sensitivity(asked->experiment, {}, effort);
        if (!found)
            return found.error();
        const auto names = std::make_shared<const RecordIndex>(project);
        const std::vector<report::Block> blocks{report::Sentence{report::sensitivitySummary(*found, *names)},
                                                [found, names](const charts::ChartColours& colours) {
                                                    return charts::sensitivityChart(*found, *names, colours);
                                                },
                                                report::sensitivitySheet(*found, *names)};
        std::vector<std::string> paths;
        for (const balance::Sensitivity::Influence& influence : found->influences) {
            if (found->isMovedBy(influence))
                paths.push_back(influence.knob.path);
        }
        return Study::Presentation([this, blocks, paths] {
            m_paths = paths;
            present(blocks);
        });
    });
}

std::string SensitivityPanel::chosenPath() const
{
    return m_paths.at(answer().findChild<SheetView*>()->currentRow().value_or(0));
}

TunePanel::TunePanel(Document& document)
    : ExperimentPanel(document, "Tune", "What is the smallest change that meets the targets?",
                      "Name the values that may change, and how far. You get a change to review, confirmed with fresh "
                      "luck. Nothing is changed until you accept it."),
      m_targets(paragraph({}))
{
    addInput("Targets", m_targets);
    QPushButton* edit = button("Edit the targets", {}, "link");
    addInput({}, framed(row({edit, Stretch()}), "surface"));
    addKnobs("Values that may change", 12);
    QPushButton* accepter = button("Accept the change", whiteIcon("check"), "primary");
    addFollowUp(accepter);
    connect(edit, &QPushButton::clicked, this, [this] {
        if (const std::optional<RecordRef> scenario = scenarios().record())
            Q_EMIT revealRequested(*scenario, "targets");
    });
    connect(accepter, &QPushButton::clicked, this, [this] {
        // Else the focus would pass to a line, whose own undo would then take Ctrl+Z.
        setFocus();
        accept();
    });
    connect(&study(), &Study::stateChanged, this,
            [this, accepter] { accepter->setEnabled(study().isCurrent() && !m_proposed.empty()); });
    connect(&scenarios(), &RecordCombo::updated, this, &TunePanel::showTargets);
    connect(&scenarios(), &RecordCombo::updated, edit,
            [this, edit] { edit->setEnabled(scenarios().record().has_value()); });
    showTargets();
}

Result<Study::Work> TunePanel::prepare()
{
    const Result<Setup> asked = setup();
    if (!asked)
        return asked.error();
    return Study::Work([this, asked](const Project& project, const balance::Effort& effort) -> Presented {
        using enum balance::Tuning::Status;
        const Result<balance::Tuning> tuning = tune(asked->experiment, asked->knobs, effort);
        if (!tuning)
            return tuning.error();
        const RecordIndex names(project);
        const bool isMet = tuning->status == Tuned || tuning->status == AlreadyMet;
        const std::vector<report::Block> blocks{
            report::Sentence{tuning->verdict(), isMet ? report::Mood::Good : report::Mood::Bad},
            report::tunedValueSheet(*tuning, names), report::tunedTargetSheet(*tuning, names)};
        return Study::Presentation([this, blocks, edits = tuning->edits] {
            m_proposed = edits;
            present(blocks);
        });
    });
}

void TunePanel::showTargets()
{
    QStringList lines;
    if (const std::optional<RecordRef> scenario = scenarios().record()) {
        for (const Target& target : document().find<Scenario>(*scenario)->targets) {
            if (parseMetric(target.metric.text()))
                lines.append(toQt(charts::targetLabel(target, document().index()) + ": " + charts::boundsText(target)));
        }
    }
    m_targets->setText(lines.isEmpty() ? "The scenario has none yet." : lines.join('\n'));
}

void TunePanel::accept()
{
    const Result<> applied = document().apply("tune " + counted(m_proposed.size(), "value"), m_proposed);
    study().stale->setText(applied ? "The change is made. Undo takes it back." : sentenceOf(applied.error()));
}

} // namespace craftwright::editor
