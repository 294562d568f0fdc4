// The game's own map of a level, and where it lies in the world.
#pragma once

#include "app/editor/document/document.h"

#include <QImage>
#include <QTransform>

namespace craftwright::editor {

/// Null if the level has none.
const LevelMap* mapOf(const Project& project, std::string_view level);
/// Large enough for any screen; null if the file cannot be read.
QImage readMapPicture(const QString& file);

/// From the pixels of a picture that wide.
QTransform toWorld(const LevelMap& map, int pixelsAcross);
/// The map that takes one line, in those pixels, onto another in the world. Neither may be a mere point.
LevelMap placedBy(LevelMap map, int pixelsAcross, const QLineF& onPicture, const QLineF& inWorld);

struct MapPicture {
    /// Null if there is none to show.
    QImage image;
    QTransform toWorld;
    QString file;

    /// Reads the file only if it is another one.
    void follow(const Document& document, std::string_view level);
};

} // namespace craftwright::editor
