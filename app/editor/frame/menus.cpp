#include "app/editor/frame/menus.h"

#include "app/editor/frame/go_to_box.h"
#include "app/editor/frame/project_files.h"
#include "app/editor/frame/transfers.h"
#include "app/editor/frame/workspace.h"
#include "app/editor/safety/checkout.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

namespace craftwright::editor {
namespace {

constexpr const char* darkThemeKey = "darkTheme";

void enableWhileOpen(const Document& document, const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        action->setEnabled(document.isOpen());
        QObject::connect(&document, &Document::replaced, action,
                         [&document, action] { action->setEnabled(document.isOpen()); });
    }
}

void fillProjectMenu(QMenu& menu, QMainWindow& window, const Document& document, ProjectFiles& files,
                     Transfers& transfers)
{
    menu.addAction(icon("new"), "&New project", QKeySequence::New, &files, &ProjectFiles::createProject);
    menu.addAction(icon("open"), "&Open…", QKeySequence::Open, &files, &ProjectFiles::askAndOpen);
    QMenu* recent = menu.addMenu("Open &recent");
    QObject::connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& file : ProjectFiles::recent())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(file)), &files,
                              [&files, file] { files.open(file); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu.addAction(icon("example"), "Open the e&xample game", &files, &ProjectFiles::openExample);
    menu.addSeparator();
    QAction* save = menu.addAction(icon("save"), "&Save", QKeySequence::Save, &files, &ProjectFiles::save);
    QAction* saveAs = menu.addAction("Save &as…", QKeySequence("Ctrl+Shift+S"), &files, &ProjectFiles::saveAs);
    menu.addSeparator();
    QMenu* imports = menu.addMenu(icon("import"), "&Import");
    for (const importers::ImportFormat& format : importers::importFormats())
        imports->addAction(toQt(format.label) + "…", &transfers, [&transfers, &format] { transfers.import(format); })
            ->setStatusTip(toQt(format.description));
    QMenu* again = menu.addMenu("Import a&gain");
    QObject::connect(&menu, &QMenu::aboutToShow, again, [again, &document, &transfers] {
        again->clear();
        for (const auto& [name, mapping] : document.project().head.settings.mappings)
            again->addAction(withoutMnemonic(toQt(name)), &transfers,
                             [&transfers, own = name] { transfers.importAgain(own); });
        again->setEnabled(!again->isEmpty());
    });
    QMenu* exports = menu.addMenu(icon("export"), "&Export");
    for (const exporters::ExportFormat& format : exporters::exportFormats())
        exports->addAction(toQt(format.label) + "…", &transfers, [&transfers, &format] { transfers.exportAs(format); })
            ->setStatusTip(toQt(format.description));
    QAction* checkSaves = menu.addAction("Check &players' saves…", &transfers, &Transfers::checkSaves);
    menu.addSeparator();
    menu.addAction("Chec&kout command…", &window, [&window] { askForCheckoutCommand(&window); });
    QAction* close = menu.addAction("&Close project", QKeySequence("Ctrl+W"), &files, &ProjectFiles::close);
    menu.addAction("&Quit", QKeySequence("Ctrl+Q"), &window, &QWidget::close);
    enableWhileOpen(document, {save, saveAs, exports->menuAction(), checkSaves, close});
}

void fillEditMenu(QMenu& menu, Document& document, Workspace& workspace)
{
    QUndoStack& steps = document.undoStack();
    QAction* undo = menu.addAction(icon("undo"), "&Undo", QKeySequence::Undo, &workspace, [&] {
        const QString undone = steps.undoText();
        steps.undo();
        Q_EMIT workspace.remarked("Undone: " + undone);
    });
    QAction* redo = menu.addAction(icon("redo"), "&Redo", &workspace, [&] {
        const QString redone = steps.redoText();
        steps.redo();
        Q_EMIT workspace.remarked("Redone: " + redone);
    });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    const auto describeSteps = [&steps, undo, redo] {
        undo->setEnabled(steps.canUndo());
        undo->setText("&Undo " + withoutMnemonic(steps.undoText()));
        redo->setEnabled(steps.canRedo());
        redo->setText("&Redo " + withoutMnemonic(steps.redoText()));
    };
    QObject::connect(&steps, &QUndoStack::indexChanged, &menu, describeSteps);
    describeSteps();
    menu.addSeparator();

    // Pages reuse the same shortcuts, so their actions are here only while the menu is open.
    const qsizetype ownCount = menu.actions().size();
    QObject::connect(&menu, &QMenu::aboutToShow, &workspace, [&] {
        if (document.isOpen())
            menu.addActions(workspace.currentPage()->actions());
    });
    QObject::connect(
        &menu, &QMenu::aboutToHide, &workspace,
        [&menu, ownCount] {
            for (QAction* action : menu.isVisible() ? QList<QAction*>() : menu.actions().mid(ownCount))
                menu.removeAction(action);
        },
        Qt::QueuedConnection);
}

void fillViewMenu(QMenu& menu, QMainWindow& window, const Document& document, Workspace& workspace)
{
    QAction* goTo = menu.addAction(icon("search"), "&Go to anything…", QKeySequence("Ctrl+K"), &workspace, [&] {
        finishTyping();
        const QList<QAction*> commands = workspace.currentPage()->actions() + window.menuBar()->actions();
        if (const auto place = goToWithDialog(&window, document, commands))
            workspace.reveal(place->from, place->field);
    });
    menu.addSeparator();
    menu.addActions(workspace.pageActions());
    menu.addSeparator();
    menu.addActions({workspace.backAction(), workspace.forwardAction()});
    menu.addSeparator();
    menu.addAction(workspace.problemsAction());
    QAction* dark = menu.addAction("&Dark theme", &menu, [](bool isOn) {
        QSettings().setValue(darkThemeKey, isOn);
        applyTheme(chosenTheme());
    });
    dark->setCheckable(true);
    dark->setChecked(theme().mode == ThemeMode::Dark);
    enableWhileOpen(document, workspace.pageActions() << workspace.problemsAction() << goTo);
}

void fillHelpMenu(QMenu& menu, QMainWindow& window)
{
    menu.addAction("&What you can type", QKeySequence::HelpContents, &window, [&window] {
        tell(&window, "What you can type",
             "Ingredients:  2 Iron, any Wood, Hammer (tool), 1 Coal or 2 Charcoal\n"
             "Tools:  any Axe (tool; wear 3; speed Chop)\n"
             "Outputs:  1 Axe, 1-3 Slag (25%)\n"
             "Gathering:  3 in 5 s with Tool.Pick in Area.Cave\n"
             "Stock and costs:  10 Oak, 4 Iron\n"
             "Times:  45, 2.5 min, 1 h 30 min\n"
             "Lengths:  300, 3 m\n"
             "Formulas:  =base_time * tier_growth ^ 2\n"
             "Changes to all selected rows:  *1.1, /2, +2, -=2, *tier_growth\n"
             "In a grid's search:  damage > 20 rarity = Rare\n\n"
             "Names complete as you type: Enter and Tab take the suggestion and move on, Right takes it and stays, and "
             "Esc keeps your "
             "own text. Empty a field to return it to its default.");
    });
    menu.addAction("&About Craftwright", &window, [&window] {
        tell(&window, "Craftwright " CRAFTWRIGHT_VERSION,
             "An editor and simulator for game crafting systems.\nBuilt with Qt " QT_VERSION_STR
             ", Qt Charts and GLPK; the last two are under the GNU GPL, version 3.");
    });
}

} // namespace

void addMenus(QMainWindow& window, Document& document, ProjectFiles& files, Transfers& transfers, Workspace& workspace)
{
    fillProjectMenu(*window.menuBar()->addMenu("&File"), window, document, files, transfers);
    fillEditMenu(*window.menuBar()->addMenu("&Edit"), document, workspace);
    fillViewMenu(*window.menuBar()->addMenu("&View"), window, document, workspace);
    fillHelpMenu(*window.menuBar()->addMenu("&Help"), window);
}

ThemeMode chosenTheme()
{
    return QSettings().value(darkThemeKey).toBool() ? ThemeMode::Dark : ThemeMode::Light;
}

} // namespace craftwright::editor
