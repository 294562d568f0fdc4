#include "app/charts/pictures.h"
#include "app/report/report.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QScreen>

#include <numeric>

namespace craftwright::report {
namespace {

/// Flows blocks down A4 pages. It measures in screen pixels, as the charts do, on a page that is this many wide.
class Pages {
public:
    static constexpr qreal width = 860;

    explicit Pages(QPdfWriter& writer)
        : m_writer(writer), m_painter(&writer), m_height(width * writer.height() / writer.width())
    {
        m_painter.scale(writer.width() / width, writer.width() / width);
    }

    void addTitle(const Report& report)
    {
        addText(report.title, fontOf(26, QFont::Bold), colourOf(Mood::Plain), 2);
        addText(report.subtitle, fontOf(13), m_colours.mutedText, 0);
    }

    void add(const Section& section)
    {
        m_heading = section.title;
        for (const Block& block : section.blocks)
            std::visit([this](const auto& content) { add(content); }, block);
    }

private:
    static QFont fontOf(int pixels, QFont::Weight weight = QFont::Normal)
    {
        QFont font = QApplication::font();
        font.setPixelSize(pixels);
        font.setWeight(weight);
        return font;
    }

    /// Turns the page unless that much fits. A section's heading stays with what follows it.
    void makeRoom(qreal height)
    {
        constexpr qreal headingHeight = 56;
        if (m_top > 0 && m_top + height + (m_heading.empty() ? 0 : headingHeight) > m_height) {
            m_writer.newPage();
            m_top = 0;
        }
        if (m_heading.empty())
            return;
        m_top += m_top > 0 ? 22 : 0;
        addText(std::exchange(m_heading, {}), fontOf(19, QFont::Bold), colourOf(Mood::Plain), 10);
    }

    qreal heightOf(const std::string& text, qreal room)
    {
        return m_painter.boundingRect(QRectF(0, 0, room, 0), Qt::TextWordWrap, QString::fromStdString(text)).height();
    }

    void write(const std::string& text, const QRectF& place, const QColor& colour, int alignment = Qt::AlignLeft)
    {
        m_painter.setPen(colour);
        m_painter.drawText(place, Qt::TextWordWrap | alignment, QString::fromStdString(text));
    }

    void addText(const std::string& text, const QFont& font, const QColor& colour, qreal gap)
    {
        m_painter.setFont(font);
        const qreal height = heightOf(text, width);
        makeRoom(height);
        m_painter.setFont(font);
        write(text, {0, m_top, width, height}, colour);
        m_top += height + gap;
    }

    void add(const Sentence& sentence) { addText(sentence.text, fontOf(14), colourOf(sentence.mood), 6); }

    void add(const Cards& cards)
    {
        constexpr qreal height = 96;
        constexpr qreal gap = 8;
        makeRoom(height);
        const qreal each = (width + gap) / static_cast<qreal>(cards.size());
        for (QRectF box(0, m_top, each - gap, height); const Card& card : cards) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(QColor(0xF5F6F8));
            m_painter.drawRoundedRect(box, 8, 8);
            m_painter.setFont(fontOf(13));
            write(card.label, box.adjusted(12, 10, -6, 0), colourOf(Mood::Plain));
            m_painter.setFont(fontOf(24, QFont::Bold));
            write(card.figure, box.adjusted(12, 29, -2, 0), colourOf(card.mood));
            m_painter.setFont(fontOf(11));
            write(card.note, box.adjusted(12, 64, -6, 0), m_colours.mutedText);
            box.translate(each, 0);
        }
        m_top += height + 14;
    }

    /// The room for pictures before its first column.
    static qreal indentOf(const Sheet& sheet)
    {
        return std::ranges::all_of(sheet.rows, &std::string::empty, &Sheet::Row::picture) ? 0 : 24;
    }

    /// Figures get the room that they need, and words share the rest, the longest giving up the most.
    std::vector<qreal> widthsOf(const Sheet& sheet)
    {
        const QFontMetricsF metrics(fontOf(12, QFont::DemiBold), &m_writer);
        std::vector<qreal> widths;
        for (const Sheet::Column& column : sheet.columns) {
            qreal widest = metrics.horizontalAdvance(QString::fromStdString(column.heading));
            for (const Sheet::Row& row : sheet.rows)
                widest =
                    std::max(widest, metrics.horizontalAdvance(QString::fromStdString(row.cells[widths.size()].text)));
            widths.push_back(std::min(width, widest + 18 + (widths.empty() ? indentOf(sheet) : 0)));
        }
        while (std::reduce(widths.begin(), widths.end()) > width)
            *std::ranges::max_element(widths) -= 2;
        const qreal spare = (width - std::reduce(widths.begin(), widths.end())) / static_cast<qreal>(widths.size());
        for (qreal& each : widths)
            each += spare;
        return widths;
    }

    void add(const Sheet& whole)
    {
        const Sheet sheet = whole.compact();
        std::vector<qreal> widths = widthsOf(sheet);
        const qreal indent = indentOf(sheet);
        widths.front() -= indent;
        const auto addRow = [&](const Sheet::Row& row, bool isHeading) {
            const std::vector<Sheet::Cell>& cells = row.cells;
            m_painter.setFont(fontOf(12, isHeading ? QFont::DemiBold : QFont::Normal));
            qreal height = 0;
            for (std::size_t column = 0; column < cells.size(); ++column)
                height = std::max(height, heightOf(cells[column].text, widths[column] - 14));
            makeRoom(height + 10);
            charts::paintPicture(m_painter, {7, m_top + 3, 18, 18}, QString::fromStdString(row.picture));
            qreal left = indent;
            for (std::size_t column = 0; column < cells.size(); left += widths[column++]) {
                write(cells[column].text, {left + 7, m_top + 5, widths[column] - 14, height},
                      isHeading ? m_colours.mutedText : colourOf(cells[column].mood),
                      sheet.columns[column].content == figures ? Qt::AlignRight : Qt::AlignLeft);
            }
            m_top += height + 10;
            m_painter.setPen(m_colours.grid);
            m_painter.drawLine(QLineF(0, m_top, width, m_top));
        };
        makeRoom(std::min(m_height / 2, 70 + 25 * static_cast<qreal>(sheet.rows.size())));
        m_top += 8;
        addText(sheet.title, fontOf(14, QFont::Bold), colourOf(Mood::Plain), 4);
        std::vector<Sheet::Cell> headings;
        for (const Sheet::Column& column : sheet.columns)
            headings.emplace_back(column.heading);
        addRow({headings}, true);
        for (const Sheet::Row& row : sheet.rows)
            addRow(row, false);
        m_top += 14;
    }

    void add(const Figure& figure)
    {
        std::unique_ptr<charts::Chart> chart = figure(m_colours);
        if (!chart)
            return;
        const QSizeF size(width, chart->leastHeight());
        const qreal height = std::min(size.height(), m_height - 80);
        makeRoom(height);
        paintChart(std::move(chart), m_painter, {0, m_top, width, height}, size);
        m_top += height + 10;
    }

    /// In strips of whole bands, one below the other. One that would fill many pages is left to a file of its own.
    void add(const Diagram& diagram)
    {
        constexpr qreal scale = 0.52;
        constexpr qreal mostPages = 4;
        std::vector<QRectF> strips;
        for (const charts::Graph::Band& band : diagram.graph->bands) {
            if (strips.empty() || (strips.back() | band.box).width() * scale > width)
                strips.emplace_back();
            strips.back() |= band.box;
        }
        const auto scaleOf = [&](const QRectF& strip) { return std::min(scale, width / strip.width()); };
        const qreal height = strips.front().height() * scale;
        if (height > m_height - 120 || height * static_cast<qreal>(strips.size()) > mostPages * m_height) {
            add(Sentence{
                "The tech tree is too large for paper. The web page has it, and Progression exports it as a picture."});
            return;
        }
        makeRoom(height + 40);
        addText(diagram.title, fontOf(14, QFont::Bold), colourOf(Mood::Plain), 4);
        for (const QRectF& strip : strips) {
            makeRoom(strip.height() * scaleOf(strip));
            m_painter.save();
            m_painter.translate(0, m_top);
            m_painter.scale(scaleOf(strip), scaleOf(strip));
            m_painter.translate(-strip.topLeft());
            m_painter.setClipRect(strip);
            paintGraph(m_painter, *diagram.graph, strip);
            m_painter.restore();
            m_top += strip.height() * scaleOf(strip) + 10;
        }
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    charts::ChartColours m_colours;
    qreal m_height;
    qreal m_top = 0;
    /// Not drawn yet.
    std::string m_heading;
};

} // namespace

std::string toPdf(const Report& report)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(QString::fromStdString(report.title));
    writer.setCreator("Craftwright");
    writer.setResolution(qRound(QApplication::primaryScreen()->logicalDotsPerInch()));
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {14, 14, 14, 14}, QPageLayout::Millimeter});
    {
        Pages pages(writer);
        pages.addTitle(report);
        for (const Section& section : report.sections)
            pages.add(section);
    }
    return file.data().toStdString();
}

} // namespace craftwright::report
