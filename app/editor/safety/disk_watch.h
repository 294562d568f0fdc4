#pragma once

#include "app/editor/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace craftwright::editor {

/// Brings in what other programs do to the project's files, as one step to undo, keeping unsaved edits.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    enum class Outcome { Current, Unreadable, Declined };

    DiskWatch(Document& document, QWidget& window);

    Outcome catchUp();

Q_SIGNALS:
    void remarked(const QString& text);

private:
    void watch();
    void catchUpIfIdle();

    Document& m_document;
    QWidget& m_window;
    QFileSystemWatcher m_watcher;
    /// A pull writes many files, one after another.
    QTimer m_quiet;
    /// The user put a collision off, and is asked again only on saving.
    bool m_isPutOff = false;
};

} // namespace craftwright::editor
