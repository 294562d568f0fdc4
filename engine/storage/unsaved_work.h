// Edits that are not saved yet, as a file of their own that outlives a crash.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/records/project.h"

#include <QString>

namespace craftwright::storage {

struct UnsavedWork {
    /// Empty for a project that was never saved.
    QString projectFile;
    // Only the records that differ, so that they can be merged into whatever the files hold by then.
    Project saved;
    Project edited;
};

Result<> writeUnsavedWork(const QString& path, const UnsavedWork& work);
Result<UnsavedWork> readUnsavedWork(const QString& path);

} // namespace craftwright::storage
