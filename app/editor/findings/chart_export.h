#pragma once

#include "app/charts/chart_view.h"

#include <functional>

class QPushButton;

namespace craftwright::editor {

/// Those of the theme in use.
charts::ChartColours chartColours();

/// Saves what the view shows as PNG, SVG or CSV, under a name that `name` proposes.
QPushButton* exportButtonFor(charts::ChartView& view, const std::function<QString()>& name);

struct FileChoice {
    QString text;
    QString suffix;
    std::function<QByteArray()> content;
};

/// `noun` is what the view shows, as in "Export the chart".
QPushButton* exportButton(QWidget& view, const QString& noun, const std::function<QString()>& name,
                          const std::vector<FileChoice>& choices);

} // namespace craftwright::editor
