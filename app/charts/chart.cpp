#include "app/charts/chart.h"

#include "app/charts/wording.h"

#include <QApplication>
#include <QBarCategoryAxis>
#include <QCategoryAxis>
#include <QFontMetrics>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QValueAxis>

#include <cmath>
#include <ranges>

namespace craftwright::charts {

QColor seriesColour(std::size_t index)
{
    constexpr std::array<QRgb, distinctColours> palette{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7,
                                                        0x56B4E9, 0xD55E00, 0x8C8C8C};
    const QColor colour = palette.at(index % palette.size());
    return index / palette.size() % 2 == 0 ? colour : colour.darker(165);
}

void useProductFont()
{
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
}

QByteArray withFallbackFonts(QByteArray drawing)
{
    return drawing.replace("font-family=\"", "font-family=\"Inter, Arial, sans-serif, ");
}

QString hoverText(const std::string& heading, const std::string& detail)
{
    return "<nobr><b>" + QString::fromStdString(heading).toHtmlEscaped() + "</b></nobr><br><nobr>" +
           QString::fromStdString(detail).toHtmlEscaped() + "</nobr>";
}

QString swatch(const QColor& colour)
{
    return QString("<span style='color:%1'>■</span>").arg(colour.name());
}

Chart::Chart(const QString& title, const ChartColours& colours) : m_colours(colours)
{
    QFont heading = QApplication::font();
    heading.setWeight(QFont::DemiBold);
    setTitle(title.toHtmlEscaped());
    setTitleFont(heading);
    setTitleBrush(colours.text);
    setBackgroundBrush(colours.background);
    setBackgroundRoundness(0);
    setMargins({8, 8, 16, 8});
    layout()->setContentsMargins(0, 0, 0, 0);
    legend()->setAlignment(Qt::AlignRight);
    legend()->setFont(QApplication::font());
    legend()->setLabelColor(colours.text);
    legend()->setShowToolTips(true);
}

void Chart::showTimes(Interval times)
{
    constexpr double deepestZoom = 1e-4;
    if (!canZoom())
        return;
    const double whole = m_whole.max - m_whole.min;
    const double length = std::max(times.max - times.min, whole * deepestZoom);
    const double start = std::max(m_whole.min, std::min(times.min, m_whole.max - length));
    m_shown = length >= whole ? m_whole : Interval{start, start + length};
    // The interval goes last on the way in and first on the way out, lest the axis make thousands of ticks.
    const double interval = roundStep((m_shown.max - m_shown.min) / m_secondsPerUnit / 10);
    m_timeAxis->setTickInterval(std::max(interval, m_timeAxis->tickInterval()));
    m_timeAxis->setRange(onTimeAxis({m_shown.min}), onTimeAxis({m_shown.max}));
    m_timeAxis->setTickInterval(interval);
    update();
}

Seconds Chart::timeAt(qreal x) const
{
    return {m_shown.min + (x - plotArea().left()) / plotArea().width() * (m_shown.max - m_shown.min)};
}

qreal Chart::xOf(Seconds time) const
{
    return plotArea().left() + (time.value - m_shown.min) / (m_shown.max - m_shown.min) * plotArea().width();
}

void Chart::addTimeAxis(Interval whole)
{
    const TimeUnit unit = timeUnitFor({whole.max});
    m_secondsPerUnit = unit.seconds;
    m_whole = whole;
    m_timeAxis = new QValueAxis(this);
    m_timeAxis->setLabelFormat("%g");
    m_timeAxis->setTickAnchor(0);
    showAllTimes();
    m_timeAxis->setTickType(QValueAxis::TicksDynamic);
    addStyledAxis(m_timeAxis, Qt::AlignBottom, QString::fromStdString("Game time (" + std::string(unit.plural) + ")"));
}

QValueAxis* Chart::addAmountAxis(const QString& title, double highest, double leastStep)
{
    const double step = std::max(leastStep, roundStep((highest > 0 ? highest : 1) / 6));
    const double steps = std::floor(highest / step) + 1;
    auto* axis = new QValueAxis(this);
    axis->setRange(0, steps * step);
    axis->setTickCount(static_cast<int>(steps) + 1);
    axis->setLabelFormat(step >= 1 ? "%.0f" : "%g");
    addStyledAxis(axis, Qt::AlignLeft, title);
    return axis;
}

void Chart::addValueAxis(const QString& title, Qt::Alignment side, Interval range, double leastStep)
{
    const double room = range.max > range.min ? (range.max - range.min) / 40 : 0.5;
    const double step = std::max(leastStep, roundStep(room * 5));
    auto* axis = new QValueAxis(this);
    axis->setRange(range.min == 0 ? 0 : range.min - room, range.max + room);
    axis->setTickAnchor(0);
    axis->setTickInterval(step);
    axis->setTickType(QValueAxis::TicksDynamic);
    // Ticks are summed up, and their noise must not show.
    axis->setLabelFormat(QString("%.%1f").arg(std::max(0, static_cast<int>(-std::floor(std::log10(step))))));
    addStyledAxis(axis, side, title);
}

void Chart::addRowAxis(const QStringList& names)
{
    auto* axis = new QBarCategoryAxis(this);
    for (const QString& name : names | std::views::reverse) {
        // The axis drops a name that it has already.
        QString label = name.toHtmlEscaped();
        while (axis->categories().contains(label))
            label += QChar(0x200B);
        axis->append(label);
    }
    addStyledAxis(axis, Qt::AlignLeft, {});
    axis->setLabelsColor(m_colours.text);
}

void Chart::addCategoryAxis(const QString& title, Qt::Alignment side, const QStringList& names)
{
    constexpr int longestLabel = 130;
    auto* axis = new QCategoryAxis(this);
    axis->setStartValue(-0.5);
    axis->setRange(-0.5, static_cast<double>(names.size()) - 0.5);
    for (const QString& name : names) {
        QString label =
            QFontMetrics(QApplication::font()).elidedText(name, Qt::ElideMiddle, longestLabel).toHtmlEscaped();
        while (axis->categoriesLabels().contains(label))
            label += QChar(0x200B);
        axis->append(label, axis->count() + 0.5);
    }
    if (side == Qt::AlignBottom && names.join("  ").size() > 80)
        axis->setLabelsAngle(-35);
    addStyledAxis(axis, side, title);
}

void Chart::addStyledAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title)
{
    addAxis(axis, side);
    axis->setTitleText(title.toHtmlEscaped());
    axis->setTitleFont(QApplication::font());
    axis->setTitleBrush(m_colours.mutedText);
    axis->setLabelsFont(QApplication::font());
    axis->setLabelsColor(m_colours.mutedText);
    axis->setTruncateLabels(false);
    axis->setGridLineColor(m_colours.grid);
    axis->setLinePenColor(m_colours.grid);
}

void Chart::plot(QAbstractSeries* series, const QString& name)
{
    series->setName(name.toHtmlEscaped());
    addSeries(series);
    for (QAbstractAxis* axis : axes())
        series->attachAxis(axis);
    for (QLegendMarker* marker : legend()->markers(series))
        marker->setVisible(!name.isEmpty());
}

int Chart::heightForRows(qsizetype rows) const
{
    return std::max(Chart::leastHeight(),
                    140 + static_cast<int>(rows) * (QFontMetrics(QApplication::font()).height() + 12));
}

} // namespace craftwright::charts
