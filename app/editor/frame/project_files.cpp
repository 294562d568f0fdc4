#include "app/editor/frame/project_files.h"

#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/storage/example.h"
#include "engine/validation/validate.h"
#include "importers/sheets/sheet_import.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QSettings>

namespace craftwright::editor {
namespace {

constexpr const char* recentKey = "recentProjects";

void addNotes(Prompt& prompt, const std::vector<std::string>& notes)
{
    if (notes.empty())
        return;
    auto* text = new QPlainTextEdit(toQt(join(notes, "\n")));
    text->setAccessibleName("Notes");
    text->setReadOnly(true);
    text->setFixedHeight(150);
    prompt.add(text);
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget& window)
    : QObject(&window), m_document(document), m_window(window)
{
    connect(&document, &Document::replaced, this, [this] { m_exportFolders.clear(); });
}

void ProjectFiles::createProject()
{
    if (mayLeave())
        m_document.open({});
}

void ProjectFiles::openExample()
{
    if (mayLeave())
        m_document.open(storage::exampleProject());
}

void ProjectFiles::askAndOpen()
{
    const QString path = askForFile(&m_window, "Open a project",
                                    QString("Craftwright projects (*%1)").arg(toQt(storage::projectSuffix)));
    if (!path.isEmpty())
        open(path);
}

void ProjectFiles::open(const QString& path)
{
    if (!mayLeave())
        return;
    auto opened = resultOf(&m_window, "Opening the project…",
                           [&] { return storage::openProject(QFileInfo(path).absoluteFilePath()); });
    if (!opened) {
        tell(&m_window, "The project could not be opened", sentenceOf(opened.error()));
        return;
    }
    m_document.open(std::move(opened->project), std::move(opened->store));
    rememberProject();
}

void ProjectFiles::close()
{
    if (mayLeave())
        m_document.close();
}

bool ProjectFiles::save()
{
    finishTyping();
    if (m_document.store().projectFile().isEmpty())
        return saveAs();
    Result<> saved = m_document.save();
    if (!saved && m_document.store().changedOutside(m_document.project()).contains(toQt(saved.error().file))) {
        Prompt prompt(&m_window, "A file was changed by another program",
                      toQt(saved.error().file) +
                          " is no longer as it was when you opened it. Saving over it loses those changes.");
        prompt.addAnswer("Save elsewhere…");
        prompt.addAnswer("Overwrite");
        prompt.addCancel();
        const int answer = prompt.exec();
        if (answer != 2)
            return answer == 1 && saveAs();
        saved = m_document.save(storage::OutsideChanges::Overwrite);
    }
    if (saved)
        Q_EMIT remarked("Saved.");
    else
        tell(&m_window, "Nothing was saved", sentenceOf(saved.error()));
    return static_cast<bool>(saved);
}

bool ProjectFiles::saveAs()
{
    finishTyping();
    const QString chosen = askForNewFile(&m_window, "Save the project", m_document.nameOf({}),
                                         toQt(storage::projectSuffix).mid(1), "Craftwright projects");
    if (chosen.isEmpty())
        return false;
    // A name such as "Game 1.2" gets no ending from the dialog.
    const QString path = chosen.endsWith(".json") ? chosen : chosen + toQt(storage::projectSuffix);
    if (path != chosen && QFileInfo::exists(path)) {
        tell(&m_window, "Nothing was saved", path + " already exists. Pick it in the list to replace it.");
        return false;
    }
    Result<> saved = Done();
    if (m_document.project().head.name.empty())
        saved = m_document.apply("name the project", {SetField{{}, "name", storage::projectNameOf(path)}});
    if (saved)
        saved = m_document.saveAs(path);
    if (!saved) {
        tell(&m_window, "Nothing was saved", sentenceOf(saved.error()));
        return false;
    }
    rememberProject();
    Q_EMIT remarked("Saved as " + QDir::toNativeSeparators(path));
    return true;
}

bool ProjectFiles::mayLeave()
{
    finishTyping();
    if (!m_document.isModified())
        return true;
    Prompt prompt(&m_window, QString("Save the changes to “%1”?").arg(m_document.nameOf({})),
                  "They will be lost otherwise.");
    prompt.addAnswer("Save");
    prompt.addAnswer("Don't save");
    prompt.addCancel();
    const int answer = prompt.exec();
    return answer == 2 || (answer == 1 && save());
}

void ProjectFiles::import(const importers::ImportFormat& format)
{
    finishTyping();
    const QStringList sources = askForFiles(&m_window, "Import " + toQt(format.label),
                                            QString("%1 (%2)").arg(toQt(format.label), toQt(format.filePatterns)));
    if (sources.isEmpty())
        return;
    ImportWizard::Request request{&format, sources, {}, {}, QFileInfo(sources.front()).completeBaseName()};
    // Next week's copy of a sheet starts from the mapping of this week's.
    if (const auto saved = importers::savedMapping(m_document.project(), request.mappingName.toStdString());
        saved && format.isMapped)
        request.mapping = *saved;
    runWizard(std::move(request));
}

void ProjectFiles::importAgain(const std::string& name)
{
    finishTyping();
    const auto mapping = importers::savedMapping(m_document.project(), name);
    if (!mapping) {
        tell(&m_window, "Nothing was imported", sentenceOf(mapping.error()));
        return;
    }
    const importers::ImportFormat& format = importers::importFormats().front();
    const QStringList sources = importers::sourcesOf(*mapping, m_document.store().projectFile());
    const auto exists = [](const QString& file) { return QFileInfo::exists(file); };
    ImportWizard::Request request{&format, sources, {}, *mapping, toQt(name)};
    if (sources.isEmpty() || !std::ranges::all_of(sources, exists)) {
        request.sources = askForFiles(&m_window, "Where is " + toQt(name) + " now?", "Sheets and DataTables (*)");
    } else if (const auto plan = resultOf(&m_window, "Importing…",
                                          [&, project = m_document.project()] {
                                              return format.plan(sources, project, {.mapping = *mapping});
                                          });
               plan && plan->isSound() &&
               std::ranges::count(plan->diagnostics, "row-left-out", &Diagnostic::code) == 0) {
        applyImport(toQt(name), *plan);
        return;
    }
    if (!request.sources.isEmpty())
        runWizard(std::move(request));
}

void ProjectFiles::runWizard(ImportWizard::Request request)
{
    if (m_document.isOpen())
        request.project = m_document.project();
    ImportWizard wizard(&m_window, request);
    if (wizard.exec() != QDialog::Accepted || (wizard.startsProject() && !mayLeave()))
        return;
    const QFileInfo first(request.sources.front());
    if (wizard.startsProject()) {
        Project fresh;
        fresh.head.name = first.completeBaseName().toStdString();
        m_document.open(std::move(fresh));
    }
    importers::ImportPlan plan = wizard.plan();
    if (!wizard.mappingName().isEmpty())
        plan.edits.push_back(importers::saveMapping(wizard.mappingName().toStdString(), plan.mapping, request.sources,
                                                    m_document.store().projectFile()));
    applyImport(first.fileName(), plan);
}

void ProjectFiles::applyImport(const QString& name, const importers::ImportPlan& plan)
{
    if (const Result<> done = m_document.apply("import " + name, plan.edits); !done)
        tell(&m_window, "Nothing was imported", sentenceOf(done.error()));
    else
        Q_EMIT remarked("Imported. " + talliesText(plan) + '.');
}

void ProjectFiles::exportAs(const exporters::ExportFormat& format)
{
    finishTyping();
    const Project project = m_document.project();
    const std::size_t errors = resultOf(&m_window, "Checking the project…",
                                        [&] { return countOf(validation::validate(project), Severity::Error); });
    if (errors > 0) {
        Q_EMIT problemsRequested();
        tell(&m_window, "Nothing was exported",
             QString("The project has %1, which a game could not load. Mend what Problems lists, or mark unfinished "
                     "records as drafts.")
                 .arg(counted(errors, "error")));
        return;
    }
    const QString title = "Export " + toQt(format.label);
    const QString destination =
        format.suffix.empty()
            ? askForFolder(&m_window, title + " into a folder", m_exportFolders[format.key])
            : askForNewFile(&m_window, title, m_document.nameOf({}), toQt(format.suffix), toQt(format.label));
    if (destination.isEmpty())
        return;
    m_exportFolders[format.key] = destination;
    const QStringList projectFiles = m_document.store().files();
    const auto package = resultOf(&m_window, "Exporting…", [&] { return format.build(project); });
    const auto written = resultOf(&m_window, "Exporting…", [&] {
        return package ? exporters::writePackage(*package, destination, projectFiles) : package.error();
    });
    if (!written) {
        tell(&m_window, "Nothing was exported", sentenceOf(written.error()));
        return;
    }
    Prompt report(&m_window, "Exported",
                  !format.suffix.empty() ? QDir::toNativeSeparators(destination)
                                         : QString("%1 written, %2 unchanged and %3 removed in %4")
                                               .arg(counted(written->written.size(), "file"))
                                               .arg(written->unchanged.size())
                                               .arg(written->removed.size())
                                               .arg(QDir::toNativeSeparators(destination)));
    addNotes(report, package->notes);
    report.addAnswer("OK");
    report.exec();
}

QStringList ProjectFiles::recent()
{
    QStringList files = QSettings().value(recentKey).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void ProjectFiles::rememberProject()
{
    constexpr qsizetype mostRemembered = 8;
    QStringList files = recent();
    files.prepend(m_document.store().projectFile());
    files.removeDuplicates();
    QSettings().setValue(recentKey, files.mid(0, mostRemembered));
}

} // namespace craftwright::editor
