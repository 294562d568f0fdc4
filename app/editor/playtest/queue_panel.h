#pragma once

#include "app/editor/playtest/bench.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QToolButton;
class QVBoxLayout;

namespace craftwright::editor {

/// What the server shows the player: their harvest, the jobs that they can cancel, and what each machine is working on.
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
        QToolButton* cancelStage = nullptr;
        rules::JobId job{};
        rules::OwnerIndex owner{};
    };

    JobRow& rowAt(std::size_t position);
    void cancel(const JobRow& row, bool onlyStage);
    void showHarvest(JobRow& row, const rules::Gathering& round);
    void showJob(JobRow& row, const rules::Queue& queue, std::size_t position);
    void refresh();

    Bench& m_bench;
    QVBoxLayout* m_layout;
    QLabel* m_note;
    std::vector<JobRow> m_rows;
};

} // namespace craftwright::editor
