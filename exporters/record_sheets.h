// A project as one sheet for each kind, with a row for each record and a column for each field, as written. Cells are
// in the plain spellings that people use where those are exact, and else JSON.
#pragma once

#include "engine/model/records/project.h"

namespace craftwright::exporters {

struct RecordSheet {
    /// "recipes"
    std::string name;
    /// The headings first. Each cell is null, a flag, a number or text.
    std::vector<Value::List> rows;
};

/// Kinds without records are left out.
std::vector<RecordSheet> recordSheets(const Project& project);

} // namespace craftwright::exporters
