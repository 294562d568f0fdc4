#include "engine/storage/transaction.h"

#include "engine/storage/files.h"
#include "engine/storage/json.h"

#include <QLockFile>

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

/// Runs the work while no other program works in this staging folder.
template <class Work>
Result<> whileLocked(const QString& staging, Work work)
{
    const QString folder = QFileInfo(staging).path();
    if (!QDir().mkpath(folder))
        return fileFailure(folder, "cannot make this folder");
    QLockFile lock(staging + ".lock");
    if (!lock.tryLock(std::chrono::seconds(10))) {
        return fileFailure(folder, lock.error() == QLockFile::LockFailedError ? "another program is saving here"
                                                                              : "cannot write in this folder");
    }
    return work();
}

} // namespace

Transaction::Transaction(const QString& folder, const QString& staging)
    : m_folder(folder), m_staging(QDir::cleanPath(m_folder.filePath(staging)))
{
}

Result<> Transaction::commit(const std::vector<FileChange>& changes) const
{
    for (const FileChange& change : changes) {
        if (auto writable = checkWritable(QDir::cleanPath(m_folder.filePath(change.path))); !writable)
            return writable;
    }
    if (changes.size() <= 1)
        return apply(changes);
    return whileLocked(m_staging, [&] {
        auto outcome = finish();
        if (!outcome)
            return outcome;
        outcome = stage(changes);
        if (outcome)
            outcome = apply(changes);
        QFile::remove(journalPath());
        QDir(m_staging).removeRecursively();
        return outcome;
    });
}

Result<> Transaction::recover() const
{
    if (!QFileInfo::exists(m_staging))
        return Done();
    return whileLocked(m_staging, [this] { return finish(); });
}

Result<> Transaction::stage(const std::vector<FileChange>& changes) const
{
    Value::List journal;
    for (const FileChange& change : changes) {
        const auto before = contentIfAny(m_folder.filePath(change.path));
        if (!before)
            return before.error();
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
    auto journal = QFileInfo::exists(journalPath()) ? readJsonFile(journalPath()) : Value(Value::List());
    if (!journal)
        return journal.error();
    std::vector<Content> contents(journal->list().size());
    std::vector<FileChange> pending;
    for (std::size_t index = 0; index < contents.size(); ++index) {
        Value& entry = journal->editList()[index];
        const QString path = QString::fromStdString(entry["path"].text());
        // A journal may have come with someone else's project. Only an include can rightly lead out of the folder.
        if (QDir::isAbsolutePath(path) || (QDir::cleanPath(path).startsWith("../") && !path.endsWith(".json")))
            return fileFailure(journalPath(), "this journal names a file outside the project; delete its folder");
        const auto now = contentIfAny(m_folder.filePath(path));
        auto staged = contentIfAny(m_staging + '/' + QString::number(index));
        if (!now || !staged)
            return now ? staged.error() : now.error();
        if (fingerprint(*now) == entry["after"])
            continue;
        if (fingerprint(*now) != entry["before"] || fingerprint(*staged) != entry["after"]) {
            return fileFailure(QDir::cleanPath(m_folder.filePath(path)),
                               "a save was interrupted, and this file has changed since. What was being saved is in " +
                                   m_staging.toStdString() + "; take what you need, then delete that folder");
        }
        contents[index] = std::move(*staged);
        pending.push_back({path, contents[index]});
    }
    if (auto applied = apply(pending); !applied)
        return applied;
    QFile::remove(journalPath());
    QDir(m_staging).removeRecursively();
    return Done();
}

Result<> Transaction::apply(const std::vector<FileChange>& changes) const
{
    std::vector<std::pair<QString, Content>> replaced;
    for (const FileChange& change : changes) {
        const QString path = QDir::cleanPath(m_folder.filePath(change.path));
        auto before = contentIfAny(path);
        const Result<> outcome = before ? put(path, change.content) : before.error();
        if (outcome) {
            replaced.emplace_back(path, std::move(*before));
            continue;
        }
        Failure failure = outcome.error();
        for (const auto& [earlierPath, content] : replaced) {
            if (!put(earlierPath, content))
                failure.message += "; " + earlierPath.toStdString() + " could not be put back as it was";
        }
        return failure;
    }
    return Done();
}

QString Transaction::journalPath() const
{
    return m_staging + "/journal.json";
}

} // namespace craftwright::storage
