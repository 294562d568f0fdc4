#pragma once

#include "app/editor/style/theme.h"

class QMainWindow;

namespace craftwright::editor {

class Document;
class ProjectFiles;
class Transfers;
class Workspace;

/// File, Edit, View and Help, with their shortcuts.
void addMenus(QMainWindow& window, Document& document, ProjectFiles& files, Transfers& transfers, Workspace& workspace);

/// The one that was last chosen in the View menu.
ThemeMode chosenTheme();

} // namespace craftwright::editor
