#include "app/charts/point_chart.h"

#include <QLineSeries>
#include <QLogValueAxis>
#include <QScatterSeries>

#include <cmath>

namespace craftwright::charts {
namespace {

class PointChart : public Chart {
public:
    PointChart(Points points, const ChartColours& colours) : Chart(points.title, colours), m_points(std::move(points))
    {
        addAxes();
        legend()->setAlignment(Qt::AlignBottom);
        legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
        for (const Points::Guide& guide : m_points.guides) {
            auto* line = new QLineSeries(this);
            line->append({guide.line.p1(), guide.line.p2()});
            line->setPen(QPen(colours.mutedText, 1.5, guide.stroke));
            plot(line, guide.name);
        }
        for (std::size_t index = 0; const Points::Group& group : m_points.groups) {
            const QColor colour = group.colour.value_or(seriesColour(index++));
            if (group.points.empty())
                continue;
            auto* dots = new QScatterSeries(this);
            for (const Points::Point& point : group.points)
                dots->append(point.place);
            if (m_points.style != Points::Style::LogarithmicDots) {
                auto* line = new QLineSeries(this);
                line->replace(dots->points());
                line->setPen(QPen(colour, 2));
                plot(line);
            }
            addWhiskers(group, colour);
            dots->setMarkerSize(9);
            dots->setColor(colour);
            dots->setBorderColor(colours.background);
            plot(dots, group.name);
        }
    }

    QString describe(QPointF position) const override
    {
        double nearest = 40;
        QString text;
        for (const Points::Group& group : m_points.groups) {
            for (const Points::Point& point : group.points) {
                // Qt does not declare this look-up const.
                const QPointF drawn = const_cast<PointChart*>(this)->mapToPosition(point.place);
                if (const double distance = QLineF(drawn, position).length(); distance < nearest)
                    std::tie(nearest, text) = std::tie(distance, point.hover);
            }
        }
        return text;
    }
    Table table() const override { return m_points.table; }
    int leastHeight() const override { return 340; }

private:
    void addWhiskers(const Points::Group& group, const QColor& colour)
    {
        for (const Points::Point& point : group.points) {
            if (!point.whisker)
                continue;
            auto* line = new QLineSeries(this);
            line->append({{point.place.x(), point.whisker->min}, {point.place.x(), point.whisker->max}});
            line->setPen(QPen(colour, 1.5));
            plot(line);
        }
    }

    void addAxes()
    {
        constexpr double far = std::numeric_limits<double>::max();
        Interval across{far, -far};
        Interval up = across;
        const auto include = [&](QPointF place) {
            across = {std::min(across.min, place.x()), std::max(across.max, place.x())};
            up = {std::min(up.min, place.y()), std::max(up.max, place.y())};
        };
        for (const Points::Group& group : m_points.groups) {
            for (const Points::Point& point : group.points) {
                include(point.place);
                if (point.whisker) {
                    include({point.place.x(), point.whisker->min});
                    include({point.place.x(), point.whisker->max});
                }
            }
        }
        for (const Points::Guide& guide : m_points.guides) {
            include(guide.line.p1());
            include(guide.line.p2());
        }
        if (m_points.style == Points::Style::LogarithmicDots) {
            addLogAxis(m_points.xTitle, Qt::AlignBottom, across);
            addLogAxis(m_points.yTitle, Qt::AlignLeft, up);
            return;
        }
        const double margin = (across.max - across.min) / 50;
        addValueAxis(m_points.xTitle, Qt::AlignBottom, {across.min - margin, across.max + margin},
                     m_points.style == Points::Style::LinesOverCounts ? 1 : 0);
        addValueAxis(m_points.yTitle, Qt::AlignLeft, {std::min(0.0, up.min), std::max(0.0, up.max)});
    }

    void addLogAxis(const QString& title, Qt::Alignment side, Interval range)
    {
        auto* axis = new QLogValueAxis(this);
        axis->setRange(range.min, range.max);
        axis->setLabelFormat("%g");
        addStyledAxis(axis, side, title);
    }

    Points m_points;
};

} // namespace

std::unique_ptr<Chart> pointChart(Points points, const ChartColours& colours)
{
    const bool isEmpty =
        std::ranges::all_of(points.groups, [](const Points::Group& group) { return group.points.empty(); });
    return isEmpty ? nullptr : std::make_unique<PointChart>(std::move(points), colours);
}

} // namespace craftwright::charts
