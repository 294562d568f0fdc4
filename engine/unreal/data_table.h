#pragma once

#include "engine/model/project.h"
#include "engine/unreal/layout.h"

#include <functional>

namespace craftwright::unreal {

struct DataTable {
    RecordKind kind = RecordKind::Item;
    /// As a DataTable's JSON has them: `Name`, then every member of the kind's row type.
    Value::List rows;
};

/// Spells an `extra` value that is not text.
using ValueSpeller = std::function<std::string(const Value&)>;

/// The tables that have rows, sorted by id. Drafts are left out, items have what they inherit, and the settings have a
/// table only if they differ from the defaults. The project must have no validation errors.
std::vector<DataTable> makeDataTables(const Project& project, const ValueSpeller& spell);

std::string toCsv(const DataTable& table);

} // namespace craftwright::unreal
