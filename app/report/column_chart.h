// One column against another, with a dot for each record.
#pragma once

#include "app/charts/point_chart.h"
#include "app/report/columns.h"

namespace craftwright::report {

struct ColumnChart {
    charts::Points points;
    /// The names of the records that stand out, the furthest first; at most eight.
    std::vector<std::string> outliers;
    /// Records that have no value in one of the two columns.
    std::size_t leftOut = 0;

    /// A sentence or two on those.
    std::string remark(RecordKind kind) const;
};

/// Whether it holds single values or names.
bool canBeCharted(const Column& column);
/// Drafts and abstract items are in no chart.
bool isCharted(RecordKind kind, const Record& record);
/// "Damage by Tier"
std::string titleFor(const Column& x, const Column& y);

/// A column that does not hold numbers has a place on its axis for each of its values. `colour` may be null.
ColumnChart chartOf(const ColumnReader& reader, std::span<const RecordPtr> records, const Column& x, const Column& y,
                    const Column* colour);
/// Of the records that pass its comparisons. Fails if a column is gone.
Result<ColumnChart> chartOf(const KeptChart& kept, const Appraisal& appraisal);

} // namespace craftwright::report
