// The folder beside a project file for what belongs to one machine, and not in version control.
#pragma once

#include "engine/storage/transaction.h"

namespace craftwright::storage {

Transaction projectTransaction(const QString& projectFile);

/// Commits changes to a project's files, keeping the staging area out of git.
Result<> commitProjectFiles(const QString& projectFile, const std::function<Result<FileChanges>()>& decide);

/// Where a file of the local state lies, whether or not it exists.
QString localFile(const QString& projectFile, const QString& name);

/// Makes the folder, and tells git to pass over it.
Result<> writeGitIgnore(const QString& projectFile);

/// Tells git and Perforce to pass over the local state. Adds to a .p4ignore that is already there.
Result<> writeIgnoreFiles(const QString& projectFile);

} // namespace craftwright::storage
