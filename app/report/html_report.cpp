#include "app/charts/pictures.h"
#include "app/report/report.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QScreen>
#include <QSvgGenerator>

namespace craftwright::report {
namespace {

constexpr const char* styleSheet = R"(
body { font: 15px/1.45 Inter, system-ui, sans-serif; color: #1c2430; background: #f5f6f8; margin: 0 }
main { max-width: 1000px; margin: 0 auto; padding: 20px 20px 60px }
h1 { font-size: 26px; margin: 0 } h2 { font-size: 19px; margin: 0 0 12px } h3 { font-size: 15px; margin: 18px 0 6px }
header p, nav { color: #626c7e; margin: 2px 0 } nav a { color: #3b5bdb; margin-right: 16px; text-decoration: none }
section { background: white; border: 1px solid #e4e7ec; border-radius: 10px; padding: 18px 22px; margin-top: 14px }
p { margin: 6px 0; overflow-wrap: anywhere }
p.good, p.caution, p.bad { border-left: 3px solid; padding-left: 10px }
.cards { display: flex; flex-wrap: wrap; gap: 10px; margin-bottom: 14px }
.card { flex: 1 1 150px; background: #f5f6f8; border-radius: 8px; padding: 10px 14px }
.card b { display: block; font-size: 26px; white-space: nowrap } .card small { color: #626c7e }
.sheet { overflow-x: auto } table { border-collapse: collapse; width: 100%; font-size: 14px }
th { color: #626c7e; font-weight: 600 } th, td { text-align: left; padding: 5px 10px; border-bottom: 1px solid #e4e7ec }
.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
img { display: block; width: 100%; margin: 14px 0 }
td img { display: inline; width: 20px; height: 20px; object-fit: contain; margin: 0 8px 0 0; vertical-align: -5px }
.diagram { overflow: auto; max-height: 85vh; border: 1px solid #e4e7ec; border-radius: 8px } .diagram img { margin: 0 }
)";

constexpr std::array moodClasses{"plain", "good", "caution", "bad"};

QString escaped(const std::string& text)
{
    return QString::fromStdString(text).toHtmlEscaped();
}

QString classOf(Mood mood)
{
    return moodClasses.at(static_cast<std::size_t>(mood));
}

QString html(const Sentence& sentence)
{
    return "<p class=" + classOf(sentence.mood) + '>' + escaped(sentence.text) + "</p>";
}

QString html(const Cards& cards)
{
    QString text = "<div class=cards>";
    for (const Card& card : cards) {
        text += "<div class=card>" + escaped(card.label) + "<b class=" + classOf(card.mood) + '>' +
                escaped(card.figure) + "</b><small>" + escaped(card.note) + "</small></div>";
    }
    return text + "</div>";
}

/// Empty if the file cannot be read.
QString inlinePicture(const std::string& file)
{
    constexpr int sharpSide = 40;
    const QPixmap thumbnail = charts::thumbnailOf(QString::fromStdString(file), sharpSide);
    QBuffer png;
    return !thumbnail.isNull() && thumbnail.save(&png, "PNG")
               ? "<img alt='' src='data:image/png;base64," + png.data().toBase64() + "'>"
               : "";
}

QString html(const Sheet& whole)
{
    const Sheet sheet = whole.compact();
    const auto alignment = [&](std::size_t column) {
        return sheet.columns[column].content == figures ? "figure" : "words";
    };
    QString text = "<h3>" + escaped(sheet.title) + "</h3><div class=sheet><table><tr>";
    for (std::size_t column = 0; column < sheet.columns.size(); ++column)
        text += QString("<th class=%1>").arg(alignment(column)) + escaped(sheet.columns[column].heading) + "</th>";
    for (const Sheet::Row& row : sheet.rows) {
        text += "</tr>\n<tr>";
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            text += QString("<td class='%1 %2'>").arg(alignment(column), classOf(row.cells[column].mood)) +
                    (column == 0 ? inlinePicture(row.picture) : "") + escaped(row.cells[column].text) + "</td>";
    }
    return text + "</tr></table></div>";
}

QString html(const Figure& figure)
{
    std::unique_ptr<charts::Chart> chart = figure({});
    if (!chart)
        return {};
    const QSize size(950, chart->leastHeight());
    // It is escaped already.
    const QString title = chart->title();
    QBuffer file;
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setViewBox(QRect({}, size));
    svg.setResolution(qRound(QApplication::primaryScreen()->logicalDotsPerInch()));
    QPainter painter(&svg);
    paintChart(std::move(chart), painter, QRectF({}, size), size);
    painter.end();
    return "<img alt=\"" + title + "\" src=\"data:image/svg+xml;base64," +
           charts::withFallbackFonts(file.data()).toBase64() + "\">";
}

QString html(const Diagram& diagram)
{
    constexpr qreal scale = 0.8;
    return "<h3>" + escaped(diagram.title) + "</h3><div class=diagram tabindex=0><img alt=\"" + escaped(diagram.title) +
           "\" style='width: " + QString::number(qRound(diagram.graph->bounds().width() * scale)) +
           "px' src=\"data:image/svg+xml;base64," + toSvg(*diagram.graph).toBase64() + "\"></div>";
}

} // namespace

std::string toHtml(const Report& report)
{
    QString style = styleSheet;
    for (const Mood mood : {Mood::Good, Mood::Caution, Mood::Bad})
        style += '.' + classOf(mood) + " { color: " + colourOf(mood).name() + " }\n";
    QString links;
    QString body;
    for (int number = 0; const Section& section : report.sections) {
        links += QString("<a href='#s%1'>").arg(++number) + escaped(section.title) + "</a> ";
        body += QString("<section id=s%1><h2>").arg(number) + escaped(section.title) + "</h2>\n";
        for (const Block& block : section.blocks)
            body += std::visit([](const auto& content) { return html(content); }, block) + '\n';
        body += "</section>\n";
    }
    return ("<!doctype html>\n<html lang=en><head><meta charset=utf-8>"
            "<meta name=viewport content='width=device-width, initial-scale=1'><title>" +
            escaped(report.title) + "</title><style>" + style + "</style></head>\n<body><main><header><h1>" +
            escaped(report.title) + "</h1><p>" + escaped(report.subtitle) + "</p><nav>" + links + "</nav></header>\n" +
            body + "</main></body></html>\n")
        .toStdString();
}

} // namespace craftwright::report
