#include "app/charts/chart_view.h"

#include "engine/model/base/text.h"

#include <QBuffer>
#include <QMouseEvent>
#include <QSvgGenerator>
#include <QToolTip>

#include <cmath>

namespace craftwright::charts {
namespace {

QString csvCell(const Cell& cell)
{
    if (const auto* number = std::get_if<double>(&cell))
        return QString::fromStdString(formatNumber(*number));
    QString text = std::get<QString>(cell);
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

ChartView::ChartView(QWidget* parent) : QChartView(parent)
{
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setMouseTracking(true);
    setViewportUpdateMode(FullViewportUpdate);
}

void ChartView::display(std::unique_ptr<Chart> chart)
{
    const std::unique_ptr<QChart> previous(this->chart());
    m_chart = chart.release();
    setChart(m_chart);
    setMinimumHeight(m_chart->leastHeight());
    setBackgroundBrush(m_chart->backgroundBrush());
    Q_EMIT zoomChanged();
}

void ChartView::zoomOut()
{
    if (m_chart)
        m_chart->showAllTimes();
    Q_EMIT zoomChanged();
}

QByteArray ChartView::toPng()
{
    QImage image(size() * 2, QImage::Format_RGB32);
    image.fill(backgroundBrush().color());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    render(&painter);
    painter.end();
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

QByteArray ChartView::toSvg()
{
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(size());
    svg.setViewBox(rect());
    svg.setResolution(logicalDpiY());
    QPainter painter(&svg);
    render(&painter);
    painter.end();
    return withFallbackFonts(file.data());
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && isInPlot(event->position()) && m_chart->canZoom())
        m_dragStartX = event->position().x();
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const bool isOver = isInPlot(event->position());
    m_pointerX.reset();
    if (m_dragStartX || (isOver && m_chart->canZoom()))
        m_pointerX = std::clamp(event->position().x(), m_chart->plotArea().left(), m_chart->plotArea().right());
    const QString text = isOver && !m_dragStartX ? m_chart->describe(event->position()) : QString();
    QToolTip::showText(event->globalPosition().toPoint(), text, this);
    viewport()->setCursor(isOver && m_chart->recordAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    constexpr qreal leastDrag = 6;
    const qreal end = event->position().x();
    const qreal start = std::exchange(m_dragStartX, std::nullopt).value_or(end);
    if (std::abs(end - start) >= leastDrag)
        showTimes({m_chart->timeAt(std::min(start, end)).value, m_chart->timeAt(std::max(start, end)).value});
    viewport()->update();
    if (const auto record =
            m_chart && event->button() == Qt::LeftButton ? m_chart->recordAt(event->position()) : std::nullopt)
        Q_EMIT recordClicked(*record);
}

void ChartView::mouseDoubleClickEvent(QMouseEvent*)
{
    zoomOut();
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    const bool zooms = event->modifiers().testFlag(Qt::ControlModifier) && isInPlot(event->position());
    if (zooms)
        zoomAround(m_chart->timeAt(event->position().x()), std::pow(0.998, event->angleDelta().y()));
    event->setAccepted(zooms);
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const auto [start, end] = m_chart ? m_chart->shownTimes() : Interval();
    const double step = (end - start) / (event->key() == Qt::Key_Left ? -5 : 5);
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus)
        zoomAround({(start + end) / 2}, event->key() == Qt::Key_Plus ? 0.5 : 2);
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        showTimes({start + step, end + step});
    else if (event->key() == Qt::Key_0)
        zoomOut();
    else
        event->ignore();
}

void ChartView::leaveEvent(QEvent*)
{
    m_pointerX.reset();
    viewport()->update();
}

void ChartView::paintEvent(QPaintEvent* event)
{
    QChartView::paintEvent(event);
    if (!m_pointerX)
        return;
    const QRectF area = m_chart->plotArea();
    const qreal from = m_dragStartX.value_or(*m_pointerX + 1);
    QPainter(viewport())
        .fillRect(QRectF(QPointF(from, area.top()), QPointF(*m_pointerX, area.bottom())).normalized(),
                  QColor(128, 138, 158, m_dragStartX ? 60 : 160));
}

bool ChartView::isInPlot(QPointF position) const
{
    return m_chart && m_chart->plotArea().contains(position);
}

void ChartView::zoomAround(Seconds centre, double factor)
{
    const auto [start, end] = m_chart ? m_chart->shownTimes() : Interval();
    showTimes({centre.value - (centre.value - start) * factor, centre.value + (end - centre.value) * factor});
}

void ChartView::showTimes(Interval times)
{
    if (m_chart)
        m_chart->showTimes(times);
    Q_EMIT zoomChanged();
}

QByteArray toCsv(const Table& table)
{
    QString text(QChar::ByteOrderMark);
    for (const std::vector<Cell>& row : table) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), csvCell);
        text += cells.join(',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace craftwright::charts
