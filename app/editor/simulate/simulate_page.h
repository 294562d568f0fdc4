#pragma once

#include "app/editor/document/document.h"
#include "app/editor/simulate/simulation_job.h"
#include "app/editor/widgets/page.h"

#include <map>

class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace craftwright::editor {

class Banner;
class EmptyState;
class Form;
class RecordActions;
class RecordCombo;
class ResultsView;

/// A scenario's form beside the results of its latest run.
class SimulatePage : public Page {
    Q_OBJECT

public:
    explicit SimulatePage(Document& document);

    void reveal(const RecordRef& record, const FieldPath& field) override;
    std::optional<RecordRef> currentRecord() const override;
    /// Adds a scenario that crafts the recipe over and over, and runs it.
    void simulateRecipe(const RecipeId& recipe);
    /// Adds a scenario in which a new player goes for the item, and runs it.
    void timeNewPlayer(const ItemId& item);
    void run();

Q_SIGNALS:
    void scenarioStarted(const craftwright::RecordRef& scenario);
    /// In percent while a simulation runs; unset once it has ended.
    void progressChanged(std::optional<int> percent);

private:
    void layOut();
    void askForRecipe();
    bool addScenario(Value content);
    void cancel();
    void showFailure(const Diagnostic& cause);
    void showState();

    Document& m_document;
    RecordCombo* m_scenarios;
    Form* m_form;
    RecordActions* m_actions = nullptr;
    QAction* m_runAction = nullptr;
    QPushButton* m_run;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    Banner* m_failure;
    Banner* m_stale;
    ResultsView* m_results;
    EmptyState* m_notRun;
    QStackedWidget* m_resultPanes;
    QStackedWidget* m_panes;
    std::map<ScenarioId, RunPtr> m_latestRuns;
    Diagnostic m_cause;
    SimulationJob m_job;
};

} // namespace craftwright::editor
