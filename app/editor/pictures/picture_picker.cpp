#include "app/editor/pictures/picture_picker.h"

#include "app/editor/style/icons.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/waiting.h"
#include "engine/storage/pictures.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>

namespace craftwright::editor {
namespace {

QStringList picturesAround(const Project& project, const QString& projectFolder)
{
    std::set<QString> folders;
    if (!projectFolder.isEmpty())
        folders.insert(projectFolder);
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : project.records(kind)) {
            const QString file = record->picture ? storage::pictureFile(projectFolder, *record->picture) : QString();
            if (!file.isEmpty() && (projectFolder.isEmpty() || !file.startsWith(projectFolder + '/')))
                folders.insert(QFileInfo(file).path());
        }
    }
    QStringList files;
    for (const QString& folder : folders)
        files << picturesIn(folder);
    files.removeDuplicates();
    return files;
}

/// Empty if it was cancelled.
QString chooseAmong(QWidget* parent, const QStringList& files)
{
    Prompt prompt(parent, "Choose a picture", {});
    QLineEdit* search = searchBox("Search pictures");
    auto* gallery = new QListWidget;
    gallery->setAccessibleName("Pictures");
    gallery->setProperty("role", "boxed");
    gallery->setViewMode(QListView::IconMode);
    gallery->setMovement(QListView::Static);
    gallery->setResizeMode(QListView::Adjust);
    gallery->setUniformItemSizes(true);
    gallery->setIconSize({44, 44});
    gallery->setMinimumSize(700, 400);
    for (const QString& file : files) {
        auto* entry = new QListWidgetItem(tileIcon(QFileInfo(file).completeBaseName(), file),
                                          QFileInfo(file).completeBaseName(), gallery);
        entry->setSizeHint({110, 78});
    }
    prompt.add(framed(column({search, gallery}), ""));
    QPushButton* accept = prompt.addAnswer("Choose");
    prompt.addAnswer("Another file…");
    prompt.addCancel();
    accept->setEnabled(false);
    QObject::connect(gallery, &QListWidget::currentRowChanged, accept,
                     [accept](int row) { accept->setEnabled(row >= 0); });
    QObject::connect(gallery, &QListWidget::itemDoubleClicked, accept, &QPushButton::click);
    QObject::connect(search, &QLineEdit::textChanged, gallery, [gallery](const QString& sought) {
        int first = -1;
        for (int row = gallery->count() - 1; row >= 0; --row) {
            const bool matches =
                plainKey(gallery->item(row)->text().toStdString()).find(plainKey(sought.toStdString())) !=
                std::string::npos;
            gallery->setRowHidden(row, !matches);
            first = matches ? row : first;
        }
        gallery->setCurrentRow(first);
    });
    search->setFocus();
    const int answer = prompt.exec();
    return answer == 1   ? files.value(gallery->currentRow())
           : answer == 2 ? askForPictureFile(parent, "Choose a picture")
                         : QString();
}

} // namespace

QStringList picturesIn(const QString& folder)
{
    constexpr int mostLookedAt = 100'000;
    QStringList files;
    QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories);
    for (int seen = 0; seen < mostLookedAt && entries.hasNext(); ++seen) {
        if (const QFileInfo file = entries.nextFileInfo();
            storage::pictureSuffixes().contains(file.suffix(), Qt::CaseInsensitive))
            files << file.filePath();
    }
    files.sort(Qt::CaseInsensitive);
    return files;
}

QString askForPictureFile(QWidget* parent, const QString& title)
{
    return askForFile(parent, title, "Pictures (*." + storage::pictureSuffixes().join(" *.") + ')');
}

std::optional<PicturePath> askForPicture(QWidget* parent, const Document& document)
{
    const QString folder = document.pictureFolder();
    const auto files = resultUnlessCancelled(parent, "Looking for pictures…", [project = document.project(), folder] {
        return picturesAround(project, folder);
    });
    const QString file = !files             ? QString()
                         : files->isEmpty() ? askForPictureFile(parent, "Choose a picture")
                                            : chooseAmong(parent, *files);
    return file.isEmpty() ? std::nullopt : std::optional(storage::picturePathFor(folder, file));
}

} // namespace craftwright::editor
