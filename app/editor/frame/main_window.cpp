#include "app/editor/frame/main_window.h"

#include "app/editor/areas/areas_page.h"
#include "app/editor/balance/balance_page.h"
#include "app/editor/chain/chain_page.h"
#include "app/editor/economy/economy_page.h"
#include "app/editor/frame/menus.h"
#include "app/editor/frame/settings_page.h"
#include "app/editor/frame/status_bar.h"
#include "app/editor/frame/welcome_page.h"
#include "app/editor/frame/workspace.h"
#include "app/editor/playtest/playtest_page.h"
#include "app/editor/progression/progression_page.h"
#include "app/editor/records/records_page.h"
#include "app/editor/simulate/simulate_page.h"
#include "app/editor/style/icons.h"
#include "app/editor/tags/tags_page.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace craftwright::editor {

MainWindow::MainWindow()
{
    prepareTheme(chosenTheme());
    // The window itself is older than the application's font.
    setFont(QApplication::font());
    setWindowIcon(QIcon(icon("logo").pixmap(128)));
    m_workspace = new Workspace(m_document);
    auto* status = new StatusBar(m_document, *m_workspace->problemsAction());
    setStatusBar(status);
    status->hide();
    addPages(*status);
    addMenus(*this, m_document, m_files, m_transfers, *m_workspace);
    auto* screens = new PageStack({940, 440});
    screens->addWidget(new WelcomePage(m_files, m_transfers));
    screens->addWidget(m_workspace);
    setCentralWidget(screens);
    applyTheme(chosenTheme());

    connect(&m_files, &ProjectFiles::remarked, status, &StatusBar::remark);
    connect(&m_transfers, &Transfers::remarked, status, &StatusBar::remark);
    connect(&m_transfers, &Transfers::problemsRequested, m_workspace, &Workspace::showProblems);
    connect(m_workspace, &Workspace::remarked, status, &StatusBar::remark);
    connect(&m_document, &Document::replaced, this, [this, screens, status] {
        screens->setCurrentIndex(m_document.isOpen() ? 1 : 0);
        status->setVisible(m_document.isOpen());
        m_workspace->currentPage()->setFocus();
        showTitle();
    });
    connect(&m_document, &Document::changed, this, &MainWindow::showTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    showTitle();
    restoreLayout();
}

MainWindow::~MainWindow()
{
    // The pages refer to the document, so they must go before it does.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    delete centralWidget();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayLeave());
    if (event->isAccepted())
        saveLayout();
}

void MainWindow::playtestOnceOpen(const ScenarioId& scenario)
{
    const auto play = [this, scenario] {
        if (const auto* found = m_document.project().find<Scenario>(scenario.text()))
            Q_EMIT m_workspace->playtestRequested({RecordKind::Scenario, found->id});
        else
            tell(this, "The scenario cannot be played",
                 toQt("The project has no scenario " + inQuotes(scenario.text()) + '.'));
    };
    // After the pages have taken the project in.
    connect(&m_document, &Document::replaced, this, play,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void MainWindow::addPages(StatusBar& status)
{
    auto* simulate = new SimulatePage(m_document);
    auto* playtest = new PlaytestPage(m_document);
    auto* chain = new ChainPage(m_document);
    auto* progression = new ProgressionPage(m_document);
    auto* balance = new BalancePage(m_document);
    const auto addRecords = [&](RecordKind kind, const QKeySequence& keys = {}) {
        auto* page = new RecordsPage(m_document, kind);
        m_workspace->addPage(page, capitalised(pluralName(kind)), toQt(kindKey(kind)), kind, keys);
        connect(page, &RecordsPage::simulationRequested, simulate, [this, simulate](const RecipeId& recipe) {
            m_workspace->showPage(simulate);
            simulate->simulateRecipe(recipe);
        });
        connect(page, &RecordsPage::timingRequested, simulate, [this, simulate](const ItemId& item) {
            m_workspace->showPage(simulate);
            simulate->timeNewPlayer(item);
        });
        connect(page, &RecordsPage::chainRequested, chain, [this, chain](const RecordRef& item) {
            chain->reveal(item, {});
            m_workspace->showPage(chain);
        });
    };
    m_workspace->addGroup("Crafting");
    for (const RecordKind kind : {RecordKind::Recipe, RecordKind::Item, RecordKind::Station, RecordKind::Book})
        addRecords(kind);
    m_workspace->addPage(new TagsPage(m_document), "Tags", "tag", {}, QKeySequence("Ctrl+T"));
    m_workspace->addGroup("World");
    addRecords(RecordKind::Source, QKeySequence("Alt+1"));
    addRecords(RecordKind::LootTable, QKeySequence("Alt+2"));
    addRecords(RecordKind::Vendor, QKeySequence("Alt+3"));
    m_workspace->addPage(new AreasPage(m_document), "Areas", "area", RecordKind::Area);
    m_workspace->addGroup("Testing");
    m_workspace->addPage(chain, "Chain", "chain", {});
    m_workspace->addPage(progression, "Progression", "progression", {}, QKeySequence("Alt+4"));
    m_workspace->addPage(playtest, "Playtest", "playtest", {});
    m_workspace->addPage(simulate, "Simulate", "scenario", RecordKind::Scenario);
    m_workspace->addPage(balance, "Balance", "balance", {});
    m_workspace->addPage(new EconomyPage(m_document), "Economy", "economy", {});
    m_workspace->addGap();
    m_workspace->addPage(new SettingsPage(m_document), "Settings", "project", RecordKind::Project,
                         QKeySequence("Ctrl+,"));
    connect(balance, &BalancePage::simulationRequested, simulate, [this, simulate](const RecordRef& scenario) {
        m_workspace->reveal(scenario, {});
        simulate->run();
    });
    connect(balance, &BalancePage::playtestRequested, m_workspace, &Workspace::playtestRequested);
    connect(m_workspace, &Workspace::playtestRequested, playtest, [this, playtest](const RecordRef& scenario) {
        playtest->play(scenario);
        m_workspace->showPage(playtest);
    });
    connect(simulate, &SimulatePage::scenarioStarted, balance,
            [balance](const RecordRef& scenario) { balance->reveal(scenario, {}); });
    connect(simulate, &SimulatePage::progressChanged, &status, &StatusBar::showProgress);
}

void MainWindow::showTitle()
{
    setWindowTitle((m_document.isOpen() ? m_document.nameOf({}) + "[*] – " : "[*]") + "Craftwright");
    setWindowModified(m_document.isModified());
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    // The title bar needs room too.
    if (!restoreGeometry(settings.value("layout/window").toByteArray()))
        resize(QSize(1500, 920).boundedTo(screen()->availableSize() - QSize(4, 36)));
    for (QSplitter* splitter : m_workspace->findChildren<QSplitter*>())
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
}

void MainWindow::saveLayout() const
{
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : m_workspace->findChildren<QSplitter*>())
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

} // namespace craftwright::editor
