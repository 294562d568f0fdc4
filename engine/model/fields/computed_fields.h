// The values of the fields that a project declares with a formula. They are never stored.
//
// A name in such a formula is the first of these that fits: a declared field, a built-in number or flag of the record
// (`value`, `gather.seconds`), `cost`, an undeclared number under `extra`, one of the record's stats, a parameter.
// `stats.Name` is always the stat. A formula that reads what the record lacks, or divides by zero, has no result.
#pragma once

#include "engine/model/records/project.h"

#include <functional>

namespace craftwright {

inline constexpr std::string_view costName = "cost";
inline constexpr std::string_view statPrefix = "stats.";

/// Gives the record's cost, if it has one. It is called only for a formula that reads it.
using CostLookUp = std::function<std::optional<double>()>;

/// The results by key, without the fields that have neither one nor a default. An item must have what it inherits.
Value::Map computedValues(const Project& project, RecordKind kind, const Record& record, const CostLookUp& cost = {});

/// The columns that come from the economy, and that no record stores: cost, margin, step and rate.
std::span<const Field> figuresOf(RecordKind kind);

bool isBuiltInNumber(RecordKind kind, std::string_view name);
/// The name means `cost`, which items and recipes have unless the project declares a field of that name.
bool namesCost(const Schema& schema, RecordKind kind, std::string_view name);
/// The computed fields that read `cost`, at first hand or not. Costs need a solver, so packages leave them out.
std::vector<const Field*> fieldsThatNeedCosts(const Schema& schema, RecordKind kind);

} // namespace craftwright
