#include "app/charts/point_chart.h"

#include <QApplication>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QPainter>
#include <QScatterSeries>

#include <cmath>

namespace craftwright::charts {
namespace {

/// Writes the points' labels, each on the first side where it covers no other.
class PointLabels : public QGraphicsItem {
public:
    PointLabels(Chart& chart, const Points& points, const ChartColours& colours)
        : QGraphicsItem(&chart), m_chart(chart), m_points(points), m_colours(colours)
    {
        setZValue(20);
        QObject::connect(&chart, &QChart::plotAreaChanged, &chart, [this] { prepareGeometryChange(); });
    }

    QRectF boundingRect() const override { return m_chart.plotArea().adjusted(-10, -10, 10, 10); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override
    {
        QFont font = QApplication::font();
        font.setPixelSize(12);
        painter->setFont(font);
        painter->setPen(m_colours.text);
        std::vector<QRectF> taken;
        for (const Points::Group& group : m_points.groups) {
            for (const Points::Point& point : group.points) {
                if (!point.label.isEmpty())
                    write(*painter, point, taken);
            }
        }
    }

private:
    void write(QPainter& painter, const Points::Point& point, std::vector<QRectF>& taken) const
    {
        const QPointF dot = m_chart.mapToPosition(point.place);
        const QString text = painter.fontMetrics().elidedText(point.label, Qt::ElideRight, 180);
        const qreal width = painter.fontMetrics().horizontalAdvance(text) + 4;
        for (const QPointF offset :
             {QPointF(8, -8), {-8 - width, -8}, {4, -22}, {4, 6}, {-4 - width, -22}, {-4 - width, 6}}) {
            const QRectF box(dot + offset, QSizeF(width, 16));
            if (!boundingRect().contains(box) ||
                std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            painter.drawText(taken.emplace_back(box), Qt::AlignCenter, text);
            return;
        }
    }

    Chart& m_chart;
    const Points& m_points;
    ChartColours m_colours;
};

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
            QList<QPointF> places;
            std::ranges::transform(group.points, std::back_inserter(places), &Points::Point::place);
            dots->replace(places);
            if (m_points.style == Points::Style::Lines || m_points.style == Points::Style::LinesOverCounts) {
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
        new PointLabels(*this, m_points, colours);
    }

    QString describe(QPointF position) const override
    {
        const Points::Point* point = pointNear(position, 40);
        return point ? point->hover : QString();
    }
    std::optional<RecordRef> recordAt(QPointF position) const override
    {
        const Points::Point* point = pointNear(position, 12);
        return point ? point->record : std::nullopt;
    }
    Table table() const override { return m_points.table; }
    int leastHeight() const override { return std::max(340, heightForRows(m_points.yCategories.size())); }

private:
    const Points::Point* pointNear(QPointF position, double pixels) const
    {
        const Points::Point* nearest = nullptr;
        for (const Points::Group& group : m_points.groups) {
            for (const Points::Point& point : group.points) {
                // Qt does not declare this look-up const.
                const QPointF drawn = const_cast<PointChart*>(this)->mapToPosition(point.place);
                if (const double distance = QLineF(drawn, position).length(); distance < pixels)
                    std::tie(pixels, nearest) = std::pair(distance, &point);
            }
        }
        return nearest;
    }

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
        if (m_points.style == Points::Style::Dots) {
            addDotAxis(m_points.xTitle, Qt::AlignBottom, m_points.xCategories, across);
            addDotAxis(m_points.yTitle, Qt::AlignLeft, m_points.yCategories, up);
            return;
        }
        const double margin = (across.max - across.min) / 50;
        addValueAxis(m_points.xTitle, Qt::AlignBottom, {across.min - margin, across.max + margin},
                     m_points.style == Points::Style::LinesOverCounts ? 1 : 0);
        addValueAxis(m_points.yTitle, Qt::AlignLeft, {std::min(0.0, up.min), std::max(0.0, up.max)});
    }

    void addDotAxis(const QString& title, Qt::Alignment side, const QStringList& categories, Interval range)
    {
        const double margin =
            range.max > range.min ? (range.max - range.min) / 40 : std::max(1.0, std::abs(range.max) / 10);
        if (categories.isEmpty())
            addValueAxis(title, side, {range.min - margin, range.max + margin});
        else
            addCategoryAxis(title, side, categories);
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
