#include "app/editor/balance/measure_picker.h"

#include "app/charts/wording.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/picker_edit.h"

namespace craftwright::editor {

MeasurePicker::MeasurePicker(Document& document, const RecordCombo& scenarios)
    : m_document(document),
      m_scenarios(scenarios),
      m_targets(comboBox("Measure")),
      m_metric(new PickerEdit),
      m_statistic(comboBox("Statistic"))
{
    const Field* metric = Target::table().find("metric");
    m_metric->suggestFor(document, {metric->type, metric},
                         [this] { return m_scenarios.record().value_or(RecordRef()); });
    m_metric->setPlaceholderText("Pick a metric…");
    m_metric->setAccessibleName("Metric");
    for (const Choice& choice : Target::table().find("stat")->type->choices)
        m_statistic->addItem(toQt(choice.label));
    m_targets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QFrame* other = framed(column({m_metric, m_statistic}, 6), "surface");
    setLayout(column({m_targets, other}, 6));
    connect(m_targets, &QComboBox::currentIndexChanged, other,
            [this, other](int row) { other->setVisible(std::cmp_equal(row, m_offered.size())); });
    connect(&scenarios, &RecordCombo::updated, this, &MeasurePicker::refill);
    refill();
}

Result<Target> MeasurePicker::target() const
{
    if (const auto row = static_cast<std::size_t>(m_targets->currentIndex()); row < m_offered.size())
        return m_offered[row];
    if (m_metric->text().isEmpty())
        return Failure{"pick a metric to measure"};
    if (const Result<Metric> metric = parseMetric(m_metric->text().toStdString()); !metric)
        return metric.error();
    return Target{.metric = MetricText(m_metric->text().toStdString()),
                  .stat = static_cast<Statistic>(m_statistic->currentIndex())};
}

void MeasurePicker::refill()
{
    const std::optional<RecordRef> chosen = m_scenarios.record();
    std::vector<Target> targets = chosen ? m_document.find<Scenario>(*chosen)->targets : std::vector<Target>();
    std::erase_if(targets, [](const Target& target) { return !parseMetric(target.metric.text()); });
    if (const Scenario* scenario = chosen ? m_document.find<Scenario>(*chosen) : nullptr) {
        // A scenario with a player asks, above all, when it is done.
        const auto player =
            std::ranges::find_if(scenario->crafters, [](const Crafter& crafter) { return !crafter.goals.empty(); });
        if (player != scenario->crafters.end() && !player->goals.back().subject().empty()) {
            const MetricText last(
                Metric{MetricKind::Goal, {player->id.text(), player->goals.back().subject()}}.toString());
            if (parseMetric(last.text()) && std::ranges::count(targets, last, &Target::metric) == 0)
                targets.push_back({.metric = last});
            std::ranges::stable_partition(targets, [&](const Target& target) { return target.metric == last; });
        }
    }
    const int row = targets == m_offered ? std::max(m_targets->currentIndex(), 0) : 0;
    m_offered = std::move(targets);
    m_targets->clear();
    for (const Target& target : m_offered)
        m_targets->addItem(toQt(charts::targetLabel(target, m_document.index())));
    m_targets->addItem(m_offered.empty() ? "A metric" : "Another metric");
    m_targets->setCurrentIndex(row);
}

} // namespace craftwright::editor
