#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

/// Asks for players' saves, and lists what loading them under the project's data would refund or lose. The project
/// must have no errors.
void checkSavesWithDialog(QWidget* parent, const Project& project);

} // namespace craftwright::editor
