#pragma once

#include "app/editor/simulate/finished_run.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace craftwright::charts {
class ChartView;
}

namespace craftwright::editor {

class EmptyState;

enum class ChartKind { Stock, Throughput, Queues, Machines, Timeline, TimeToItem, Currency };

QString chartName(ChartKind kind);

/// One chart of a run, with the choice of what it shows, and its export. It is drawn when it comes into view.
class ChartPanel : public QFrame {
    Q_OBJECT

public:
    explicit ChartPanel(ChartKind kind);

    /// Keeps the chosen series, as far as the new run has them. With an earlier run, the follower shows that.
    void setRun(RunPtr run, RunPtr earlier);
    /// The panel beside this one. It has no choice of its own, and the two share their series, axes and zoom.
    void lead(ChartPanel& follower);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeChooser();
    void fillChooser();
    void readChooser();
    void redraw();
    void zoomLike(const ChartPanel& other);

    ChartKind m_kind;
    RunPtr m_run;
    /// What the other panel shows, or null.
    RunPtr m_rival;
    /// Null in a panel that follows.
    ChartPanel* m_follower = nullptr;
    std::vector<Metric> m_offered;
    std::vector<Metric> m_shown;
    bool m_isChosenByHand = false;
    bool m_needsDrawing = false;
    bool m_isFollowingZoom = false;
    charts::ChartView* m_view;
    QPushButton* m_choose;
    QListWidget* m_choices;
    QPushButton* m_zoomOut;
    QLabel* m_hint;
    EmptyState* m_empty;
    QStackedWidget* m_panes;
};

} // namespace craftwright::editor
