#pragma once

#include "app/editor/document/document.h"
#include "engine/storage/unsaved_work.h"

#include <QDateTime>
#include <QLockFile>

namespace craftwright::editor {

/// What an editor that no longer runs left unsaved. While this exists, no other editor is offered the same.
struct AbandonedWork {
    storage::UnsavedWork work;
    QDateTime time;
    QString file;
    std::unique_ptr<QLockFile> claim;
};

/// Keeps a document's unsaved edits in the user's own data folder. They go when they are saved or given up.
class Journal : public QObject {
    Q_OBJECT

public:
    explicit Journal(Document& document);
    ~Journal() override;

    bool isCurrent() const { return !m_writer.isRunning(); }
    /// Returns when the edits so far are on disk.
    void flush() { m_writer.wait(); }
    /// Whether another editor had the project open when this one opened it.
    bool isShared() const { return m_projectClaim && !m_projectClaim->isLocked(); }

    /// The latest, of one project or of any.
    static std::optional<AbandonedWork> abandoned(const std::optional<QString>& projectFile);

Q_SIGNALS:
    void failed(const craftwright::Failure& failure);

private:
    void write();
    void claimProject();

    Document& m_document;
    QString m_file;
    QLockFile m_claim;
    std::unique_ptr<QLockFile> m_projectClaim;
    BackgroundTask m_writer;
};

} // namespace craftwright::editor
