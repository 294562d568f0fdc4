// A review laid out for a producer: what needs attention, the pacing and the progression first, then a section on each
// question. The editor's Economy page, the HTML file and the PDF all show this.
#pragma once

#include "app/charts/chart.h"
#include "app/charts/graph.h"
#include "app/report/review.h"
#include "app/report/sheet.h"

namespace craftwright::report {

struct Sentence {
    std::string text;
    Mood mood = Mood::Plain;
};

struct Card {
    std::string label;
    std::string figure;
    std::string note;
    Mood mood = Mood::Plain;
};

using Cards = std::vector<Card>;

/// Makes a chart, on the application's thread; null if it has nothing to show.
using Figure = std::function<std::unique_ptr<charts::Chart>(const charts::ChartColours&)>;

struct Diagram {
    std::string title;
    std::shared_ptr<const charts::Graph> graph;
};

using Block = std::variant<Sentence, Cards, Sheet, Figure, Diagram>;

struct Section {
    std::string title;
    std::vector<Block> blocks;
};

struct Report {
    std::string title;
    std::string subtitle;
    std::vector<Section> sections;
};

Report reportOf(const ReviewPtr& review);

/// The loops that gain, and the other findings.
std::vector<Block> findingBlocks(const balance::Economy& economy, const balance::EconomyFindings& findings,
                                 const RecordIndex& names);

// These need a QApplication, and its thread.
/// One file that refers to no other.
std::string toHtml(const Report& report);
std::string toPdf(const Report& report);

QColor colourOf(Mood mood);
/// Draws a chart that is in no view.
void paintChart(std::unique_ptr<charts::Chart> chart, QPainter& painter, const QRectF& target, QSizeF size);

} // namespace craftwright::report
