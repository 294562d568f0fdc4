// The globs of a project's `include`. `*` and `?` match within a name, without case, and `**` any number of folders.
// Wildcards pass over hidden files and folders.
#pragma once

#include <QDir>

#include <string_view>

namespace craftwright::storage {

/// Without wildcards, a glob names one file, which must exist.
bool hasWildcards(std::string_view glob);

/// The files that match, relative to the folder, with `/`, sorted.
QStringList expandInclude(const QDir& folder, std::string_view glob);

/// Whether the glob would match a file at this relative path.
bool includeMatches(std::string_view glob, std::string_view path);

} // namespace craftwright::storage
