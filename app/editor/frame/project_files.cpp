#include "app/editor/frame/project_files.h"

#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/storage/example.h"
#include "engine/validation/validate.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QSettings>

namespace craftwright::editor {
namespace {

constexpr const char* recentKey = "recentProjects";

QString talliesText(const importers::ImportPlan& plan)
{
    QStringList lines;
    for (const importers::ImportTally& tally : plan.tallies) {
        QStringList parts;
        for (const auto& [count, word] :
             {std::pair(tally.added, "new"), {tally.changed, "changed"}, {tally.unchanged, "unchanged"}}) {
            if (count > 0)
                parts.append(QLocale(QLocale::English).toString(qulonglong{count}) + ' ' + word);
        }
        if (!parts.isEmpty())
            lines.append(capitalised(listKey(tally.kind)) + ": " + parts.join(", "));
    }
    return lines.isEmpty() ? "There is nothing in it to import." : lines.join('\n');
}

void addNotes(Prompt& prompt, std::vector<std::string> notes, const Diagnostics& warnings = {})
{
    std::ranges::transform(warnings, std::back_inserter(notes), &Diagnostic::message);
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
    connect(&document, &Document::replaced, this, [this] { m_exportFolder.clear(); });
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
    const QFileInfo first(sources.front());
    const auto planFor = [&](const Project& into) {
        auto plan =
            resultOf(&m_window, "Reading " + first.fileName() + "…", [&] { return format.plan(sources, into, {}); });
        if (!plan)
            tell(&m_window, "Nothing was imported", sentenceOf(plan.error()));
        return plan;
    };
    auto plan = planFor(m_document.project());
    if (!plan)
        return;

    Prompt preview(&m_window,
                   "Import " + (sources.size() == 1 ? first.fileName()
                                                    : counted(static_cast<std::size_t>(sources.size()), "file")),
                   talliesText(*plan));
    addNotes(preview, plan->notes, plan->diagnostics);
    preview.addAnswer(m_document.isOpen() ? "Import into this project" : "Import");
    if (m_document.isOpen())
        preview.addAnswer("Import as a new project");
    preview.addCancel();
    const int answer = preview.exec();
    if (answer == 2)
        plan = planFor({});
    if (answer == 0 || !plan || (answer == 2 && !mayLeave()))
        return;
    if (answer == 2 || !m_document.isOpen()) {
        Project fresh;
        fresh.head.name = first.completeBaseName().toStdString();
        m_document.open(std::move(fresh));
    }
    if (const Result<> done = m_document.apply("import " + first.fileName(), plan->edits); !done)
        tell(&m_window, "Nothing was imported", sentenceOf(done.error()));
    else
        Q_EMIT remarked("Imported. " + talliesText(*plan).replace('\n', "; ") + '.');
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
    const QString folder =
        askForFolder(&m_window, QString("Export %1 into a folder").arg(toQt(format.label)), m_exportFolder);
    if (folder.isEmpty())
        return;
    m_exportFolder = folder;
    exporters::Package package;
    const auto written = resultOf(&m_window, "Exporting…", [&] {
        package = format.build(project);
        return exporters::writePackage(package, folder);
    });
    if (!written) {
        tell(&m_window, "Nothing was exported", sentenceOf(written.error()));
        return;
    }
    Prompt report(&m_window, "Exported",
                  QString("%1 written, %2 unchanged and %3 removed in %4")
                      .arg(counted(written->written.size(), "file"))
                      .arg(written->unchanged.size())
                      .arg(written->removed.size())
                      .arg(QDir::toNativeSeparators(folder)));
    addNotes(report, package.notes);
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
