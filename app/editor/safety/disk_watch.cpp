#include "app/editor/safety/disk_watch.h"

#include "app/editor/safety/merge_dialog.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/waiting.h"

#include <QApplication>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace craftwright::editor {
namespace {

/// A reload would take half-typed text away, or change what a dialog is about.
bool isUserBusy()
{
    const auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const auto* prose = qobject_cast<QPlainTextEdit*>(QApplication::focusWidget());
    return isWaiting() || QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
           QApplication::mouseButtons() != Qt::NoButton ||
           (line && line->isModified() && !line->isClearButtonEnabled()) || (prose && prose->document()->isModified());
}

} // namespace

DiskWatch::DiskWatch(Document& document, QWidget& window) : m_document(document), m_window(window)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(400));
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatch::catchUpIfIdle);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    // Network drives tell of no changes.
    connect(qApp, &QApplication::applicationStateChanged, &m_quiet, qOverload<>(&QTimer::start));
    for (const auto signal : {&Document::replaced, &Document::saved}) {
        connect(&document, signal, this, [this] {
            m_isPutOff = false;
            watch();
        });
    }
}

DiskWatch::Outcome DiskWatch::catchUp()
{
    const storage::ProjectStore store = m_document.store();
    const Project base = m_document.savedProject();
    if (store.projectFile().isEmpty())
        return Outcome::Current;
    const QStringList changed = resultOf(&m_window, "Looking for changes…", [&] { return store.changedOutside(); });
    watch();
    if (changed.isEmpty())
        return Outcome::Current;
    auto opened = resultOf(&m_window, "Reloading…", [&] { return storage::openProject(store.projectFile()); });
    if (!opened) {
        Q_EMIT remarked("A changed file was not reloaded. " + sentenceOf(opened.error()));
        return Outcome::Unreadable;
    }
    // This shares the records that stayed as they were, which keeps later comparisons quick.
    Project saved = resultOf(&m_window, "Reloading…",
                             [&] { return merge(base, base, opened->project, MergeSide::Theirs).project; });
    const bool hadEdits = m_document.isModified();
    const std::optional<Project> merged =
        hadEdits ? mergeWithDialog(&m_window, base, m_document.project(), saved) : std::optional(saved);
    m_isPutOff = !merged;
    if (!merged)
        return Outcome::Declined;
    m_document.reload(*merged, std::move(saved), std::move(opened->store));
    Q_EMIT remarked(QString("Reloaded %1, changed outside%2.")
                        .arg(changed.size() == 1 ? QFileInfo(changed.front()).fileName()
                                                 : counted(static_cast<std::size_t>(changed.size()), "file"),
                             hadEdits ? ", and merged with your unsaved edits" : ""));
    return Outcome::Current;
}

/// Anew each time: a file that was replaced is no longer watched.
void DiskWatch::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    QStringList paths;
    for (const QString& file : m_document.store().files())
        paths << file << QFileInfo(file).path();
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void DiskWatch::catchUpIfIdle()
{
    if (isUserBusy())
        m_quiet.start();
    else if (!m_isPutOff)
        catchUp();
}

} // namespace craftwright::editor
