#pragma once

#include "app/editor/document/document.h"
#include "app/editor/widgets/page.h"

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;

namespace craftwright::editor {

class Banner;
class Bench;
class BenchView;
class EmptyState;
class RecordCombo;
struct Sitting;

/// The game's crafting, played by hand on the rules: in a sandbox, or in the world of a scenario.
class PlaytestPage : public Page {
    Q_OBJECT

public:
    explicit PlaytestPage(Document& document);
    ~PlaytestPage() override;

    /// Null while the project cannot be played.
    const Bench* bench() const { return m_bench.get(); }
    bool isStarting() const;
    /// Begins a new sitting in that scenario's world.
    void play(const RecordRef& scenario);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    QPushButton* menuButton(const QString& text, const QString& iconName, const std::function<void(QMenu&)>& fill);
    void fillGameMenu(QMenu& menu);

    /// Starts a sitting if there is none, or if the data has changed and nothing would be lost.
    void keepUp();
    void restart();
    void start();
    void sitDown(std::shared_ptr<Sitting> sitting);
    void stop();
    void keepAsScenario();
    bool isStale() const;
    void showState();

    Document& m_document;
    /// What the sitting started from.
    Project m_snapshot;
    std::optional<RecordRef> m_scenario;
    std::unique_ptr<Bench> m_bench;
    BenchView* m_view = nullptr;
    /// The recipe to open in the next sitting.
    RecipeId m_lastRecipe;
    /// The clock starts by itself when the player queues a job, unless it was stopped by hand.
    bool m_isHeld = false;

    RecordCombo* m_scenarios;
    QComboBox* m_players;
    QComboBox* m_speeds;
    QLabel* m_clock;
    QWidget* m_controls = nullptr;
    QAction* m_play;
    QAction* m_step;
    QAction* m_restart;
    Banner* m_stale;
    Banner* m_fault;
    EmptyState* m_unplayable;
    QPushButton* m_showProblems = nullptr;
    QStackedWidget* m_panes;
    BackgroundTask m_starter;
};

} // namespace craftwright::editor
