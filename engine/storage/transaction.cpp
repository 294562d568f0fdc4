#include "engine/storage/transaction.h"

#include "engine/storage/files.h"
#include "engine/storage/json.h"

#include <QDeadlineTimer>
#include <QLockFile>
#include <QThread>

#include <atomic>
#include <csignal>
#include <filesystem>

namespace craftwright::storage {
namespace {

using Content = std::optional<std::string>;

Result<Content> contentIfAny(const QString& path)
{
    if (!QFileInfo::exists(path))
        return Content();
    auto content = readFile(path);
    if (!content)
        return content.error();
    return Content(std::move(*content));
}

/// Null stands for no file.
Value fingerprint(std::optional<std::string_view> content)
{
    return content ? Value(sha256(*content)) : Value();
}

Result<> put(const QString& path, std::optional<std::string_view> content)
{
    if (content)
        return writeFile(path, *content);
    if (QFileInfo::exists(path) && !QFile::remove(path))
        return fileFailure(path, "cannot remove the file");
    return Done();
}

/// By renaming, which a full disk cannot stop. Without a staged file, the other is removed.
Result<> moveIntoPlace(const QString& staged, const QString& path)
{
    if (!QFileInfo::exists(staged))
        return put(path, std::nullopt);
    const QFileInfo present(path);
    if (present.exists())
        QFile::setPermissions(staged, present.permissions());
    std::error_code error;
    std::filesystem::rename(QFileInfo(staged).filesystemFilePath(),
                            present.exists() ? present.filesystemCanonicalFilePath() : present.filesystemFilePath(),
                            error);
    if (!error)
        return Done();
    // An included file may lie on another drive.
    const auto content = readFile(staged);
    return content ? put(path, *content) : content.error();
}

/// While one lives, Ctrl+C and a request to end wait, so that no other program sees half of a change.
class DeferredInterrupts {
public:
    DeferredInterrupts() : m_interrupt(std::signal(SIGINT, note)), m_terminate(std::signal(SIGTERM, note)) {}
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts()
    {
        std::ignore = std::signal(SIGINT, m_interrupt);
        std::ignore = std::signal(SIGTERM, m_terminate);
        if (const int signal = pending().exchange(0); signal != 0)
            std::ignore = std::raise(signal);
    }

private:
    static std::atomic<int>& pending()
    {
        static constinit std::atomic<int> signal = 0;
        return signal;
    }
    static void note(int signal) { pending() = signal; }

    void (*m_interrupt)(int);
    void (*m_terminate)(int);
};

} // namespace

Transaction::Transaction(const QString& folder, const QString& staging, std::chrono::milliseconds patience)
    : m_folder(folder), m_staging(QDir::cleanPath(m_folder.filePath(staging))), m_patience(patience)
{
}

Result<> Transaction::commit(const std::function<Result<FileChanges>()>& decide) const
{
    return whileLocked([&]() -> Result<> {
        // An earlier change that is still unfinished must not land after this one.
        if (auto recovered = finish(); !recovered)
            return recovered;
        const Result<FileChanges> changes = decide();
        return changes ? make(*changes) : changes.error();
    });
}

Result<> Transaction::recover() const
{
    return isUnderWay() ? whileLocked([this] { return finish(); }) : Done();
}

Result<> Transaction::whileLocked(const std::function<Result<>()>& work) const
{
    const QString folder = QFileInfo(m_staging).path();
    if (!QDir().mkpath(folder))
        return fileFailure(folder, "cannot make this folder");
    for (const QDeadlineTimer deadline(m_patience);; QThread::msleep(20)) {
        // Ctrl+C ends the wait at once, but never leaves the lock behind.
        const DeferredInterrupts deferred;
        QLockFile lock(m_staging + ".lock");
        if (lock.tryLock())
            return work();
        if (lock.error() != QLockFile::LockFailedError)
            return fileFailure(folder, "cannot write in this folder");
        if (deadline.hasExpired())
            return fileFailure(m_folder.path(),
                               "another program is still writing here; try again when it has finished");
    }
}

Result<> Transaction::make(const FileChanges& changes) const
{
    for (const FileChange& change : changes) {
        if (auto writable = checkWritable(QDir::cleanPath(m_folder.filePath(change.path))); !writable)
            return writable;
    }
    if (changes.empty())
        return Done();
    if (changes.size() == 1)
        return put(QDir::cleanPath(m_folder.filePath(changes.front().path)), changes.front().content);
    Result<> staged = stage(changes);
    if (staged)
        return finish();
    QDir(m_staging).removeRecursively();
    return staged;
}

bool Transaction::isUnderWay() const
{
    return QFileInfo::exists(m_staging);
}

bool Transaction::isChanging(const QString& file) const
{
    const auto journal = readJsonFile(journalPath());
    return journal && std::ranges::any_of(journal->list(), [&](const Value& entry) {
               const Value* path = entry.find("path");
               return path && QFileInfo(m_folder, QString::fromStdString(path->text())) == QFileInfo(file);
           });
}

Result<> Transaction::stage(const FileChanges& changes) const
{
    Value::List journal;
    for (const FileChange& change : changes) {
        const auto before = contentIfAny(m_folder.filePath(change.path));
        if (!before)
            return before.error();
        const QString folder = QFileInfo(m_folder.filePath(change.path)).path();
        if (change.content && !(QDir().mkpath(folder) && QFileInfo(folder).isWritable()))
            return fileFailure(QDir::cleanPath(folder), "cannot write in this folder");
        if (auto staged = put(m_staging + '/' + QString::number(journal.size()), change.content); !staged)
            return staged;
        journal.emplace_back(Value::Map{{"path", change.path.toStdString()},
                                        {"before", fingerprint(*before)},
                                        {"after", fingerprint(change.content)}});
    }
    return writeFile(journalPath(), toJson(journal));
}

Result<> Transaction::finish() const
{
    if (!isUnderWay())
        return Done();
    auto journal = QFileInfo::exists(journalPath()) ? readJsonFile(journalPath()) : Value(Value::List());
    if (!journal)
        return journal.error();
    std::vector<std::pair<QString, QString>> moves;
    for (std::size_t index = 0; index < journal->list().size(); ++index) {
        Value& entry = journal->editList()[index];
        const QString path = QString::fromStdString(entry["path"].text());
        // A journal may have come with someone else's project. Only an include can rightly lead out of the folder.
        if (QDir::isAbsolutePath(path) || (QDir::cleanPath(path).startsWith("../") && !path.endsWith(".json")))
            return fileFailure(journalPath(), "this journal names a file outside the project; delete its folder");
        const auto now = contentIfAny(m_folder.filePath(path));
        const QString stagedPath = m_staging + '/' + QString::number(index);
        const auto staged = contentIfAny(stagedPath);
        if (!now || !staged)
            return now ? staged.error() : now.error();
        if (fingerprint(*now) == entry["after"])
            continue;
        if (fingerprint(*now) != entry["before"] || fingerprint(*staged) != entry["after"]) {
            return fileFailure(QDir::cleanPath(m_folder.filePath(path)),
                               "a save was interrupted, and this file has changed since. What was being saved is in " +
                                   m_staging.toStdString() + "; take what you need, then delete that folder");
        }
        moves.emplace_back(stagedPath, QDir::cleanPath(m_folder.filePath(path)));
    }
    for (const auto& [staged, path] : moves) {
        if (const auto moved = moveIntoPlace(staged, path); !moved)
            return fileFailure(path, moved.error().message + ". Nothing is lost: the next attempt finishes the change");
    }
    QFile::remove(journalPath());
    QDir(m_staging).removeRecursively();
    return Done();
}

QString Transaction::journalPath() const
{
    return m_staging + "/journal.json";
}

Transaction exportTransaction(const QString& folder)
{
    return {folder, ".exporting"};
}

Result<> checkWhollyExported(const QString& file)
{
    for (QDir folder = QFileInfo(file).absoluteDir(); !exportTransaction(folder.path()).isChanging(file);) {
        if (folder.isRoot() || !folder.cdUp())
            return Done();
    }
    return fileFailure(file, "the export that writes this file has not finished. Export it again");
}

} // namespace craftwright::storage
