// What loot tables, sources and vendors come to.
#pragma once

#include "app/report/sheet.h"
#include "engine/balance/costs/costs.h"

namespace craftwright::report {

/// A row for each entry, and below one that is a table, for what that may give. It takes any project, errors and all.
Sheet oddsSheet(const LootTable& table, const RecordIndex& names);
Sheet yieldSheet(const balance::Economy& economy, rules::SourceIndex source);
/// Prices are for one unit, in the vendor's currency.
Sheet priceSheet(const balance::Economy& economy, const balance::Costs& costs, rules::VendorIndex vendor);

} // namespace craftwright::report
