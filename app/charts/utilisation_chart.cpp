#include "app/charts/result_charts.h"
#include "app/charts/wording.h"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace craftwright::charts {
namespace {

constexpr std::array measuredStates{MetricKind::Busy, MetricKind::Starved, MetricKind::Blocked, MetricKind::Gathering,
                                    MetricKind::Walking};
constexpr std::array stateNames{"Busy", "Starved of ingredients", "Blocked by a full output", "Gathering", "Walking",
                                "Idle"};

struct Utilisation {
    QString who;
    /// In the order of `stateNames`; they add up to 1.
    std::array<double, stateNames.size()> shares{0, 0, 0, 0, 0, 1};
};

class UtilisationChart : public Chart {
public:
    UtilisationChart(std::vector<Utilisation> rows, const ChartColours& colours)
        : Chart("How each machine and crafter spent its time", colours), m_rows(std::move(rows))
    {
        QStringList names;
        for (const Utilisation& row : m_rows)
            names.append(row.who);
        addRowAxis(names);
        auto* share = new QValueAxis(this);
        share->setRange(0, 100);
        share->setTickCount(6);
        share->setLabelFormat("%.0f");
        addStyledAxis(share, Qt::AlignBottom, "Share of time (%)");

        auto* bars = new QHorizontalStackedBarSeries(this);
        bars->setBarWidth(m_rows.size() < 4 ? 0.35 : 0.62);
        for (std::size_t state = 0; state < stateNames.size(); ++state) {
            if (!occurs(state))
                continue;
            auto* set = new QBarSet(stateNames.at(state));
            for (std::size_t row = m_rows.size(); row-- > 0;)
                set->append(m_rows[row].shares.at(state) * 100);
            set->setColor(stateColour(state));
            set->setBorderColor(colours.background);
            bars->append(set);
        }
        plot(bars, "States");
        legend()->setAlignment(Qt::AlignBottom);
    }

    QString describe(QPointF position) const override
    {
        const double down = std::max(0.0, (position.y() - plotArea().top()) / plotArea().height());
        const Utilisation& row =
            m_rows[std::min(m_rows.size() - 1, static_cast<std::size_t>(down * static_cast<double>(m_rows.size())))];
        QString text = "<b>" + row.who.toHtmlEscaped() + "</b><table cellspacing=3>";
        for (std::size_t state = 0; state < stateNames.size(); ++state) {
            if (!occurs(state))
                continue;
            text += QString("<tr><td nowrap>%1 %2</td><td align=right><b>%3</b></td></tr>")
                        .arg(swatch(stateColour(state)), stateNames.at(state),
                             QString::fromStdString(metricValueText(row.shares.at(state), MetricUnit::Share)));
        }
        return text + "</table>";
    }

    Table table() const override
    {
        Table rows{{"Who", "Busy", "Starved", "Blocked", "Gathering", "Walking", "Idle"}};
        for (const Utilisation& row : m_rows) {
            rows.push_back({row.who});
            rows.back().insert(rows.back().end(), row.shares.begin(), row.shares.end());
        }
        return rows;
    }

    int leastHeight() const override { return heightForRows(std::ssize(m_rows) + 1); }

private:
    bool occurs(std::size_t state) const
    {
        return std::ranges::any_of(m_rows, [state](const Utilisation& row) { return row.shares.at(state) > 0; });
    }

    QColor stateColour(std::size_t state) const
    {
        return state < measuredStates.size() ? seriesColour(std::array<std::size_t, 5>{0, 1, 3, 2, 6}.at(state))
                                             : colours().grid;
    }

    std::vector<Utilisation> m_rows;
};

} // namespace

std::unique_ptr<Chart> utilisationChart(const simulation::SimulationResult& result, const ChartColours& colours)
{
    std::vector<Utilisation> rows;
    NameMap<std::size_t> rowOf;
    for (const simulation::MetricSummary& summary : result.metrics) {
        const auto* state = std::ranges::find(measuredStates, summary.metric.kind);
        if (state == measuredStates.end() || !summary.mean)
            continue;
        const std::string& who = summary.metric.arguments.front();
        if (rowOf.insert(who, rows.size()))
            rows.push_back({QString::fromStdString(who)});
        auto& shares = rows[rowOf[who]].shares;
        shares.at(static_cast<std::size_t>(state - measuredStates.begin())) = *summary.mean;
        shares.back() = std::max(0.0, shares.back() - *summary.mean);
    }
    std::ranges::stable_sort(rows, std::greater(), [](const Utilisation& row) { return row.shares.front(); });
    return rows.empty() ? nullptr : std::make_unique<UtilisationChart>(std::move(rows), colours);
}

} // namespace craftwright::charts
