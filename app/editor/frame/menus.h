#pragma once

class QMainWindow;

namespace craftwright::editor {

class Document;
class ProjectFiles;
class Transfers;
class Workspace;

/// File, Edit, View and Help, with their shortcuts.
void addMenus(QMainWindow& window, Document& document, ProjectFiles& files, Transfers& transfers, Workspace& workspace);

/// Applies the theme that was last chosen in the View menu.
void applyChosenTheme();

} // namespace craftwright::editor
