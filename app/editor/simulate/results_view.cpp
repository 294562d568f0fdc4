#include "app/editor/simulate/results_view.h"

#include "app/editor/findings/blocks_view.h"
#include "app/editor/findings/sheet_view.h"
#include "app/editor/simulate/chart_panel.h"
#include "app/editor/simulate/summary_panel.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/report/change_sheets.h"
#include "app/report/play_blocks.h"

#include <QTabWidget>

namespace craftwright::editor {

void ResultsView::Side::setRun(const RunPtr& run, const QString& name) const
{
    constexpr std::size_t mostSteps = 400;
    summary->setRun(*run);
    std::vector<report::Block> blocks = report::forecastBlocks({run, &run->result});
    blocks.emplace_back(report::walkthroughSheet(run->result).first(mostSteps));
    play->setBlocks(std::move(blocks));
    for (QLabel* caption : captions)
        caption->setText(name);
}

ResultsView::ResultsView()
    : m_extent(new ElidedLabel("muted")),
      m_rivals(comboBox("Compare with")),
      m_bottleneck(new Banner(Tone::Info)),
      m_tabs(new QTabWidget),
      m_differences(new SheetView("Differences")),
      m_earlier{new SummaryPanel, new BlocksView},
      m_later{new SummaryPanel, new BlocksView}
{
    setProperty("role", "surface");
    m_bottleneck->setAccessibleName("Bottleneck");
    m_tabs->setAccessibleName("Results");
    m_tabs->addTab(pairUp(m_earlier.play, m_later.play), "Forecast");
    m_tabs->setTabVisible(0, false);
    m_tabs->addTab(pairUp(m_earlier.summary, m_later.summary), "Summary");
    for (const ChartKind kind : {ChartKind::Stock, ChartKind::Throughput, ChartKind::Queues, ChartKind::Machines,
                                 ChartKind::Timeline, ChartKind::TimeToItem, ChartKind::Currency}) {
        auto* earlier = new ChartPanel(kind);
        m_charts.emplace_back(new ChartPanel(kind))->lead(*earlier);
        m_tabs->addTab(pairUp(earlier, m_charts.back()), chartName(kind));
    }
    m_tabs->addTab(m_differences, "Differences");
    QHBoxLayout* heading = row({label("Results", "heading"), m_extent, m_rivals}, 10);
    heading->setStretchFactor(m_extent, 1);
    setLayout(column({column({heading, m_bottleneck}, 10, {16, 14, 12, 4}), m_tabs}, 0));
    connect(m_rivals, &QComboBox::activated, this, &ResultsView::compare);
    compare();
}

void ResultsView::setRun(const RunPtr& run)
{
    constexpr std::size_t mostKept = 8;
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
    const bool hadPlayers = m_tabs->isTabVisible(0);
    m_tabs->setTabVisible(0, !result.legs.empty());
    if (result.legs.empty() ? m_tabs->currentIndex() == 0 : !hadPlayers)
        m_tabs->setCurrentIndex(result.legs.empty() ? 1 : 0);
    m_tabs->setTabVisible(m_tabs->indexOf(m_differences) - 1, !run->snapshot.project().all<Vendor>().empty());

    if (std::ranges::count(m_kept, run, &Kept::run) == 0) {
        const QString scenario = toQt(run->snapshot.displayName(RecordKind::Scenario, result.scenario.text()));
        m_kept.insert(m_kept.begin(), {run, "Run " + QString::number(++m_runCount) + ": " + scenario});
        m_kept.resize(std::min(m_kept.size(), mostKept));
    }
    m_later.setRun(run, std::ranges::find(m_kept, run, &Kept::run)->name);
    const QString rival = m_rivals->currentText();
    m_rivals->clear();
    m_rivals->addItem("Compare with…");
    for (const Kept& kept : m_kept) {
        if (kept.run != run)
            m_rivals->addItem(kept.name);
    }
    m_rivals->setCurrentText(rival);
    compare();
}

void ResultsView::forgetRuns()
{
    m_kept.clear();
    m_runCount = 0;
    m_rivals->clear();
    compare();
}

QWidget* ResultsView::pairUp(QWidget* earlier, QWidget* later)
{
    QHBoxLayout* pair = row({}, 0);
    for (const auto& [side, content] : {std::pair(&m_earlier, earlier), std::pair(&m_later, later)}) {
        QLabel* caption = side->captions.emplace_back(new ElidedLabel("heading"));
        caption->setContentsMargins(16, 10, 0, 0);
        pair->addWidget(framed(column({caption, content}, 0), "surface"), 1);
    }
    return framed(pair, "surface");
}

void ResultsView::compare()
{
    const auto rival = std::ranges::find(m_kept, m_rivals->currentText(), &Kept::name);
    const bool isComparing = rival != m_kept.end();
    m_rivals->setVisible(m_rivals->count() > 1);
    m_rivals->setItemText(0, isComparing ? "Stop comparing" : "Compare with…");
    m_tabs->setTabVisible(m_tabs->indexOf(m_differences), isComparing);
    for (QLabel* caption : m_earlier.captions)
        caption->parentWidget()->setVisible(isComparing);
    for (QLabel* caption : m_later.captions)
        caption->setVisible(isComparing);
    if (isComparing) {
        m_earlier.setRun(rival->run, rival->name);
        report::Sheet sheet = report::resultChangeSheet(rival->run->result, m_run->result, m_run->snapshot);
        sheet.columns[1].heading = rival->name.toStdString();
        sheet.columns[2].heading = m_later.captions.front()->text().toStdString();
        m_differences->setSheet(sheet);
    }
    for (ChartPanel* chart : m_run ? m_charts : std::span<ChartPanel*>())
        chart->setRun(m_run, isComparing ? rival->run : nullptr);
    Q_EMIT comparingChanged(isComparing);
}

} // namespace craftwright::editor
