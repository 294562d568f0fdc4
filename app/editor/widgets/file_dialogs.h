// File dialogs that start in the folder used last. Each returns nothing if it is cancelled.
#pragma once

#include <QStringList>

class QWidget;

namespace craftwright::editor {

/// `filter` is as for QFileDialog: "Projects (*.craft.json)".
QString askForFile(QWidget* parent, const QString& title, const QString& filter);
QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter);
/// `suffix` has no dot; `description` names such files.
QString askForNewFile(QWidget* parent, const QString& title, const QString& name, const QString& suffix,
                      const QString& description);
QString askForFolder(QWidget* parent, const QString& title, const QString& start);

} // namespace craftwright::editor
