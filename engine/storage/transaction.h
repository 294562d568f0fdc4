// Changes several files as one. The new contents are first staged, then a journal is written, and only then is any
// file replaced, by renaming. So after a crash either there is no journal and nothing has changed, or all can be
// finished. One program at a time changes a folder; another waits for its turn.
#pragma once

#include "engine/model/base/result.h"

#include <QDir>

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

namespace craftwright::storage {

struct FileChange {
    /// Relative to the transaction's folder.
    QString path;
    /// Without one, the file is removed.
    std::optional<std::string_view> content;
};

using FileChanges = std::vector<FileChange>;

class Transaction {
public:
    /// Longer than the 30 s after which Qt takes a lock whose owner it cannot tell for abandoned.
    static constexpr std::chrono::seconds usualPatience{35};

    /// `staging` is relative to the folder, and exists only while a change is under way. `patience` is how long to wait
    /// for another program before failing.
    Transaction(const QString& folder, const QString& staging, std::chrono::milliseconds patience = usualPatience);

    /// Makes all of the changes that `decide` returns, or none. No other program changes the folder from before it is
    /// called until they are made, so whatever they depend on must be read within it.
    Result<> commit(const std::function<Result<FileChanges>()>& decide) const;
    /// Waits for a change that is under way, and finishes or forgets one that a crash interrupted. Fails rather than
    /// replace a file that was changed since.
    Result<> recover() const;

    /// A change of several files is begun and not finished.
    bool isUnderWay() const;
    /// The file is part of such a change.
    bool isChanging(const QString& file) const;

    /// The first half of `commit`: from here on, `recover` makes the changes.
    Result<> stage(const FileChanges& changes) const;

private:
    Result<> whileLocked(const std::function<Result<>()>& work) const;
    Result<> make(const FileChanges& changes) const;
    Result<> finish() const;
    QString journalPath() const;

    QDir m_folder;
    QString m_staging;
    std::chrono::milliseconds m_patience;
};

Transaction exportTransaction(const QString& folder);
/// Fails if an export into one of the folders above the file was cut short, and may have left it or its neighbours old.
Result<> checkWhollyExported(const QString& file);

} // namespace craftwright::storage
