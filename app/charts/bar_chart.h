#pragma once

#include "app/charts/chart.h"

namespace craftwright::charts {

/// Rows of bars, stacked from 0: negative amounts to the left, and positive ones to the right.
struct Bars {
    struct Part {
        /// One without a name is an unseen offset.
        QString name;
        QColor colour;
        /// One for each row.
        std::vector<double> amounts;
    };

    QString title;
    QString axisTitle;
    QStringList rows;
    std::vector<Part> parts;
    /// Rich text for each row.
    QStringList hovers;
    Table table;
};

/// Null if there are no rows.
std::unique_ptr<Chart> barChart(Bars bars, const ChartColours& colours);

} // namespace craftwright::charts
