#include "app/charts/result_charts.h"
#include "app/charts/wording.h"

#include <QAreaSeries>
#include <QLineSeries>

namespace craftwright::charts {
namespace {

using simulation::Band;

struct Curve {
    QString name;
    std::vector<Band> points;
};

struct SeriesWording {
    QString title;
    QString amount;
    /// From the result's unit to the axis's.
    double scale = 1;
};

Seconds endOfSamples(const simulation::SimulationResult& result)
{
    return result.sampleTimes.empty() ? result.duration : result.sampleTimes.back();
}

SeriesWording wordingOf(const simulation::SimulationResult& result, MetricKind kind, Seconds duration)
{
    SeriesWording wording{"Stock", "Units held"};
    if (kind == MetricKind::QueueLength) {
        wording = {"Queue length", "Jobs in the queue"};
    } else if (kind == MetricKind::Produced) {
        const TimeUnit unit = timeUnitFor(duration);
        wording = {"Throughput", QString::fromStdString("Units made per " + std::string(unit.singular)), unit.seconds};
    }
    wording.title += " over time";
    if (result.sampledRuns.value > 1)
        wording.title += QString(": mean of %1 runs, shaded from p10 to p90").arg(result.sampledRuns.value);
    return wording;
}

/// A rate belongs to the interval before its sample, and the first sample has none.
std::size_t firstSampleOf(const simulation::SimulationResult& result, MetricKind kind)
{
    return kind == MetricKind::Produced && !result.sampleTimes.empty() ? 1 : 0;
}

/// A series that the result leaves out is 0 throughout.
std::vector<Band> pointsOf(const simulation::SimulationResult& result, const Metric& metric, double scale)
{
    const auto series = std::ranges::find(result.series, metric, &simulation::Series::metric);
    const std::vector<Band> all =
        series == result.series.end() ? std::vector<Band>(result.sampleTimes.size()) : series->points;
    std::vector<Band> points;
    for (const Band& point : std::span(all).subspan(firstSampleOf(result, metric.kind)))
        points.push_back({point.mean * scale, point.p10 * scale, point.p50 * scale, point.p90 * scale});
    return points;
}

class SeriesChart : public Chart {
public:
    SeriesChart(const SeriesWording& wording, Seconds duration, double highest, std::vector<Seconds> times,
                std::vector<Curve> curves, const ChartColours& colours)
        : Chart(wording.title, colours),
          m_amount(wording.amount),
          m_times(std::move(times)),
          m_curves(std::move(curves))
    {
        addTimeAxis({0, duration.value});
        addAmountAxis(wording.amount, highest);
        legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
        for (std::size_t i = 0; i < m_curves.size(); ++i)
            addBand(m_curves[i], seriesColour(i));
        for (std::size_t i = 0; i < m_curves.size(); ++i) {
            constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
            QLineSeries* mean = lineOf(m_curves[i], &Band::mean);
            mean->setPen(
                QPen(seriesColour(i), 2, dashes.at(i / distinctColours % dashes.size()), Qt::RoundCap, Qt::RoundJoin));
            plot(mean, m_curves[i].name);
        }
    }

    QString describe(QPointF position) const override
    {
        if (m_times.empty() || m_curves.empty())
            return {};
        const auto distance = [time = timeAt(position.x())](Seconds sample) {
            return std::abs(sample.value - time.value);
        };
        const auto nearest =
            static_cast<std::size_t>(std::ranges::min_element(m_times, {}, distance) - m_times.begin());
        const auto number = [](double value) { return QString::fromStdString(roundedText(value)); };
        QString text = QString("<b>%1</b> · %2<table cellspacing=3>")
                           .arg(QString::fromStdString(formatDuration(m_times[nearest].value)), m_amount);
        for (std::size_t i = 0; i < m_curves.size(); ++i) {
            const Band& point = m_curves[i].points[nearest];
            const QString band = point.p10 == point.p90 ? QString() : number(point.p10) + " to " + number(point.p90);
            text += QString("<tr><td nowrap>%1 %2</td><td align=right><b>%3</b></td><td nowrap>%4</td></tr>")
                        .arg(swatch(seriesColour(i)), m_curves[i].name.toHtmlEscaped(), number(point.mean), band);
        }
        return text + "</table>";
    }

    Table table() const override
    {
        Table rows{{"Time (s)", "Series", "Unit", "Mean", "p10", "p50", "p90"}};
        for (const Curve& curve : m_curves) {
            for (std::size_t i = 0; i < m_times.size(); ++i) {
                const Band& point = curve.points[i];
                rows.push_back({m_times[i].value, curve.name, m_amount, point.mean, point.p10, point.p50, point.p90});
            }
        }
        return rows;
    }

private:
    QLineSeries* lineOf(const Curve& curve, double Band::* statistic)
    {
        QList<QPointF> points;
        for (std::size_t i = 0; i < m_times.size(); ++i)
            points.append({onTimeAxis(m_times[i]), curve.points[i].*statistic});
        auto* line = new QLineSeries(this);
        line->replace(points);
        return line;
    }

    void addBand(const Curve& curve, QColor colour)
    {
        if (std::ranges::all_of(curve.points, [](const Band& point) { return point.p10 == point.p90; }))
            return;
        auto* band = new QAreaSeries(lineOf(curve, &Band::p90), lineOf(curve, &Band::p10));
        colour.setAlpha(42);
        band->setBrush(colour);
        band->setPen(Qt::NoPen);
        plot(band);
    }

    QString m_amount;
    std::vector<Seconds> m_times;
    std::vector<Curve> m_curves;
};

} // namespace

std::vector<Metric> seriesOfKind(const simulation::SimulationResult& result, MetricKind kind)
{
    std::vector<std::pair<double, Metric>> ranked;
    for (const simulation::Series& series : result.series) {
        if (series.metric.kind == kind && !series.points.empty()) {
            const auto [lowest, highest] = std::ranges::minmax(series.points, {}, &Band::mean);
            ranked.emplace_back(lowest.mean - highest.mean, series.metric);
        }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<double, Metric>::first);
    std::vector<Metric> metrics;
    metrics.reserve(ranked.size());
    for (auto& [rank, metric] : ranked)
        metrics.push_back(std::move(metric));
    return metrics;
}

std::unique_ptr<Chart> seriesChart(const simulation::SimulationResult& result, MetricKind kind,
                                   std::span<const Metric> shown, const RecordIndex& names, const ChartColours& colours,
                                   const simulation::SimulationResult* rival)
{
    const simulation::SimulationResult& other = rival ? *rival : result;
    const Seconds duration = std::max(endOfSamples(result), endOfSamples(other));
    const SeriesWording wording = wordingOf(result, kind, duration);
    std::vector<Curve> curves;
    double highest = 0;
    for (const Metric& metric : shown) {
        curves.push_back(
            {QString::fromStdString(metricSubject(metric, names)), pointsOf(result, metric, wording.scale)});
        for (const std::vector<Band>& points : {curves.back().points, pointsOf(other, metric, wording.scale)}) {
            for (const Band& point : points)
                highest = std::max({highest, point.mean, point.p90});
        }
    }
    const auto times = std::span(result.sampleTimes).subspan(firstSampleOf(result, kind));
    return std::make_unique<SeriesChart>(wording, duration, highest, std::vector(times.begin(), times.end()),
                                         std::move(curves), colours);
}

std::unique_ptr<Chart> currencyChart(const simulation::SimulationResult& result, const simulation::CurrencyFlow& flow,
                                     const RecordIndex& names, const ChartColours& colours,
                                     const simulation::SimulationResult* rival)
{
    const auto curveOf = [](const char* name, const std::vector<Amount>& sums) {
        Curve curve{name};
        for (const Amount sum : sums)
            curve.points.push_back({sum.value, sum.value, sum.value, sum.value});
        return curve;
    };
    Amount highest = std::max(flow.cameIn.back(), flow.wentOut.back());
    for (const simulation::CurrencyFlow& other : currencyFlowsOf(rival ? *rival : result, names.project())) {
        if (other.currency == flow.currency)
            highest = std::max({highest, other.cameIn.back(), other.wentOut.back()});
    }
    const std::string title = names.displayName(RecordKind::Item, flow.currency.text()) +
                              " in and out: " + names.displayName(RecordKind::Scenario, result.scenario.text());
    return std::make_unique<SeriesChart>(
        SeriesWording{QString::fromStdString(title), "Units so far"},
        std::max(endOfSamples(result), rival ? endOfSamples(*rival) : Seconds()), highest.value, result.sampleTimes,
        std::vector{curveOf("Came in", flow.cameIn), curveOf("Went out", flow.wentOut)}, colours);
}

} // namespace craftwright::charts
