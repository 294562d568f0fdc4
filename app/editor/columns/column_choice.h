// Which columns a kind's grid has, and which of them are worth showing at first.
#pragma once

#include "app/editor/text/field_text.h"
#include "app/report/columns.h"

namespace craftwright::editor {

using report::Column;

/// The name, then those that designers look at most, the studio's own, the stats, and the rest.
std::vector<Column> gridColumnsOf(const Project& project, RecordKind kind);
/// With the unit, where the cells do not show it.
std::string headingOf(const Column& column);
/// The leading columns, the declared ones, and the others that a good share of the records fill in.
bool isWorthShowing(const Project& project, RecordKind kind, const Column& column);

} // namespace craftwright::editor
