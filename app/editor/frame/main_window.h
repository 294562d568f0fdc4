#pragma once

#include "app/editor/frame/project_files.h"
#include "app/editor/frame/transfers.h"

#include <QMainWindow>

namespace craftwright::editor {

class StatusBar;
class Workspace;

/// Owns the document, and connects the pages to it and to one another.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    ProjectFiles& files() { return m_files; }
    /// Opens that scenario of the next project on the bench.
    void playtestOnceOpen(const ScenarioId& scenario);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages(StatusBar& status);
    void showTitle();
    void restoreLayout();
    void saveLayout() const;

    Document m_document;
    ProjectFiles m_files{m_document, *this};
    Transfers m_transfers{m_document, m_files, *this};
    Workspace* m_workspace = nullptr;
};

} // namespace craftwright::editor
