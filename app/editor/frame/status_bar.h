#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace craftwright::editor {

class Document;

/// The count of problems, which opens their panel; passing remarks; a simulation's progress; and the project's file.
class StatusBar : public QStatusBar {
public:
    StatusBar(Document& document, QAction& problemsAction);

    void remark(const QString& text);
    void showProgress(std::optional<int> percent);

private:
    void refresh();

    Document& m_document;
    QToolButton* m_problems;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QLabel* m_file;
};

} // namespace craftwright::editor
