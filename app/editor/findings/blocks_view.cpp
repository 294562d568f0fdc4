#include "app/editor/findings/blocks_view.h"

#include "app/editor/findings/chart_export.h"
#include "app/editor/findings/graph_view.h"
#include "app/editor/findings/sheet_view.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QEvent>
#include <QTextDocumentFragment>

namespace craftwright::editor {
namespace {

QLabel* tinted(QLabel* text, report::Mood mood)
{
    text->setStyleSheet("color: " + inkFor(mood).name());
    return text;
}

} // namespace

BlocksView::BlocksView()
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void BlocksView::setBlocks(std::vector<report::Block> blocks)
{
    m_blocks = std::move(blocks);
    rebuild();
}

void BlocksView::showEvent(QShowEvent* event)
{
    if (m_needsBuilding)
        rebuild();
    QScrollArea::showEvent(event);
}

void BlocksView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && widget())
        QMetaObject::invokeMethod(this, &BlocksView::rebuild, Qt::QueuedConnection);
    QScrollArea::changeEvent(event);
}

void BlocksView::rebuild()
{
    m_needsBuilding = !isVisible();
    if (m_needsBuilding)
        return;
    QVBoxLayout* parts = column({}, 10, {18, 14, 18, 18});
    for (const report::Block& block : m_blocks) {
        if (QWidget* part = std::visit([this](const auto& content) { return widgetFor(content); }, block))
            parts->addWidget(part);
    }
    parts->addStretch(1);
    if (widget())
        discard(takeWidget());
    setWidget(framed(parts, "surface"));
}

QWidget* BlocksView::widgetFor(const report::Sentence& sentence)
{
    return tinted(paragraph(toQt(sentence.text)), sentence.mood);
}

QWidget* BlocksView::widgetFor(const report::Cards& cards)
{
    QHBoxLayout* boxes = row({}, 10);
    for (const report::Card& card : cards) {
        QLabel* figure = tinted(label(toQt(card.figure), "hero"), card.mood);
        figure->setAccessibleName(toQt(card.label));
        boxes->addWidget(
            framed(column({label(toQt(card.label)), figure, paragraph(toQt(card.note), "muted")}, 2, {14, 10, 14, 10}),
                   "card"),
            1);
    }
    return framed(boxes, "surface");
}

QWidget* BlocksView::widgetFor(const report::Sheet& sheet)
{
    constexpr std::size_t mostFitted = 40;
    if (sheet.rows.empty())
        return nullptr;
    const bool isLong = sheet.rows.size() > mostFitted;
    auto* view = new SheetView(toQt(sheet.title), isLong ? SheetView::Height::Scrolling : SheetView::Height::Fitted);
    view->setProperty("role", "boxed");
    view->setSheet(sheet);
    if (isLong)
        view->setFixedHeight(460);
    connect(view, &SheetView::revealRequested, this, &BlocksView::revealRequested);
    return framed(column({label(toQt(sheet.title), "heading"), view}, 6, {0, 6, 0, 0}), "surface");
}

QWidget* BlocksView::widgetFor(const report::Figure& figure)
{
    std::unique_ptr<charts::Chart> chart = figure(chartColours());
    if (!chart)
        return nullptr;
    const QString title = QTextDocumentFragment::fromHtml(chart->title()).toPlainText();
    const int height = chart->leastHeight();
    auto* view = new charts::ChartView;
    view->setAccessibleName(title);
    view->display(std::move(chart));
    view->setFixedHeight(height);
    connect(view, &charts::ChartView::recordClicked, this,
            [this](const RecordRef& record) { Q_EMIT revealRequested(record, {}); });
    QPushButton* exporter = exportButtonFor(*view, [] { return "chart"; });
    exporter->setProperty("role", "link");
    return framed(column({view, row({Stretch(), exporter})}, 0), "surface");
}

QWidget* BlocksView::widgetFor(const report::Diagram& diagram)
{
    auto* view = new GraphView(toQt(diagram.title), GraphView::Click::Traces, GraphView::Wheel::ScrollsPage);
    view->setGraph(*diagram.graph);
    view->setFixedHeight(std::min(500, qRound(diagram.graph->bounds().height()) + 20));
    connect(view, &GraphView::opened, this, [this](const RecordRef& record) { Q_EMIT revealRequested(record, {}); });
    QPushButton* exporter = view->makeExportButton([] { return "progression"; });
    exporter->setProperty("role", "link");
    return framed(column({row({label(toQt(diagram.title), "heading"), Stretch(), exporter}), view}, 4), "surface");
}

} // namespace craftwright::editor
