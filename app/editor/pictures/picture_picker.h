#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

/// The image files in a folder and those below it, sorted. It stops after looking at 100,000 files.
QStringList picturesIn(const QString& folder);
/// Any image file, through the system's dialog; empty if it was cancelled.
QString askForPictureFile(QWidget* parent, const QString& title);
/// Offers the pictures that lie with the project or beside those in use, or else any file.
std::optional<PicturePath> askForPicture(QWidget* parent, const Document& document);

} // namespace craftwright::editor
