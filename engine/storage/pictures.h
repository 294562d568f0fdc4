// The image files that a project names. A path counts from the project's folder, unless it is absolute.
#pragma once

#include "engine/model/editing/edit.h"
#include "engine/model/records/diagnostic.h"

#include <QStringList>

namespace craftwright::storage {

/// The endings of the files that can be shown, without a dot.
const QStringList& pictureSuffixes();

QString pictureFile(const QString& folder, const PicturePath& picture);
/// How a project in the folder names a file: from there, or by its whole path if it has no folder on that disk.
PicturePath picturePathFor(const QString& folder, const QString& file);

/// A `missing-picture` warning for each that names no file, or one of a kind that cannot be shown.
Diagnostics checkPictures(const Project& project, const QString& folder);

/// For a project that moves to another folder. Copies the pictures that lie within the old one, but replaces no file,
/// and gives the edits that keep all others where they are.
Result<std::vector<Edit>> takePicturesAlong(const Project& project, const QString& from, const QString& to);

} // namespace craftwright::storage
