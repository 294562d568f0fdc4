// Whole files in and out. Every failure names its file.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/base/value.h"

#include <QStringList>

namespace craftwright::storage {

inline constexpr std::int64_t maxFileBytes = std::int64_t{256} * 1024 * 1024;

Failure fileFailure(const QString& path, std::string message);

Result<std::string> readFile(const QString& path);
Result<Value> readJsonFile(const QString& path);

/// Fails if the path is a folder, or a file marked read-only, as Perforce leaves those that are not checked out.
Result<> checkWritable(const QString& path);
/// Fails if the path is one of these files of a project, or any project file.
Result<> checkNotAmong(const QString& path, const QStringList& projectFiles);
/// Fails if a file with content is there that is not JSON of that kind: project files end in .json too, and a slip must
/// not cost one. `kind` reads "a save".
Result<> checkReplaceable(const QString& path, std::string_view kind, bool (*isOfKind)(const Value&));
/// Replaces the file in one step or not at all, and makes the folders on the way to it.
Result<> writeFile(const QString& path, std::string_view content);

/// In lower-case hexadecimal.
std::string sha256(std::string_view content);

} // namespace craftwright::storage
