#pragma once

#include "app/editor/simulate/finished_run.h"

#include <QFrame>

class QLabel;

namespace craftwright::editor {

class Banner;
class ChartPanel;
class SummaryPanel;

/// All that a run found: the bottleneck, the numbers and the charts.
class ResultsView : public QFrame {
public:
    ResultsView();

    void setRun(const RunPtr& run);

private:
    RunPtr m_run;
    QLabel* m_extent;
    Banner* m_bottleneck;
    SummaryPanel* m_summary;
    std::vector<ChartPanel*> m_charts;
};

} // namespace craftwright::editor
