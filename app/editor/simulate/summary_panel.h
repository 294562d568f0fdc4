#pragma once

#include "app/editor/simulate/finished_run.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace craftwright::editor {

/// A run in numbers: its targets, met or missed, and every metric.
class SummaryPanel : public QFrame {
public:
    SummaryPanel();

    void setRun(const FinishedRun& run);

private:
    void showTargets(const FinishedRun& run);
    void showMetrics(const FinishedRun& run);
    void narrow();

    QLabel* m_verdict;
    QTreeWidget* m_targets;
    QLabel* m_unreached;
    QLineEdit* m_search;
    QTreeWidget* m_metrics;
};

} // namespace craftwright::editor
