#pragma once

#include "engine/simulation/simulate.h"
#include "tests/support/game.h"

namespace craftwright::testing {

/// The result of a situation's scenario, by metric.
struct Simulated : simulation::SimulationResult {
    explicit Simulated(const Situation& situation, const simulation::SimulationOptions& options = {})
        : SimulationResult(*simulation::simulate(projectFor(situation), ScenarioId("Test"), options))
    {
    }

    MetricSummary operator[](std::string_view metric) const
    {
        const MetricSummary* summary = find(*parseMetric(metric));
        return summary ? *summary : MetricSummary();
    }
    /// 0 for a metric that is left out.
    double mean(std::string_view metric) const { return (*this)[metric].mean.value_or(0); }
    /// Whether the mean lies within four standard errors of what theory says.
    bool agrees(std::string_view metric, double expected) const
    {
        const double error = (*this)[metric].sd.value_or(0) / std::sqrt(static_cast<double>(runs.value));
        return std::abs(mean(metric) - expected) <= 4 * error;
    }
};

} // namespace craftwright::testing
