#include "app/editor/simulate/chart_panel.h"

#include "app/charts/chart_view.h"
#include "app/charts/result_charts.h"
#include "app/charts/wording.h"
#include "app/editor/findings/chart_export.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QStackedWidget>
#include <QWidgetAction>

namespace craftwright::editor {
namespace {

struct ChartTraits {
    const char* name;
    /// Set for the charts of time series.
    std::optional<MetricKind> series;
    const char* whenEmpty;
};

const ChartTraits& traitsOf(ChartKind kind)
{
    static constexpr auto traits = std::to_array<ChartTraits>({
        {"Stock", MetricKind::Stock,
         "Nobody held anything. Give a crafter or a storage some stock, or add a Give action."},
        {"Throughput", MetricKind::Produced,
         "Nothing was made. Add a Craft action, give a crafter a goal, or automate a placed station."},
        {"Queues", MetricKind::QueueLength, "No job spent any time in a queue."},
        {"Machines", {}, "Nothing was crafted. Place a station and give it a recipe under Machine › Automation."},
        {"Timeline", {}, "No job took any time in the first run."},
        {"Time to item", {}, "No item was made and no goal was reached in any run."},
        {"Currency", {}, "No vendor's currency came in or went out."},
    });
    return traits.at(static_cast<std::size_t>(kind));
}

/// It shows one of its choices at a time.
bool isSingle(ChartKind kind)
{
    return kind == ChartKind::TimeToItem || kind == ChartKind::Currency;
}

std::vector<Metric> offeredIn(const FinishedRun& run, ChartKind kind)
{
    const simulation::SimulationResult& result = run.result;
    if (kind == ChartKind::Currency) {
        std::vector<Metric> currencies;
        for (const simulation::CurrencyFlow& flow : currencyFlowsOf(result, run.snapshot.project()))
            currencies.push_back({MetricKind::Earned, {flow.currency.text()}});
        return currencies;
    }
    if (const auto series = traitsOf(kind).series)
        return charts::seriesOfKind(result, *series);
    return kind == ChartKind::TimeToItem ? charts::timedMetrics(result) : std::vector<Metric>();
}

} // namespace

QString chartName(ChartKind kind)
{
    return traitsOf(kind).name;
}

ChartPanel::ChartPanel(ChartKind kind)
    : m_kind(kind),
      m_view(new charts::ChartView),
      m_choose(button("Series", icon("down"))),
      m_choices(new QListWidget),
      m_zoomOut(button("Zoom out", icon("fit"))),
      m_hint(new ElidedLabel("hint")),
      m_empty(new EmptyState(icon("scenario", &Theme::faint), "Nothing to chart", traitsOf(kind).whenEmpty)),
      m_panes(new QStackedWidget)
{
    setProperty("role", "surface");
    m_view->setAccessibleName(chartName(kind) + " chart");
    auto* chooser = new QWidgetAction(this);
    chooser->setDefaultWidget(makeChooser());
    m_choose->setMenu(new QMenu(m_choose));
    m_choose->menu()->addAction(chooser);
    QPushButton* exportButton = exportButtonFor(
        *m_view, [this] { return toQt(m_run->result.scenario.text()) + ' ' + chartName(m_kind).toLower(); });
    QHBoxLayout* tools = row({m_choose, m_hint, m_zoomOut, exportButton}, 10, {16, 10, 12, 0});
    tools->setStretchFactor(m_hint, 1);
    m_panes->addWidget(framed(column({tools, scrolled(m_view)}, 0), "surface"));
    m_panes->addWidget(m_empty);
    setLayout(column({m_panes}));

    connect(m_zoomOut, &QPushButton::clicked, m_view, &charts::ChartView::zoomOut);
    connect(m_view, &charts::ChartView::zoomChanged, this,
            [this] { m_zoomOut->setVisible(m_view->displayed()->isZoomed()); });
}

void ChartPanel::lead(ChartPanel& follower)
{
    m_follower = &follower;
    connect(m_view, &charts::ChartView::zoomChanged, this, [this] { m_follower->zoomLike(*this); });
    connect(follower.m_view, &charts::ChartView::zoomChanged, this, [this] { zoomLike(*m_follower); });
}

void ChartPanel::zoomLike(const ChartPanel& other)
{
    const charts::Chart* own = m_view->displayed();
    const charts::Chart* theirs = other.m_view->displayed();
    const bool areCurrent = m_rival && own && theirs && !m_needsDrawing && !other.m_needsDrawing;
    if (areCurrent && !m_isFollowingZoom && own->shownTimes() != theirs->shownTimes()) {
        const QScopedValueRollback following(m_isFollowingZoom, true);
        m_view->showTimes(theirs->shownTimes());
    }
}

void ChartPanel::setRun(RunPtr run, RunPtr earlier)
{
    m_run = std::move(run);
    m_rival = std::move(earlier);
    m_offered = offeredIn(*m_run, m_kind);
    for (const Metric& metric : m_rival ? offeredIn(*m_rival, m_kind) : std::vector<Metric>()) {
        if (std::ranges::find(m_offered, metric) == m_offered.end())
            m_offered.push_back(metric);
    }
    std::erase_if(m_shown, [this](const Metric& metric) {
        return !m_isChosenByHand || std::ranges::find(m_offered, metric) == m_offered.end();
    });
    if (m_shown.empty()) {
        const std::size_t count = std::min<std::size_t>(m_offered.size(), isSingle(m_kind) ? 1 : 6);
        m_shown.assign(m_offered.begin(), m_offered.begin() + static_cast<std::ptrdiff_t>(count));
    }
    fillChooser();
    redraw();
}

void ChartPanel::showEvent(QShowEvent*)
{
    if (m_needsDrawing)
        redraw();
}

void ChartPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_run)
        QMetaObject::invokeMethod(this, &ChartPanel::redraw, Qt::QueuedConnection);
    QFrame::changeEvent(event);
}

QWidget* ChartPanel::makeChooser()
{
    QLineEdit* search = searchBox("Search series");
    m_choices->setAccessibleName(chartName(m_kind) + " series");
    m_choices->setFixedSize(340, 300);
    m_choices->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_choose, &QPushButton::pressed, search, &QLineEdit::clear);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int i = 0; i < m_choices->count(); ++i)
            m_choices->setRowHidden(i, !m_choices->item(i)->text().contains(text, Qt::CaseInsensitive));
    });
    // A click anywhere on a row toggles it, so the boxes are not checkable by themselves.
    const auto toggle = [this](QListWidgetItem* item) {
        if (isSingle(m_kind))
            m_choose->menu()->close();
        else
            item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        readChooser();
    };
    connect(m_choices, &QListWidget::itemClicked, this, toggle);
    QAction* byKey = m_choices->addAction("Toggle", this, [this, toggle] {
        if (QListWidgetItem* item = m_choices->currentItem())
            toggle(item);
    });
    byKey->setShortcuts({Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter});
    byKey->setShortcutContext(Qt::WidgetShortcut);
    return framed(column({search, m_choices}, 6, {4, 4, 4, 4}), "surface");
}

void ChartPanel::fillChooser()
{
    m_choices->clear();
    for (const Metric& metric : m_offered) {
        auto* item =
            new QListWidgetItem(toQt((m_kind == ChartKind::TimeToItem ? charts::metricLabel : charts::metricSubject)(
                                    metric, m_run->snapshot)),
                                m_choices);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        const bool isShown = std::ranges::find(m_shown, metric) != m_shown.end();
        if (!isSingle(m_kind))
            item->setCheckState(isShown ? Qt::Checked : Qt::Unchecked);
        else if (isShown)
            m_choices->setCurrentItem(item);
    }
}

void ChartPanel::readChooser()
{
    m_isChosenByHand = true;
    for (int i = 0; i < m_choices->count(); ++i) {
        const Metric& metric = m_offered[static_cast<std::size_t>(i)];
        const bool isWanted =
            isSingle(m_kind) ? i == m_choices->currentRow() : m_choices->item(i)->checkState() == Qt::Checked;
        // New series go last, so that the others keep their colours.
        if (!isWanted)
            std::erase(m_shown, metric);
        else if (std::ranges::find(m_shown, metric) == m_shown.end())
            m_shown.push_back(metric);
    }
    redraw();
}

void ChartPanel::redraw()
{
    // Until both are drawn, neither takes the other's zoom.
    m_needsDrawing = true;
    if (m_follower && m_rival) {
        m_follower->m_run = m_rival;
        m_follower->m_rival = m_run;
        m_follower->m_offered = m_offered;
        m_follower->m_shown = m_shown;
        m_follower->redraw();
    }
    if (!isVisible())
        return;
    const charts::ChartColours colours = chartColours();
    const auto& [result, names] = *m_run;
    const simulation::SimulationResult* rival = m_rival ? &m_rival->result : nullptr;
    std::unique_ptr<charts::Chart> chart;
    if (const auto series = traitsOf(m_kind).series; series && !m_offered.empty())
        chart = charts::seriesChart(result, *series, m_shown, names, colours, rival);
    else if (m_kind == ChartKind::Machines)
        chart = charts::utilisationChart(result, colours, rival);
    else if (m_kind == ChartKind::Timeline)
        chart = charts::timelineChart(result, colours, rival);
    else if (m_kind == ChartKind::TimeToItem && !m_shown.empty())
        chart = charts::histogramChart(result, m_shown.front(), names, colours, rival);
    QString verdict;
    for (const simulation::CurrencyFlow& flow : currencyFlowsOf(result, names.project())) {
        if (m_kind == ChartKind::Currency && flow.currency == ItemId(m_shown.front().arguments.front())) {
            chart = charts::currencyChart(result, flow, names, colours, rival);
            verdict = toQt(charts::trendText(flow, names));
        }
    }

    m_panes->setCurrentIndex(chart ? 0 : 1);
    if (!chart)
        return;
    m_choose->setVisible(m_follower && !m_offered.empty());
    m_choose->setText(isSingle(m_kind) ? withoutMnemonic(toQt(charts::metricSubject(m_shown.front(), names)))
                                       : QString("%1 of %2 series").arg(m_shown.size()).arg(m_offered.size()));
    m_hint->setText(!verdict.isEmpty() ? verdict
                    : chart->canZoom() ? "Point for values, drag to zoom."
                                       : "Point for values.");
    m_view->display(std::move(chart));
    m_needsDrawing = false;
}

} // namespace craftwright::editor
