#pragma once

#include "app/editor/document/document.h"
#include "engine/balance/effort.h"

class QProgressBar;
class QPushButton;

namespace craftwright::editor {

class Banner;

/// Long work on a snapshot of the project, with the widgets that go with it: a button that starts it, progress and
/// Cancel, and banners that tell why it failed, or that the data has changed since. Its owner places them.
class Study : public QObject {
    Q_OBJECT

public:
    /// What the work has found is shown by calling this, on the UI thread.
    using Presentation = std::function<void()>;
    /// Runs off the UI thread, and only on a project without errors.
    using Work = std::function<Result<Presentation>(const Project&, const balance::Effort&)>;

    /// `prepare` reads the inputs when the button is pressed.
    Study(Document& document, const QString& verb, std::function<Result<Work>()> prepare, QObject* parent);

    void start();
    bool isRunning() const { return m_task.isRunning(); }
    /// Whether what was last presented is of the project as it is now.
    bool isCurrent() const;

    QPushButton* starter;
    QPushButton* canceller;
    QProgressBar* progress;
    Banner* failure;
    Banner* stale;

Q_SIGNALS:
    void stateChanged();

private:
    void showState();

    Document& m_document;
    std::function<Result<Work>()> m_prepare;
    std::optional<Project> m_presented;
    BackgroundTask m_task;
};

} // namespace craftwright::editor
