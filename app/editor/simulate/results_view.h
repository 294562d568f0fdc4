#pragma once

#include "app/editor/simulate/finished_run.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QTabWidget;

namespace craftwright::editor {

class Banner;
class BlocksView;
class ChartPanel;
class SheetView;
class SummaryPanel;

/// All that a run found: the bottleneck, the numbers and the charts. An earlier run can be shown beside it.
class ResultsView : public QFrame {
    Q_OBJECT

public:
    ResultsView();

    /// The last few that were shown are offered for comparison.
    void setRun(const RunPtr& run);
    void forgetRuns();

Q_SIGNALS:
    void comparingChanged(bool isComparing);

private:
    /// What shows one of the two runs, but for the charts.
    struct Side {
        void setRun(const RunPtr& run, const QString& name) const;

        SummaryPanel* summary = nullptr;
        BlocksView* play = nullptr;
        /// One on each tab.
        std::vector<QLabel*> captions;
    };
    struct Kept {
        RunPtr run;
        QString name;
    };

    QWidget* pairUp(QWidget* earlier, QWidget* later);
    void compare();

    RunPtr m_run;
    std::vector<Kept> m_kept;
    int m_runCount = 0;
    QLabel* m_extent;
    QComboBox* m_rivals;
    Banner* m_bottleneck;
    QTabWidget* m_tabs;
    SheetView* m_differences;
    /// Those of the later run, each of which leads that of the earlier.
    std::vector<ChartPanel*> m_charts;
    Side m_earlier;
    Side m_later;
};

} // namespace craftwright::editor
