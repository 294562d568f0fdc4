// Changes several files as one. The new contents are first staged, then a journal is written, and only then is any
// file replaced, by renaming. So after a crash either there is no journal and nothing has changed, or all can be
// finished.
#pragma once

#include "engine/model/base/result.h"

#include <QDir>

#include <optional>
#include <vector>

namespace craftwright::storage {

struct FileChange {
    /// Relative to the transaction's folder.
    QString path;
    /// Without one, the file is removed.
    std::optional<std::string_view> content;
};

class Transaction {
public:
    /// `staging` is relative to the folder, and exists only while a change is under way.
    Transaction(const QString& folder, const QString& staging);

    /// Makes all of the changes or none.
    Result<> commit(const std::vector<FileChange>& changes) const;
    /// Finishes or forgets what a crash interrupted. Fails rather than replace a file that was changed since.
    Result<> recover() const;

    /// The file is part of a change that is begun and not finished.
    bool isChanging(const QString& file) const;

    /// The first half of `commit`: from here on, `recover` makes the changes.
    Result<> stage(const std::vector<FileChange>& changes) const;

private:
    Result<> finish() const;
    QString journalPath() const;

    QDir m_folder;
    QString m_staging;
};

Transaction exportTransaction(const QString& folder);
/// Fails if an export into one of the folders above the file was cut short, and may have left it or its neighbours old.
Result<> checkWhollyExported(const QString& file);

} // namespace craftwright::storage
