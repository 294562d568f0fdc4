#include "app/charts/bar_chart.h"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>

namespace craftwright::charts {
namespace {

class BarChart : public Chart {
public:
    BarChart(Bars bars, const ChartColours& colours) : Chart(bars.title, colours), m_bars(std::move(bars))
    {
        Interval range;
        for (std::size_t row = 0; std::cmp_less(row, m_bars.rows.size()); ++row) {
            Interval ends;
            for (const Bars::Part& part : m_bars.parts)
                (part.amounts[row] < 0 ? ends.min : ends.max) += part.amounts[row];
            range = {std::min(range.min, ends.min), std::max(range.max, ends.max)};
        }
        addRowAxis(m_bars.rows);
        addValueAxis(m_bars.axisTitle, Qt::AlignBottom, range);

        auto* series = new QHorizontalStackedBarSeries(this);
        series->setBarWidth(m_bars.rows.size() < 4 ? 0.35 : 0.62);
        for (const Bars::Part& part : m_bars.parts) {
            if (std::ranges::all_of(part.amounts, [](double amount) { return amount == 0; }))
                continue;
            auto* set = new QBarSet(part.name.toHtmlEscaped());
            for (const double amount : part.amounts | std::views::reverse)
                set->append(amount);
            set->setColor(part.name.isEmpty() ? Qt::transparent : part.colour);
            set->setPen(Qt::NoPen);
            series->append(set);
        }
        plot(series, m_bars.title);
        for (QLegendMarker* marker : legend()->markers())
            marker->setVisible(!marker->label().isEmpty());
        legend()->setAlignment(Qt::AlignBottom);
    }

    QString describe(QPointF position) const override
    {
        const double down = (position.y() - plotArea().top()) / plotArea().height();
        return m_bars.hovers.value(static_cast<qsizetype>(down * static_cast<double>(m_bars.rows.size())));
    }
    Table table() const override { return m_bars.table; }
    int leastHeight() const override { return heightForRows(m_bars.rows.size() + 1); }

private:
    Bars m_bars;
};

} // namespace

std::unique_ptr<Chart> barChart(Bars bars, const ChartColours& colours)
{
    return bars.rows.isEmpty() ? nullptr : std::make_unique<BarChart>(std::move(bars), colours);
}

} // namespace craftwright::charts
