#pragma once

#include <QFrame>

class QBoxLayout;

namespace craftwright::editor {

class ProjectFiles;
class Transfers;

/// What the window shows while no project is open.
class WelcomePage : public QFrame {
public:
    WelcomePage(ProjectFiles& files, Transfers& transfers);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ProjectFiles& m_files;
    QBoxLayout* m_recent;
};

} // namespace craftwright::editor
