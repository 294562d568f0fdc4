#include "app/editor/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace craftwright::editor {
namespace {

constexpr const char* lastFolderKey = "lastFolder";

QString lastFolder()
{
    return QSettings().value(lastFolderKey, QDir::homePath()).toString();
}

QStringList chosenIn(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(lastFolderKey, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QString askForFile(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter + ";;All files (*)");
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog).value(0);
}

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter + ";;All files (*)");
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenIn(dialog);
}

QString askForNewFile(QWidget* parent, const QString& title, const QString& name, const QString& suffix,
                      const QString& description)
{
    static const QRegularExpression unfit(R"([\\/:*?"<>|])");
    QFileDialog dialog(parent, title, lastFolder(), QString("%1 (*.%2)").arg(description, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QString(name).replace(unfit, "_") + '.' + suffix);
    return chosenIn(dialog).value(0);
}

QString askForFolder(QWidget* parent, const QString& title, const QString& start)
{
    QFileDialog dialog(parent, title, start.isEmpty() ? lastFolder() : start);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenIn(dialog).value(0);
}

} // namespace craftwright::editor
