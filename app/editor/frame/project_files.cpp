#include "app/editor/frame/project_files.h"

#include "app/editor/safety/checkout.h"
#include "app/editor/safety/merge_dialog.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/waiting.h"
#include "engine/storage/example.h"
#include "engine/storage/files.h"
#include "engine/storage/pictures.h"

#include <QDir>
#include <QSettings>

namespace craftwright::editor {
namespace {

constexpr const char* recentKey = "recentProjects";

} // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget& window)
    : m_document(document), m_window(window), m_journal(document), m_watch(document, window)
{
    connect(&m_watch, &DiskWatch::remarked, this, &ProjectFiles::remarked);
    connect(&m_journal, &Journal::failed, this, [this](const Failure& failure) {
        Q_EMIT remarked("Unsaved edits would not survive a crash. " + sentenceOf(failure));
    });
}

void ProjectFiles::createProject()
{
    if (mayLeave())
        m_document.open({});
}

void ProjectFiles::openExample()
{
    if (mayLeave())
        m_document.open(storage::exampleProject(), {}, storage::exampleFolder);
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
    if (!mayLeave() || !load(path))
        return;
    if (m_journal.isShared())
        Q_EMIT remarked("Another editor has this project open. What either one saves is merged into the other.");
    if (const auto abandoned = Journal::abandoned(m_document.store().projectFile()))
        offer(*abandoned);
}

void ProjectFiles::offerAbandonedWork()
{
    if (const auto abandoned = Journal::abandoned({}))
        offer(*abandoned);
}

void ProjectFiles::offer(const AbandonedWork& abandoned)
{
    const storage::UnsavedWork& work = abandoned.work;
    const std::string& name = work.edited.head.name;
    Prompt prompt(&m_window, QString("Restore your unsaved edits to “%1”?").arg(name.empty() ? "Untitled" : toQt(name)),
                  "The editor ended without saving them. The last one was made on " +
                      QLocale().toString(abandoned.time, QLocale::ShortFormat) + ". Cancel keeps them for later.");
    prompt.addAnswer("Restore");
    prompt.addAnswer("Discard them");
    prompt.addCancel();
    const int answer = prompt.exec();
    if (answer == 0)
        return;
    if (answer == 1) {
        if (work.projectFile.isEmpty())
            m_document.open({});
        else if (!m_document.isOpen() && !load(work.projectFile))
            return;
        // Merged twice, so that the result is in the order of the open project.
        const Project present = m_document.project();
        const auto merged = mergeWithDialog(&m_window, work.saved, work.edited, present);
        if (!merged)
            return;
        m_document.adoptMerge("restore unsaved edits", merge(present, present, *merged, MergeSide::Theirs).project);
        m_journal.flush();
    }
    QFile::remove(abandoned.file);
}

bool ProjectFiles::load(const QString& path)
{
    auto answer = resultUnlessCancelled(&m_window, "Opening the project…",
                                        [path] { return storage::openProject(QFileInfo(path).absoluteFilePath()); });
    if (!answer)
        return false;
    Result<storage::OpenedProject>& opened = *answer;
    if (!opened) {
        tell(&m_window, "The project could not be opened", sentenceOf(opened.error()));
        return false;
    }
    m_document.open(std::move(opened->project), std::move(opened->store));
    rememberProject();
    return true;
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
    std::optional<Result<>> attempt = mergeAndWrite();
    if (!attempt)
        return false;
    Result<> saved = *attempt;
    if (const QStringList locked = saved ? QStringList() : readOnlyFiles(); !locked.isEmpty()) {
        const QString reason =
            QDir::toNativeSeparators(locked.join(", ")) + (locked.size() == 1 ? " is" : " are") + " read-only.\n\n";
        if (checkoutCommand().isEmpty() && !askForCheckoutCommand(&m_window, reason))
            return false;
        saved = resultOf(&m_window, "Checking out…",
                         [&, command = checkoutCommand()] { return checkOut(command, locked); });
        attempt = saved ? mergeAndWrite() : saved;
        if (!attempt)
            return false;
        saved = *attempt;
    }
    if (!saved && m_document.store().changedOutside().contains(toQt(saved.error().file))) {
        Prompt prompt(&m_window, "A file was changed by another program",
                      toQt(saved.error().file) + " is no longer as it was, and the project cannot be read to merge it. "
                                                 "Saving over it loses those changes.");
        prompt.addAnswer("Save elsewhere…");
        prompt.addAnswer("Overwrite");
        prompt.addCancel();
        const int answer = prompt.exec();
        if (answer != 2)
            return answer == 1 && saveAs();
        saved = write(storage::OutsideChanges::Overwrite);
    }
    if (saved)
        Q_EMIT remarked("Saved.");
    else
        tell(&m_window, "Nothing was saved", sentenceOf(saved.error()));
    return static_cast<bool>(saved);
}

std::optional<Result<>> ProjectFiles::mergeAndWrite()
{
    // Another program may save between the merge and the write, as while the merge dialog is open.
    for (int attemptsLeft = 5;; --attemptsLeft) {
        const DiskWatch::Outcome outcome = m_watch.catchUp();
        if (outcome == DiskWatch::Outcome::Declined)
            return std::nullopt;
        const bool isCurrent = outcome == DiskWatch::Outcome::Current;
        Result<> saved = write(isCurrent ? storage::OutsideChanges::RefuseAny : storage::OutsideChanges::Refuse);
        if (saved || saved.error().reason != storage::changedOutsideReason || !isCurrent || attemptsLeft == 0)
            return saved;
    }
}

Result<> ProjectFiles::write(storage::OutsideChanges outsideChanges)
{
    storage::ProjectStore store = m_document.store();
    const auto written = resultOf(&m_window, "Saving…", [&, project = m_document.project()] {
        return store.save(project, storage::Rewrite::ChangedContent, outsideChanges);
    });
    if (!written)
        return written.error();
    m_document.markSaved(std::move(store));
    return Done();
}

QStringList ProjectFiles::readOnlyFiles() const
{
    QStringList files = m_document.store().filesToSave(m_document.project());
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile() || storage::checkWritable(file); });
    return files;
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
    const auto moved =
        resultOf(&m_window, "Saving…", [&, project = m_document.project(), from = m_document.pictureFolder()] {
            return storage::takePicturesAlong(project, from, QFileInfo(path).absolutePath());
        });
    const int stepsBefore = m_document.undoStack().index();
    if (saved)
        saved = moved ? m_document.apply("keep the pictures in reach", *moved) : moved.error();
    auto store = resultOf(&m_window, "Saving…", [&, project = m_document.project()] {
        return saved ? storage::saveProjectAs(project, path) : saved.error();
    });
    if (!store) {
        m_document.undoStack().setIndex(stepsBefore);
        tell(&m_window, "Nothing was saved", sentenceOf(store.error()));
        return false;
    }
    m_document.markSaved(std::move(*store));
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
