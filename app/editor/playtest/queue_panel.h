#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QToolButton;
class QVBoxLayout;

namespace craftwright::editor {

/// What the server shows the player: their own jobs, which they can cancel, and what each machine is working on.
class QueuePanel : public QFrame {
    Q_OBJECT

public:
    explicit QueuePanel(Bench& bench);

private:
    struct JobRow {
        QWidget* frame = nullptr;
        QLabel* name = nullptr;
        QLabel* state = nullptr;
        QProgressBar* progress = nullptr;
        QToolButton* cancel = nullptr;
        rules::JobId job{};
    };

    void addRow();
    void showJob(JobRow& row, const rules::Queue& queue, std::size_t position);
    void refresh();

    Bench& m_bench;
    QVBoxLayout* m_layout;
    QLabel* m_note;
    std::vector<JobRow> m_rows;
};

} // namespace craftwright::editor
