// The metrics of one run.
#pragma once

#include "engine/simulation/run.h"

namespace craftwright::simulation {

/// A Metric with indices for its ids. Those that its kind does not take stay 0.
struct MetricKey {
    MetricKind kind = MetricKind::Produced;
    /// As CompiledScenario::commonIndexOf gives it.
    OwnerIndex owner{};
    ItemIndex item{};
    RecipeIndex recipe{};
    /// A stat without case, or the subject of a goal.
    std::string stat;

    auto operator<=>(const MetricKey&) const = default;
};

/// With ids and stats spelt as the project spells them.
Metric metricOf(const CompiledScenario& compiled, const MetricKey& key);

struct Reading {
    MetricKey key;
    double value = 0;
};

using Readings = std::vector<Reading>;

/// What a run without a reading of a metric means.
enum class Absence {
    Zero,
    /// A time that has not come.
    Never,
    /// A mean over nothing.
    Undefined,
};

Absence absenceOf(MetricKind kind);

/// Adds every metric of a finished run. `warm` is its ledger at the end of the warm-up.
void readMetrics(const Run& run, const rules::Ledger& warm, Time warmup, Readings& readings);

/// Samples one run. Queues are averaged, since a glance at fixed times would fall in step with the machines' rounds.
class SeriesReader {
public:
    /// Adds every owner's stock at this moment; and since the last call, its mean queue length and the units produced
    /// per second, with all other flows of a currency.
    void read(const Run& run, Readings& readings);

private:
    Time m_last{};
    IndexMap<ItemIndex, rules::ItemAccount> m_flows;
    IndexMap<OwnerIndex, double> m_queued;
};

} // namespace craftwright::simulation
