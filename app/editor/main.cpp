#include "app/editor/frame/main_window.h"
#include "app/editor/frame/project_files.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Craftwright");
    QApplication::setApplicationName("craftwright-editor");
    QApplication::setApplicationVersion(CRAFTWRIGHT_VERSION);

    QCommandLineParser arguments;
    arguments.setApplicationDescription("Edit, check and simulate a game's crafting.");
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("project", "A .craft.json file, or a folder with one.", "[project]");
    const QCommandLineOption playtest("playtest", "Open this scenario of the project on the Playtest bench.",
                                      "scenario");
    arguments.addOption(playtest);
    arguments.process(application);

    craftwright::editor::MainWindow window;
    window.show();
    if (arguments.isSet(playtest))
        window.playtestOnceOpen(craftwright::ScenarioId(arguments.value(playtest).toStdString()));
    const auto start = [&window, project = arguments.positionalArguments().value(0)] {
        project.isEmpty() ? window.files().offerAbandonedWork() : window.files().open(project);
    };
    QMetaObject::invokeMethod(&window, start, Qt::QueuedConnection);
    return QApplication::exec();
}
