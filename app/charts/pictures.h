// Records' pictures, for whatever draws them. A file is read again once it has changed.
#pragma once

#include "engine/model/records/project.h"

#include <QPixmap>

class QPainter;

namespace craftwright::charts {

/// The file of a record's own picture; else of one that an item inherits, or that of the first thing which a recipe or
/// a source gives. Empty if there is none.
QString pictureFileOf(const RecordIndex& index, const QString& folder, RecordKind kind, std::string_view id);

/// Scaled to fit a square of that many pixels. Null if the file cannot be read.
QImage readPicture(const QString& file, int side);
/// The same, remembered; on the application's thread.
QPixmap thumbnailOf(const QString& file, int side);
/// Centred in the square, and sharp enough for paper if the painter is no screen's. False if the file cannot be read.
bool paintPicture(QPainter& painter, const QRectF& square, const QString& file);

} // namespace craftwright::charts
