// What every chart of a result can do beyond drawing itself: say what is under the pointer, zoom along its time
// axis, and give its numbers as a table. Qt Charts reads labels as HTML, so users' text is escaped on the way in.
#pragma once

#include "engine/model/records/record.h"

#include <QChart>

#include <optional>
#include <ranges>
#include <variant>

class QValueAxis;

namespace craftwright::charts {

struct ChartColours {
    QColor background = Qt::white;
    QColor text{0x1C, 0x24, 0x30};
    QColor mutedText{0x62, 0x6C, 0x7E};
    QColor grid{0xE4, 0xE7, 0xEC};
};

/// From the Okabe-Ito palette, whose colours the colour-blind can tell apart. They repeat after `distinctColours`.
QColor seriesColour(std::size_t index);
inline constexpr std::size_t distinctColours = 7;

using Cell = std::variant<QString, double>;
/// The first row holds the headings.
using Table = std::vector<std::vector<Cell>>;

class Chart : public QChart {
public:
    /// Rich text about a point within the plot area; empty if nothing is there.
    virtual QString describe(QPointF position) const = 0;
    /// What a click there opens.
    virtual std::optional<RecordRef> recordAt(QPointF) const { return std::nullopt; }
    virtual Table table() const = 0;
    /// In pixels: what it needs to show every row's label.
    virtual int leastHeight() const { return 260; }

    bool canZoom() const { return m_timeAxis != nullptr; }
    bool isZoomed() const { return m_shown != m_whole; }
    /// In seconds; kept within the whole.
    void showTimes(Interval times);
    void showAllTimes() { showTimes(m_whole); }
    Interval shownTimes() const { return m_shown; }
    Seconds timeAt(qreal x) const;
    qreal xOf(Seconds time) const;

protected:
    Chart(const QString& title, const ChartColours& colours);

    void addTimeAxis(Interval whole);
    /// Where a time lies on that axis.
    double onTimeAxis(Seconds time) const { return time.value / m_secondsPerUnit; }
    /// From 0 to a round number that is at least `highest`.
    QValueAxis* addAmountAxis(const QString& title, double highest, double leastStep = 0);
    /// Covers the range with a little room, and has round ticks.
    void addValueAxis(const QString& title, Qt::Alignment side, Interval range, double leastStep = 0);
    /// The first name is at the top.
    void addRowAxis(const QStringList& names);
    /// The first name is at 0, the next at 1, and so on.
    void addCategoryAxis(const QString& title, Qt::Alignment side, const QStringList& names);
    void addStyledAxis(QAbstractAxis* axis, Qt::Alignment side, const QString& title);
    /// Adds a series on the chart's axes. One without a name stays out of the legend.
    void plot(QAbstractSeries* series, const QString& name = {});
    int heightForRows(qsizetype rows) const;

private:
    ChartColours m_colours;
    QValueAxis* m_timeAxis = nullptr;
    double m_secondsPerUnit = 1;
    Interval m_whole;
    Interval m_shown;
};

/// Makes the editor's font the application's, which charts are drawn in.
void useProductFont();
/// For an SVG drawing whose reader may lack that font.
QByteArray withFallbackFonts(QByteArray drawing);
/// Rich text: a bold line and a plain one.
QString hoverText(const std::string& heading, const std::string& detail);
/// A coloured square for hover texts.
QString swatch(const QColor& colour);

} // namespace craftwright::charts
