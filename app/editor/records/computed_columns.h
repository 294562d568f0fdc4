// Columns that are worked out from the economy, and cannot be typed into: cost, margin and rate.
#pragma once

#include "app/editor/document/live_economy.h"

namespace craftwright::editor {

/// They are fields of no struct, and never have a saved value.
std::span<const Field> computedColumnsOf(RecordKind kind);

inline bool isComputed(const Field& column)
{
    return column.load == nullptr;
}

/// Nothing where the record has no such figure.
std::optional<double> computedValue(const Appraisal& appraisal, RecordKind kind, const RecordId& id,
                                    const Field& column);

} // namespace craftwright::editor
