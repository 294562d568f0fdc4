#include "app/editor/simulate/simulate_page.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/document/typed_edits.h"
#include "app/editor/forms/form.h"
#include "app/editor/records/record_actions.h"
#include "app/editor/simulate/results_view.h"
#include "app/editor/simulate/starter_scenarios.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"
#include "app/editor/widgets/record_combo.h"

#include <QMenu>
#include <QProgressBar>
#include <QStackedWidget>

namespace craftwright::editor {
namespace {

Result<> setGatheringTime(Document& document, const std::vector<RecordRef>& items, const QString& typed)
{
    TypedEdits edits(document);
    for (const RecordRef& item : items) {
        if (auto done = edits.type(item, *document.project().content(item), FieldPath("gather") / "seconds",
                                   typed.toStdString());
            !done)
            return done;
    }
    return document.apply("set gathering times", edits.take());
}

} // namespace

SimulatePage::SimulatePage(Document& document)
    : m_document(document),
      m_scenarios(new RecordCombo(document, RecordKind::Scenario)),
      m_form(new Form(document, RecordKind::Scenario)),
      m_run(button("Run", whiteIcon("play"), "primary")),
      m_cancel(button("Cancel")),
      m_progress(new QProgressBar),
      m_failure(new Banner(Tone::Failure)),
      m_stale(new Banner(Tone::Caution)),
      m_results(new ResultsView),
      m_notRun(new EmptyState(
          icon("scenario", &Theme::faint), "Not run yet",
          "Run the scenario to see what gets made, what piles up and which machine holds the others back.")),
      m_resultPanes(new QStackedWidget),
      m_panes(new QStackedWidget)
{
    addAction(icon("recipe"), "New scenario for a recipe…", this, &SimulatePage::askForRecipe);
    addAction(icon("add"), "New empty scenario", QKeySequence("Ctrl+Return"), this,
              [this] { addScenario(emptyScenario()); });
    m_actions = new RecordActions(*this, document);
    m_runAction = addAction(icon("play"), "Run", QKeySequence("F5"), this, &SimulatePage::run);
    layOut();

    connect(m_run, &QPushButton::clicked, this, &SimulatePage::run);
    connect(m_cancel, &QPushButton::clicked, this, &SimulatePage::cancel);
    // Two runs need the form's room.
    connect(m_results, &ResultsView::comparingChanged, m_form, &QWidget::setHidden);
    connect(m_form, &Form::revealRequested, this, &Page::revealRequested);
    connect(m_form, &Form::renameRequested, m_actions->rename, &QAction::trigger);
    connect(m_scenarios, &RecordCombo::updated, this, [this] {
        m_failure->setText({});
        showState();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_latestRuns.clear();
        m_results->forgetRuns();
        cancel();
    });
    connect(&m_job, &SimulationJob::progressed, this, [this](int percent) {
        m_progress->setValue(percent);
        Q_EMIT progressChanged(percent);
    });
    connect(&m_job, &SimulationJob::failed, this, &SimulatePage::showFailure);
    connect(&m_job, &SimulationJob::finished, this, [this](const RunPtr& finished) {
        m_latestRuns[finished->result.scenario] = finished;
        showState();
    });
    showState();
}

void SimulatePage::reveal(const RecordRef& record, const FieldPath& field)
{
    m_scenarios->setRecord(record);
    if (field.empty())
        return;
    m_form->show();
    m_form->reveal(field);
}

std::optional<RecordRef> SimulatePage::currentRecord() const
{
    return m_scenarios->record();
}

void SimulatePage::simulateRecipe(const RecipeId& recipe)
{
    const auto* found = m_document.index().find<Recipe>(recipe.text());
    if (found && addScenario(scenarioCrafting(m_document, *found)))
        run();
}

void SimulatePage::timeNewPlayer(const ItemId& item)
{
    std::vector<RecordRef> raw;
    bool isAnyGathered = !m_document.project().all<HarvestSource>().empty();
    for (const Item& each : m_document.project().all<Item>()) {
        isAnyGathered |= each.gather.has_value();
        if (each.raw && !each.abstract)
            raw.push_back({RecordKind::Item, each.id});
    }
    if (!isAnyGathered && !raw.empty()) {
        askForText(this, "How long does gathering take?",
                   "No item can be gathered yet. Give the " + counted(raw.size(), "raw item") +
                       " one time for each unit now, and refine it on the Items page.",
                   "10 s", "Set", [&](const QString& typed) { return setGatheringTime(m_document, raw, typed); });
    }
    const Scenario* earlier = scenarioThatTimed(m_document, item);
    if (!earlier) {
        if (addScenario(scenarioReaching(m_document, item)))
            run();
        return;
    }
    const RecordRef scenario{RecordKind::Scenario, earlier->id};
    const std::vector<Edit> edits = renewTiming(m_document, *earlier);
    if (const Result<> renewed = edits.empty() ? Done() : m_document.apply("renew the scenario", edits); !renewed)
        Q_EMIT remarked(sentenceOf(renewed.error()));
    reveal(scenario, {});
    run();
}

void SimulatePage::layOut()
{
    QPushButton* add = button("New scenario", icon("add"));
    add->setMenu(new QMenu(add));
    add->menu()->addActions(actions().first(2));
    m_run->setToolTip("Run (F5)");
    m_run->setMinimumWidth(84);
    m_progress->setFixedWidth(160);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName("Progress");
    m_failure->addButton("Show me", [this] { Q_EMIT revealRequested(m_cause.record, m_cause.field); });
    m_stale->addButton("Run again", [this] { run(); });
    m_notRun->addButton("Run", [this] { run(); });
    m_resultPanes->addWidget(m_notRun);
    m_resultPanes->addWidget(m_results);

    auto* none = new EmptyState(icon("scenario", &Theme::faint), "No scenarios yet",
                                "A scenario is a small world of players, stations and storages, played over time. "
                                "Start from a recipe to get a working one, or build your own.");
    none->addButton("Simulate a recipe…", [this] { askForRecipe(); });
    none->addButton("Empty scenario", [this] { addScenario(emptyScenario()); });
    m_panes->addWidget(none);
    QFrame* results = framed(column({m_failure, m_stale, m_resultPanes}, 0), "surface");
    m_panes->addWidget(sideBySide({m_form, results}, {420, 960}, "scenarios"));
    setLayout(column({pageBar({label("Simulate", "title"), m_scenarios, toolButton(m_actions->duplicate),
                               toolButton(m_actions->rename), toolButton(m_actions->remove), Stretch(), m_progress,
                               m_cancel, add, m_run}),
                      m_panes},
                     0));
}

void SimulatePage::askForRecipe()
{
    Prompt prompt(this, "Simulate a recipe",
                  "You get a scenario that crafts it over and over from a steady supply, to change as you like.");
    auto* picker = new PickerEdit;
    const Field* field = AutomationEntry::table().find("recipe");
    picker->suggestFor(m_document, {field->type, field});
    picker->setPlaceholderText("Type a recipe's name");
    picker->setAccessibleName("Recipe");
    prompt.add(picker);
    QPushButton* accept = prompt.addAnswer("Create and run");
    prompt.addCancel();
    const auto picked = [&]() -> const Recipe* {
        const auto id = m_document.vocabulary().idOf(RecordKind::Recipe, picker->text().toStdString());
        return id ? m_document.index().find<Recipe>(*id) : nullptr;
    };
    accept->setEnabled(false);
    connect(picker, &QLineEdit::textChanged, accept, [&] { accept->setEnabled(picked() != nullptr); });
    connect(picker, &PickerEdit::picked, accept, &QPushButton::click);
    picker->setFocus();
    if (prompt.exec() != 0)
        simulateRecipe(picked()->id);
}

bool SimulatePage::addScenario(Value content)
{
    finishTyping();
    const bool hasName = content.find("name") != nullptr;
    const auto added = addRecord(m_document, RecordKind::Scenario, std::move(content));
    if (added)
        reveal(*added, hasName ? FieldPath() : "name");
    else
        Q_EMIT remarked(sentenceOf(added.error()));
    return static_cast<bool>(added);
}

void SimulatePage::run()
{
    finishTyping();
    const auto scenario = currentRecord();
    if (!scenario)
        return;
    m_failure->setText({});
    if (m_document.project().find(*scenario)->draft) {
        showFailure({.record = *scenario, .field = "draft", .message = "A draft is left out of runs."});
        return;
    }
    m_progress->setValue(0);
    m_job.start(m_document.project(), scenario->id);
    Q_EMIT scenarioStarted(*scenario);
    showState();
}

void SimulatePage::cancel()
{
    m_job.cancel();
    showState();
}

void SimulatePage::showFailure(const Diagnostic& cause)
{
    m_cause = cause;
    m_failure->setText("The scenario cannot run. " + capitalised(cause.message));
    showState();
}

void SimulatePage::showState()
{
    const auto scenario = currentRecord();
    const bool isRunning = m_job.isRunning();
    m_panes->setCurrentIndex(scenario ? 1 : 0);
    m_scenarios->setVisible(scenario.has_value());
    m_actions->setEnabled(scenario.has_value());
    m_runAction->setEnabled(scenario && !isRunning);
    m_run->setEnabled(scenario && !isRunning);
    m_notRun->setEnabled(!isRunning);
    m_cancel->setVisible(isRunning);
    m_progress->setVisible(isRunning);
    Q_EMIT progressChanged(isRunning ? std::optional(m_progress->value()) : std::nullopt);
    if (!scenario)
        return;

    m_form->setRecord(*scenario);
    const auto latest = m_latestRuns.find(scenario->id);
    const bool hasRun = latest != m_latestRuns.end();
    if (hasRun)
        m_results->setRun(latest->second);
    else
        m_form->show();
    m_resultPanes->setCurrentIndex(hasRun ? 1 : 0);
    const bool isStale = hasRun && !playsAlike(latest->second->snapshot.project(), m_document.project(), scenario->id);
    m_stale->setText(isStale ? "The data has changed since this run, so these results may be out of date." : "");
}

} // namespace craftwright::editor
