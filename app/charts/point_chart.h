#pragma once

#include "app/charts/chart.h"

namespace craftwright::charts {

/// Points against two amounts, joined or not, with dashed lines to read them by.
struct Points {
    struct Point {
        QPointF place;
        /// Rich text.
        QString hover;
        /// Drawn as a line up and down through it.
        std::optional<Interval> whisker;
    };
    struct Group {
        QString name;
        std::vector<Point> points;
        std::optional<QColor> colour;
    };
    struct Guide {
        QString name;
        QLineF line;
        Qt::PenStyle stroke = Qt::DashLine;
    };
    enum class Style { Lines, LinesOverCounts, LogarithmicDots };

    QString title;
    QString xTitle;
    QString yTitle;
    Style style = Style::Lines;
    std::vector<Group> groups;
    std::vector<Guide> guides;
    Table table;
};

/// Null if there are no points.
std::unique_ptr<Chart> pointChart(Points points, const ChartColours& colours);

} // namespace craftwright::charts
