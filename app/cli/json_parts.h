// The parts that several commands' documents share.
#pragma once

#include "engine/balance/economy.h"
#include "engine/balance/effects.h"

#include <functional>

namespace craftwright::cli {

Value orNull(std::optional<double> number);
Value targetJson(const TargetOutcome& outcome);
/// The object, with a comparison's members added.
Value withComparison(Value object, const simulation::Comparison& comparison);
/// Each with its comparison, if there are any.
Value targetsJson(std::span<const TargetOutcome> outcomes, std::span<const simulation::Comparison> comparisons);
Value targetChangeJson(const balance::TargetChange& change);
/// By name.
Value metricsJson(std::span<const MetricSummary> metrics);
/// By item id, without the solver's noise.
/// A recipe's id; else "harvest(Vein)", "buy(Pedlar,Salt)" and the like, which no id can be.
std::string keyOf(const balance::Economy& economy, rules::ActionIndex action);
Value amountsJson(const balance::Economy& economy, std::span<const balance::ItemAmount> amounts);

template <class T, class Convert>
Value listFrom(const std::vector<T>& entries, Convert convert)
{
    Value::List list;
    list.reserve(entries.size());
    for (const T& entry : entries)
        list.emplace_back(std::invoke(convert, entry));
    return list;
}

} // namespace craftwright::cli
