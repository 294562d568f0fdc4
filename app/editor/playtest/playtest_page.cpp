#include "app/editor/playtest/playtest_page.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/playtest/bench_scenarios.h"
#include "app/editor/playtest/bench_text.h"
#include "app/editor/playtest/bench_view.h"
#include "app/editor/playtest/cheats.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/record_combo.h"

#include <QMenu>
#include <QStackedWidget>

namespace craftwright::editor {

PlaytestPage::PlaytestPage(Document& document)
    : m_document(document),
      m_scenarios(new RecordCombo(document, RecordKind::Scenario, "Sandbox")),
      m_players(comboBox("Playing as")),
      m_speeds(comboBox("Speed")),
      m_clock(label({}, "heading")),
      m_play(addAction(icon("play"), "Play", QKeySequence("F5"))),
      m_step(addAction(icon("step"), "Step to the next event", QKeySequence("F6"))),
      m_restart(addAction(icon("restart"), "Restart", QKeySequence("Shift+F5"))),
      m_stale(new Banner(Tone::Caution)),
      m_fault(new Banner(Tone::Failure)),
      m_unplayable(new EmptyState(icon("playtest", &Theme::faint))),
      m_panes(new QStackedWidget)
{
    layOut();
    connect(m_play, &QAction::triggered, this, [this] {
        m_isHeld = m_bench->isPlaying();
        m_bench->setPlaying(!m_isHeld);
    });
    connect(m_step, &QAction::triggered, this, [this] {
        m_isHeld = true;
        m_bench->step();
    });
    connect(m_restart, &QAction::triggered, this, &PlaytestPage::restart);
    connect(m_speeds, &QComboBox::activated, this, [this] { m_bench->setSpeed({m_speeds->currentData().toDouble()}); });
    connect(m_players, &QComboBox::activated, this, [this](int index) {
        m_bench->setPlayer(m_bench->owners(OwnerKind::Crafter).at(static_cast<std::size_t>(index)));
    });
    connect(m_scenarios, &QComboBox::activated, this, &PlaytestPage::restart);
    connect(&document.checks(), &LiveChecks::updated, this, &PlaytestPage::keepUp);
    connect(&document, &Document::replaced, this, &PlaytestPage::restart);
    showState();
}

PlaytestPage::~PlaytestPage()
{
    delete m_view;
}

bool PlaytestPage::isStarting() const
{
    return m_starter.isRunning() || (m_view && !m_view->isComplete());
}

void PlaytestPage::play(const RecordRef& scenario)
{
    m_scenarios->setRecord(scenario);
    restart();
}

void PlaytestPage::showEvent(QShowEvent*)
{
    keepUp();
}

void PlaytestPage::hideEvent(QHideEvent*)
{
    if (m_bench)
        m_bench->setPlaying(false);
}

void PlaytestPage::layOut()
{
    for (const int speed : {1, 2, 5, 10, 60, 600})
        m_speeds->addItem(QString("%1×").arg(speed), speed);
    m_speeds->setToolTip("Game seconds to each real one");
    m_clock->setAccessibleName("Clock");
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setMinimumWidth(76);
    m_scenarios->setToolTip("The world to play in");
    m_controls = framed(
        row({m_players, Stretch(), m_clock, toolButton(m_play), toolButton(m_step), toolButton(m_restart), m_speeds,
             menuButton("Cheats", "example", [this](QMenu& menu) { fillCheatsMenu(menu, *m_bench, m_document); }),
             menuButton("Game", "save", [this](QMenu& menu) { fillGameMenu(menu); })}),
        "");
    m_controls->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_stale->addButton("Restart with it", [this] { restart(); });
    m_fault->addButton("Restart", [this] { restart(); });
    m_showProblems = m_unplayable->addButton("Show the problems", [this] { Q_EMIT problemsRequested(); });
    m_panes->addWidget(m_unplayable);
    setLayout(column({pageBar({label("Playtest", "title"), m_scenarios, m_controls}), m_fault, m_stale, m_panes}, 0));
}

QPushButton* PlaytestPage::menuButton(const QString& text, const QString& iconName,
                                      const std::function<void(QMenu&)>& fill)
{
    QPushButton* opener = button(text, icon(iconName));
    auto* menu = new QMenu(opener);
    opener->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [menu, fill] {
        emptyMenu(*menu);
        fill(*menu);
    });
    return opener;
}

void PlaytestPage::fillGameMenu(QMenu& menu)
{
    const auto offer = [&](const QString& text, Verb verb) {
        menu.addAction(text, this, [this, verb] {
            Action action = m_bench->action(verb);
            action.slot = "playtest";
            m_bench->perform({action});
            if (verb == Verb::Save)
                Q_EMIT remarked("The player's inventory, recipes and queue are saved until you restart.");
        });
    };
    offer("Save the player", Verb::Save);
    offer("Load that save", Verb::Load);
    menu.addSeparator();
    menu.addAction(icon("scenario"), "Keep what was played as a scenario", this, &PlaytestPage::keepAsScenario);
}

void PlaytestPage::keepUp()
{
    if (isVisible() && m_document.checks().isCurrent() &&
        (m_bench ? m_bench->isUntouched() && isStale() : !isStarting() || isStale()))
        start();
    showState();
}

void PlaytestPage::restart()
{
    stop();
    keepUp();
}

void PlaytestPage::start()
{
    stop();
    m_snapshot = m_document.project();
    m_scenario = m_scenarios->record();
    const std::size_t errors = countOf(m_document.checks().problems(), Severity::Error);
    const auto* chosen = m_scenario ? static_cast<const Scenario*>(m_snapshot.find(*m_scenario)) : nullptr;
    m_showProblems->setVisible(errors > 0);
    if (errors > 0) {
        m_unplayable->setText(
            "The project has " + counted(errors, "error"),
            "The rules run only on sound data. Mend the errors, or mark unfinished records as drafts.");
        return;
    }
    if (m_snapshot.all<Recipe>().empty() && m_snapshot.all<HarvestSource>().empty() &&
        m_snapshot.all<Vendor>().empty()) {
        m_unplayable->setText("Nothing to craft yet", "Add a recipe, then come back to try it as a player would.");
        return;
    }
    if (chosen && chosen->draft) {
        m_unplayable->setText("This scenario is a draft", "Drafts are left out of runs. Pick another, or the sandbox.");
        return;
    }
    using Started = Result<std::shared_ptr<Sitting>, Diagnostic>;
    m_unplayable->setText("Setting up the game…", {});
    m_starter.start(
        [project = m_snapshot, chosen](const std::stop_token& stop) -> Started {
            Scenario scenario = chosen ? withPlayer(*chosen) : sandboxScenario(project);
            auto playtest = simulation::Playtest::start(project, scenario, stop);
            if (!playtest)
                return playtest.error();
            return std::make_shared<Sitting>(std::move(*playtest), std::move(scenario));
        },
        [this](Started started) {
            if (started)
                sitDown(std::move(*started));
            else
                m_unplayable->setText("This scenario cannot run", capitalised(started.error().message));
            showState();
        });
}

void PlaytestPage::sitDown(std::shared_ptr<Sitting> sitting)
{
    m_bench = std::make_unique<Bench>(std::move(sitting), m_document.pictureFolder());
    m_bench->setSpeed({m_speeds->currentData().toDouble()});
    if (const auto recipe = m_bench->catalog().find(m_lastRecipe))
        m_bench->setRecipe(*recipe);
    for (const rules::OwnerIndex crafter : m_bench->owners(OwnerKind::Crafter))
        m_players->addItem(icon("crafter"), toQt(m_bench->idOf(crafter).text()));
    m_view = new BenchView(*m_bench, m_document);
    m_panes->setCurrentIndex(m_panes->addWidget(m_view));
    const bool hadFocus = hasFocus();
    setFocusProxy(m_view);
    if (hadFocus)
        m_view->setFocus();
    connect(m_view, &BenchView::editRequested, this,
            [this](const RecordRef& recipe) { Q_EMIT revealRequested(recipe, {}); });
    connect(m_bench.get(), &Bench::changed, this, &PlaytestPage::showState);
    connect(m_bench.get(), &Bench::answered, this, [this] {
        if (!m_isHeld && !m_bench->isPlaying() && m_bench->isAwaited())
            m_bench->setPlaying(true);
    });
}

void PlaytestPage::stop()
{
    m_starter.cancel();
    if (m_bench && m_bench->recipe())
        m_lastRecipe = m_bench->catalog()[*m_bench->recipe()].written->id;
    setFocusProxy(nullptr);
    delete std::exchange(m_view, nullptr);
    m_bench.reset();
    m_players->clear();
    m_unplayable->setText("Checking the project…", {});
    m_showProblems->hide();
}

void PlaytestPage::keepAsScenario()
{
    const Scenario played = m_bench->played();
    Value content = withoutId(played);
    dropIdentity(content);
    content.erase("description");
    content["name"] = played.displayName() + " as played";
    const auto added = addRecord(m_document, RecordKind::Scenario, std::move(content));
    Q_EMIT remarked(added ? "Kept. A script does not hold where stacks lie in a grid, or instant crafting."
                          : sentenceOf(added.error()));
    if (added)
        Q_EMIT revealRequested(*added, {});
}

bool PlaytestPage::isStale() const
{
    return m_scenario != m_scenarios->record() ||
           !playsAlike(m_snapshot, m_document.project(), m_scenario ? ScenarioId(m_scenario->id) : ScenarioId());
}

void PlaytestPage::showState()
{
    const bool isLive = m_bench && !m_bench->world().fault();
    m_controls->setEnabled(m_bench != nullptr);
    m_players->setVisible(m_players->count() > 1);
    m_play->setEnabled(isLive);
    m_step->setEnabled(isLive && m_bench->canStep());
    m_restart->setEnabled(m_bench != nullptr);
    if (const QString verb = isLive && m_bench->isPlaying() ? "Pause" : "Play"; verb != m_play->text()) {
        m_play->setText(verb);
        m_play->setToolTip(verb + " (F5)");
        m_play->setIcon(icon(verb.toLower()));
    }
    m_clock->setText(clockText(m_bench ? rules::toSeconds(m_bench->world().now()) : Seconds()));
    m_fault->setText(m_bench && !isLive ? "The world had to stop. " + capitalised(m_bench->world().fault()->message)
                                        : "");
    m_stale->setText(m_bench && !m_bench->isUntouched() && isStale() ? "The data has changed since this game began."
                                                                     : "");
}

} // namespace craftwright::editor
