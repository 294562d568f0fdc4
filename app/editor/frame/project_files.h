// Opening and saving, with their dialogs. Neither loses unsaved work without asking.
#pragma once

#include "app/editor/safety/disk_watch.h"
#include "app/editor/safety/journal.h"

namespace craftwright::editor {

class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget& window);

    void createProject();
    void openExample();
    void askAndOpen();
    /// Takes a project file or its folder.
    void open(const QString& path);
    /// For a start without a project: offers back what a crashed editor left unsaved, if anything.
    void offerAbandonedWork();
    void close();
    // These return whether the project was saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved changes. False if the user would rather stay.
    bool mayLeave();

    const Journal& journal() const { return m_journal; }
    /// Project files, the latest first.
    static QStringList recent();

Q_SIGNALS:
    void remarked(const QString& text);

private:
    bool load(const QString& path);
    void offer(const AbandonedWork& abandoned);
    /// Nothing if the user declines the merge.
    std::optional<Result<>> mergeAndWrite();
    Result<> write(storage::OutsideChanges outsideChanges);
    QStringList readOnlyFiles() const;
    void rememberProject();

    Document& m_document;
    QWidget& m_window;
    Journal m_journal;
    DiskWatch m_watch;
};

} // namespace craftwright::editor
