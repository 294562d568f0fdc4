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
        /// What a click on it opens.
        std::optional<RecordRef> record;
        /// Written beside it.
        QString label;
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
    enum class Style { Lines, LinesOverCounts, LogarithmicDots, Dots };

    QString title;
    QString xTitle;
    QString yTitle;
    Style style = Style::Lines;
    std::vector<Group> groups;
    std::vector<Guide> guides;
    Table table;
    // For dots: the names of the places 0, 1 and so on, along an axis that has no amounts.
    QStringList xCategories;
    QStringList yCategories;
};

/// Null if there are no points.
std::unique_ptr<Chart> pointChart(Points points, const ChartColours& colours);

} // namespace craftwright::charts
