#include "app/editor/safety/journal.h"

#include "engine/storage/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace craftwright::editor {
namespace {

QDir journalFolder()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    folder.mkpath(".");
    return folder;
}

/// A lock holds for as long as its process lives, however long that is.
bool claim(QLockFile& lock)
{
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

Journal::Journal(Document& document)
    : m_document(document),
      m_file(journalFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_claim(m_file + ".lock")
{
    claim(m_claim);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &Journal::write);
    connect(&document, &Document::saved, this, &Journal::write);
    connect(&document, &Document::saved, this, &Journal::claimProject);
    connect(&document, &Document::replaced, this, &Journal::write);
    connect(&document, &Document::replaced, this, &Journal::claimProject);
}

Journal::~Journal()
{
    m_writer.cancel();
    m_writer.wait();
    QFile::remove(m_file);
}

std::optional<AbandonedWork> Journal::abandoned(const std::optional<QString>& projectFile)
{
    for (const QFileInfo& info : journalFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(info.filePath() + ".lock");
        auto work = claim(*lock) ? storage::readUnsavedWork(info.filePath()) : Failure();
        if (work && (!projectFile || QFileInfo(work->projectFile) == QFileInfo(*projectFile)))
            return AbandonedWork{std::move(*work), info.lastModified(), info.filePath(), std::move(lock)};
    }
    return std::nullopt;
}

void Journal::write()
{
    std::optional<storage::UnsavedWork> work;
    if (m_document.isModified())
        work = {m_document.store().projectFile(), m_document.savedProject(), m_document.project()};
    m_writer.start(
        [file = m_file, work = std::move(work)](const std::stop_token&) -> Result<> {
            if (work)
                return storage::writeUnsavedWork(file, *work);
            QFile::remove(file);
            return Done();
        },
        [this](const Result<>& written) {
            if (!written)
                Q_EMIT failed(written.error());
        });
}

void Journal::claimProject()
{
    m_projectClaim.reset();
    const QString path = QFileInfo(m_document.store().projectFile()).canonicalFilePath();
    if (path.isEmpty())
        return;
    m_projectClaim = std::make_unique<QLockFile>(
        journalFolder().filePath(QString::fromStdString(storage::sha256(path.toStdString())) + ".lock"));
    if (!claim(*m_projectClaim) && m_projectClaim->error() != QLockFile::LockFailedError)
        m_projectClaim.reset();
}

} // namespace craftwright::editor
