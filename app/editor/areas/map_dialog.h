#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

/// Sets a picture under a level's areas, to scale by two points whose places in the world are known. Without a file it
/// is the picture that the level has.
void placeMapWithDialog(QWidget* parent, Document& document, const std::string& level, QString file = {});
Result<> removeMap(Document& document, const std::string& level);

} // namespace craftwright::editor
