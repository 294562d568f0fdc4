#include "app/editor/simulate/summary_panel.h"

#include "app/charts/wording.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

QTreeWidget* figuresList(const QStringList& headings, const QString& name)
{
    QTreeWidget* list = boxedList(headings, name);
    list->header()->setStretchLastSection(false);
    // The style keeps room for a sorting arrow, which Qt leaves out of a heading's size.
    list->header()->setMinimumSectionSize(list->fontMetrics().horizontalAdvance(headings[1]) + 44);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < headings.size(); ++column)
        list->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return list;
}

QTreeWidgetItem* figuresRow(const QStringList& texts)
{
    auto* item = new QTreeWidgetItem(texts);
    item->setToolTip(0, plainTip(texts.front()));
    for (int column = 1; column < texts.size(); ++column)
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

} // namespace

SummaryPanel::SummaryPanel()
    : m_verdict(paragraph({}, "heading")),
      m_targets(figuresList({"Target", "Statistic", "Wanted", "Result"}, "Targets")),
      m_unreached(paragraph({}, "warning")),
      m_search(searchBox("Search metrics")),
      m_metrics(figuresList({"Metric", "Mean", "p10", "Median", "p90"}, "Metrics"))
{
    setProperty("role", "surface");
    m_search->setFixedWidth(220);
    m_metrics->headerItem()->setToolTip(2, "One run in ten is at or below this.");
    m_metrics->headerItem()->setToolTip(4, "Nine runs in ten are at or below this.");
    setLayout(column({m_verdict, m_targets, m_unreached,
                      row({label("Metrics", "heading"), Stretch(), m_search}, 8, {0, 6, 0, 0}), m_metrics},
                     8, {16, 14, 12, 12}));
    connect(m_search, &QLineEdit::textChanged, this, &SummaryPanel::narrow);
}

void SummaryPanel::setRun(const FinishedRun& run)
{
    showTargets(run);
    showMetrics(run);
    constexpr std::size_t mostListed = 4;
    QStringList lines;
    const auto& goals = run.result.unreachedGoals;
    for (const simulation::UnreachedGoal& goal : std::span(goals).first(std::min(goals.size(), mostListed))) {
        lines.append(QString("%1 did not get %2 in %3 of runs: %4")
                         .arg(toQt(goal.who.text()), toQt(nameOfGoal(run.result, goal.item.text())),
                              toQt(charts::metricValueText(goal.share, MetricUnit::Share)), toQt(goal.cause)));
    }
    if (goals.size() > mostListed)
        lines.append("And " + counted(goals.size() - mostListed, "more goal") + '.');
    m_unreached->setText(lines.join('\n'));
    m_unreached->setVisible(!lines.isEmpty());
}

void SummaryPanel::showTargets(const FinishedRun& run)
{
    const auto& targets = run.result.targets;
    m_targets->clear();
    for (const TargetOutcome& outcome : targets) {
        const Target& target = outcome.target;
        QTreeWidgetItem* item = figuresRow({toQt(charts::metricLabel(*parseMetric(target.metric.text()), run.snapshot)),
                                            toQt(charts::statisticLabel(target.stat)), toQt(charts::boundsText(target)),
                                            toQt(charts::outcomeText(outcome)) + (outcome.met ? "" : ", missed")});
        item->setIcon(0, outcome.met ? icon("ok", &Theme::success) : icon(Severity::Error));
        m_targets->addTopLevelItem(item);
    }
    const auto met = std::ranges::count(targets, true, &TargetOutcome::met);
    m_verdict->setText(targets.empty() ? "Add targets to the scenario to have each run checked against them."
                                       : QString("%1 of %2 met").arg(met).arg(counted(targets.size(), "target")));
    restyle(m_verdict, "role", targets.empty() ? "hint" : "heading");
    m_targets->setVisible(!targets.empty());
    m_targets->ensurePolished();
    m_targets->setFixedHeight(m_targets->header()->sizeHint().height() + 4 +
                              m_targets->sizeHintForRow(0) * std::min(m_targets->topLevelItemCount(), 8));
}

void SummaryPanel::showMetrics(const FinishedRun& run)
{
    std::vector<const MetricSummary*> summaries = milestonesOf(run.result);
    for (const MetricSummary& summary : run.result.metrics) {
        if (summary.metric.kind != MetricKind::Goal && !repeatsAnother(run.result, summary))
            summaries.push_back(&summary);
    }
    QList<QTreeWidgetItem*> items;
    for (const MetricSummary* listed : summaries) {
        const MetricSummary& summary = *listed;
        QStringList texts{toQt(charts::metricLabel(summary.metric, run.snapshot))};
        for (const auto& figure : {summary.mean, summary.p10, summary.p50, summary.p90})
            texts.append(figure || !summary.never
                             ? toQt(charts::metricValueText(figure, metricInfo(summary.metric.kind).unit))
                             : "never");
        items.append(figuresRow(texts));
    }
    m_metrics->clear();
    m_metrics->addTopLevelItems(items);
    narrow();
}

void SummaryPanel::narrow()
{
    for (int i = 0; i < m_metrics->topLevelItemCount(); ++i)
        m_metrics->topLevelItem(i)->setHidden(
            !m_metrics->topLevelItem(i)->text(0).contains(m_search->text(), Qt::CaseInsensitive));
}

} // namespace craftwright::editor
