#include "app/charts/result_charts.h"
#include "app/charts/wording.h"

#include <QAreaSeries>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace craftwright::charts {
namespace {

QString timeText(double seconds)
{
    return QString::fromStdString(metricValueText(seconds, MetricUnit::Seconds));
}

using Times = std::vector<std::pair<Seconds, Count>>;

Times timesOf(const simulation::SimulationResult& result, const Metric& metric)
{
    const MetricSummary* summary = result.find(metric);
    return summary ? summary->times : Times();
}

class HistogramChart : public Chart {
public:
    /// The bins and axes suit the rival's times too.
    HistogramChart(const QString& title, const MetricSummary& summary, const Times& rivalTimes,
                   const ChartColours& colours)
        : Chart(title, colours)
    {
        Times all;
        std::ranges::set_union(summary.times, rivalTimes, std::back_inserter(all));
        layOutBins(all);
        m_runs = runsByBin(summary.times);
        addTimeAxis({std::max(0.0, m_start - m_width), edge(m_runs.size() + 1)});
        const double highest = std::max(std::ranges::max(m_runs), std::ranges::max(runsByBin(rivalTimes)));
        const double top = addAmountAxis("Runs", highest, 1)->max();

        auto* outline = new QLineSeries(this);
        for (std::size_t bin = 0; bin < m_runs.size(); ++bin) {
            const double left = onTimeAxis({edge(bin) + m_width * 0.04});
            const double right = onTimeAxis({edge(bin + 1) - m_width * 0.04});
            outline->append({{left, 0}, {left, m_runs[bin]}, {right, m_runs[bin]}, {right, 0}});
        }
        auto* bars = new QAreaSeries(outline);
        bars->setBrush(seriesColour(0));
        bars->setPen(Qt::NoPen);
        plot(bars);

        const auto mark = [&](const QString& name, std::optional<double> time, const QPen& pen) {
            if (!time)
                return;
            auto* line = new QLineSeries(this);
            line->append({{onTimeAxis({*time}), 0}, {onTimeAxis({*time}), top}});
            line->setPen(pen);
            plot(line, name + ": " + timeText(*time));
        };
        mark("Lucky (p10)", summary.p10, QPen(seriesColour(2), 2, Qt::DashLine));
        mark("Median", summary.p50, QPen(colours.text, 2));
        mark("Unlucky (p90)", summary.p90, QPen(seriesColour(1), 2, Qt::DashLine));
        legend()->setAlignment(Qt::AlignBottom);
    }

    QString describe(QPointF position) const override
    {
        const double time = timeAt(position.x()).value;
        if (time < m_start || time >= edge(m_runs.size()))
            return {};
        const std::size_t bin = binOf(time);
        return QString("<nobr><b>%1 %2</b> from %3 to %4</nobr>")
            .arg(QString::fromStdString(roundedText(m_runs[bin])), m_runs[bin] == 1 ? "run" : "runs",
                 timeText(edge(bin)), timeText(edge(bin + 1)));
    }

    Table table() const override
    {
        Table rows{{"From (s)", "Before (s)", "Runs"}};
        for (std::size_t bin = 0; bin < m_runs.size(); ++bin)
            rows.push_back({edge(bin), edge(bin + 1), m_runs[bin]});
        return rows;
    }

private:
    void layOutBins(const Times& ascending)
    {
        const double earliest = ascending.front().first.value;
        const double latest = ascending.back().first.value;
        const double unit = timeUnitFor({latest}).seconds;
        const double bins = std::clamp(2 * std::sqrt(static_cast<double>(ascending.size())), 8.0, 40.0);
        m_width = unit * roundStep(std::max({(latest - earliest) / bins, latest / 500, 0.01}) / unit);
        m_start = std::floor(earliest / m_width) * m_width;
        m_runs.resize(static_cast<std::size_t>((latest - m_start) / m_width) + 1);
    }

    std::vector<double> runsByBin(const Times& times) const
    {
        std::vector<double> counts(m_runs.size());
        for (const auto& [time, runs] : times)
            counts[binOf(time.value)] += static_cast<double>(runs.value);
        return counts;
    }

    double edge(std::size_t bin) const { return m_start + m_width * static_cast<double>(bin); }
    std::size_t binOf(double time) const
    {
        return std::min(m_runs.size() - 1, static_cast<std::size_t>(std::max(0.0, time - m_start) / m_width));
    }

    // Seconds.
    double m_start = 0;
    double m_width = 1;
    std::vector<double> m_runs;
};

} // namespace

std::vector<Metric> timedMetrics(const simulation::SimulationResult& result)
{
    std::vector<const MetricSummary*> timed;
    for (const MetricSummary& summary : result.metrics) {
        if (!summary.times.empty() && !repeatsAnother(result, summary))
            timed.push_back(&summary);
    }
    std::ranges::stable_sort(timed, std::greater(), &MetricSummary::mean);
    std::vector<Metric> metrics;
    std::ranges::transform(timed, std::back_inserter(metrics), &MetricSummary::metric);
    return metrics;
}

std::unique_ptr<Chart> histogramChart(const simulation::SimulationResult& result, const Metric& metric,
                                      const RecordIndex& names, const ChartColours& colours,
                                      const simulation::SimulationResult* rival)
{
    const auto summary = std::ranges::find(result.metrics, metric, &MetricSummary::metric);
    if (summary == result.metrics.end() || summary->times.empty())
        return nullptr;
    std::string title = metricLabel(metric, names);
    if (summary->never.value_or(0) > 0)
        title += " (never in " + metricValueText(summary->never, MetricUnit::Share) + " of runs)";
    return std::make_unique<HistogramChart>(QString::fromStdString(title), *summary,
                                            rival ? timesOf(*rival, metric) : Times(), colours);
}

} // namespace craftwright::charts
