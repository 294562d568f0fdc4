// The parts that several commands' documents share.
#pragma once

#include "engine/balance/economy.h"
#include "engine/model/scenarios/outcomes.h"

#include <functional>

namespace craftwright::cli {

Value orNull(std::optional<double> number);
Value targetJson(const TargetOutcome& outcome);
/// By name.
Value metricsJson(std::span<const MetricSummary> metrics);
/// By item id, without the solver's noise.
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
