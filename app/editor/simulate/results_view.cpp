#include "app/editor/simulate/results_view.h"

#include "app/editor/simulate/chart_panel.h"
#include "app/editor/simulate/summary_panel.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QTabWidget>

namespace craftwright::editor {

ResultsView::ResultsView()
    : m_extent(new ElidedLabel("muted")), m_bottleneck(new Banner(Tone::Info)), m_summary(new SummaryPanel)
{
    setProperty("role", "surface");
    m_bottleneck->setAccessibleName("Bottleneck");
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName("Results");
    tabs->addTab(m_summary, "Summary");
    for (const ChartKind kind : {ChartKind::Stock, ChartKind::Throughput, ChartKind::Queues, ChartKind::Machines,
                                 ChartKind::Timeline, ChartKind::TimeToItem}) {
        m_charts.push_back(new ChartPanel(kind));
        tabs->addTab(m_charts.back(), chartName(kind));
    }
    QHBoxLayout* heading = row({label("Results", "heading"), m_extent}, 10);
    heading->setStretchFactor(m_extent, 1);
    setLayout(column({column({heading, m_bottleneck}, 10, {16, 14, 12, 4}), tabs}, 0));
}

void ResultsView::setRun(const RunPtr& run)
{
    if (run == m_run)
        return;
    m_run = run;
    const simulation::SimulationResult& result = run->result;
    QString extent = counted(static_cast<std::size_t>(result.runs.value), "run") + " of " +
                     toQt(formatDuration(result.duration.value));
    if (result.warmup.value > 0)
        extent += ", measured after " + toQt(formatDuration(result.warmup.value));
    m_extent->setText(extent + ", seed " + QString::number(result.seed.value));
    m_bottleneck->setText(toQt(result.bottleneck));
    m_summary->setRun(*run);
    for (ChartPanel* chart : m_charts)
        chart->setRun(run);
}

} // namespace craftwright::editor
