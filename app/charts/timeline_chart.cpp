#include "app/charts/result_charts.h"
#include "app/charts/wording.h"

#include <QApplication>
#include <QLineSeries>
#include <QPainter>

#include <map>

namespace craftwright::charts {
namespace {

using simulation::Activity;
using simulation::TimelineSpan;

constexpr std::array activityNames{"Crafting", "Blocked", "Gathering", "Walking", "Out of fuel"};
/// More would be unreadable; the table still has them all.
constexpr std::size_t mostLanes = 200;

const char* activityName(Activity activity)
{
    return activityNames.at(static_cast<std::size_t>(activity));
}

QColor activityColour(Activity activity)
{
    return seriesColour(std::array<std::size_t, 5>{0, 3, 2, 6, 1}.at(static_cast<std::size_t>(activity)));
}

struct Lane {
    QString name;
    std::vector<TimelineSpan> spans;
};

/// Qt Charts has no Gantt chart: it draws the frame, and this item the bars.
class LaneBars : public QGraphicsItem {
public:
    LaneBars(Chart& chart, std::span<const Lane> lanes, const QColor& gap)
        : QGraphicsItem(&chart), m_chart(chart), m_lanes(lanes), m_gap(gap)
    {
        setZValue(5);
        QObject::connect(&chart, &QChart::plotAreaChanged, &chart, [this] { prepareGeometryChange(); });
    }

    QRectF boundingRect() const override { return m_chart.plotArea(); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override
    {
        const QRectF area = m_chart.plotArea();
        const qreal pitch = area.height() / static_cast<qreal>(m_lanes.size());
        const qreal thickness = std::min(pitch * 0.7, 34.0);
        painter->setClipRect(area);
        painter->setFont(QApplication::font());
        painter->setRenderHint(QPainter::Antialiasing, false);
        qreal top = area.top() + (pitch - thickness) / 2;
        for (const Lane& lane : m_lanes) {
            qreal paintedTo = area.left();
            for (const TimelineSpan& span : lane.spans) {
                const qreal left = std::max(m_chart.xOf(span.start), area.left());
                const qreal right = std::min(m_chart.xOf(span.end), area.right());
                // Spans that share a pixel with the one before are thinned out.
                if (right <= paintedTo || left > area.right())
                    continue;
                paintBar(*painter, {left, top, std::max(right - left, 1.0), thickness}, span);
                paintedTo = std::max(right, left + 1);
            }
            top += pitch;
        }
    }

private:
    void paintBar(QPainter& painter, const QRectF& bar, const TimelineSpan& span) const
    {
        painter.fillRect(bar, activityColour(span.activity));
        if (bar.width() < 5)
            return;
        painter.fillRect(QRectF(bar.right() - 1, bar.top(), 1, bar.height()), m_gap);
        const QString label = QString::fromStdString(span.label);
        if (bar.width() > 24 && painter.fontMetrics().horizontalAdvance(label) + 10 < bar.width()) {
            painter.setPen(Qt::white);
            painter.drawText(bar, Qt::AlignCenter, label);
        }
    }

    const Chart& m_chart;
    std::span<const Lane> m_lanes;
    QColor m_gap;
};

class TimelineChart : public Chart {
public:
    TimelineChart(const QString& title, Seconds duration, std::vector<Lane> lanes, const ChartColours& colours)
        : Chart(title, colours), m_lanes(std::move(lanes))
    {
        QStringList names;
        std::array<bool, activityNames.size()> occurs{};
        for (const Lane& lane : shownLanes()) {
            names.append(lane.name);
            for (const TimelineSpan& span : lane.spans)
                occurs.at(static_cast<std::size_t>(span.activity)) = true;
        }
        addTimeAxis({0, duration.value});
        addRowAxis(names);
        for (const Activity activity :
             {Activity::Crafting, Activity::Blocked, Activity::Gathering, Activity::Walking, Activity::Unfuelled}) {
            if (!occurs.at(static_cast<std::size_t>(activity)))
                continue;
            auto* legendEntry = new QLineSeries(this);
            legendEntry->setColor(activityColour(activity));
            plot(legendEntry, activityName(activity));
        }
        legend()->setAlignment(Qt::AlignBottom);
        new LaneBars(*this, shownLanes(), colours.background);
    }

    QString describe(QPointF position) const override
    {
        const auto lanes = shownLanes();
        const double down = std::max(0.0, (position.y() - plotArea().top()) / plotArea().height());
        const Lane& lane =
            lanes[std::min(lanes.size() - 1, static_cast<std::size_t>(down * static_cast<double>(lanes.size())))];
        const auto span = std::ranges::find_if(lane.spans, [&](const TimelineSpan& candidate) {
            return candidate.start <= timeAt(position.x() + 1) && timeAt(position.x() - 1) <= candidate.end;
        });
        if (span == lane.spans.end())
            return {};
        const auto time = [](double seconds) {
            return QString::fromStdString(metricValueText(seconds, MetricUnit::Seconds));
        };
        return QString("<nobr><b>%1</b></nobr><br><nobr>%2 %3: %4</nobr><br><nobr>From %5, for %6</nobr>")
            .arg(lane.name.toHtmlEscaped(), swatch(activityColour(span->activity)), activityName(span->activity),
                 QString::fromStdString(span->label).toHtmlEscaped(), time(span->start.value),
                 time(span->end.value - span->start.value));
    }

    Table table() const override
    {
        Table rows{{"Who", "Activity", "What", "Start (s)", "End (s)"}};
        for (const Lane& lane : m_lanes) {
            for (const TimelineSpan& span : lane.spans)
                rows.push_back({lane.name, activityName(span.activity), QString::fromStdString(span.label),
                                span.start.value, span.end.value});
        }
        return rows;
    }

    int leastHeight() const override { return heightForRows(std::ssize(shownLanes()) + 1); }

private:
    std::span<const Lane> shownLanes() const { return std::span(m_lanes).first(std::min(m_lanes.size(), mostLanes)); }

    std::vector<Lane> m_lanes;
};

/// One that is cut ends where its last span starts, and one of players with their last goal.
Seconds endOf(const simulation::SimulationResult& result)
{
    Seconds lastStart;
    for (const TimelineSpan& span : result.timeline)
        lastStart = std::max(lastStart, span.start);
    if (result.timelineIsCut && lastStart.value > 0)
        return lastStart;
    const bool hasPlayed = result.playEnds && !result.walkthrough.empty() && result.walkthrough.back().time.value > 0;
    return hasPlayed ? result.walkthrough.back().time : result.duration;
}

} // namespace

std::unique_ptr<Chart> timelineChart(const simulation::SimulationResult& result, const ChartColours& colours,
                                     const simulation::SimulationResult* rival)
{
    std::map<OwnerId, std::map<std::size_t, std::vector<TimelineSpan>>> spansByQueue;
    for (const TimelineSpan& span : result.timeline)
        spansByQueue[span.who][span.copy].push_back(span);
    for (const TimelineSpan& span : rival ? rival->timeline : std::span<const TimelineSpan>())
        spansByQueue[span.who].try_emplace(span.copy);
    std::vector<Lane> lanes;
    for (auto& [who, copies] : spansByQueue) {
        for (auto& [copy, spans] : copies) {
            std::ranges::stable_sort(spans, {}, &TimelineSpan::start);
            const std::string name = who.text() + (copies.size() > 1 ? " #" + std::to_string(copy + 1) : "");
            lanes.push_back({QString::fromStdString(name), std::move(spans)});
        }
    }
    if (result.timeline.empty())
        return nullptr;
    QString title = result.runs.value > 1 ? "Jobs in the first run" : "Jobs over time";
    if (result.timelineIsCut)
        title += ", recorded up to " + QString::fromStdString(formatDuration(endOf(result).value));
    if (lanes.size() > mostLanes)
        title += QString(" (%1 of %2 queues)").arg(mostLanes).arg(lanes.size());
    return std::make_unique<TimelineChart>(title, std::max(endOf(result), rival ? endOf(*rival) : Seconds()),
                                           std::move(lanes), colours);
}

} // namespace craftwright::charts
