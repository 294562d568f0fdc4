#include "engine/unreal/shipped.h"

#include "engine/rules/catalog/inheritance.h"

namespace craftwright::unreal {

std::vector<ShippedRecord> shippedRecords(const RecordIndex& index, RecordKind kind)
{
    const std::vector<RecordPtr>& records = index.project().records(kind);
    const auto inherited = kind == RecordKind::Item ? rules::resolveItems(index) : std::vector<rules::ResolvedItem>();
    std::vector<ShippedRecord> shipped;
    for (std::size_t position = 0; position < records.size(); ++position) {
        const Record& record = *records[position];
        if (record.draft)
            continue;
        shipped.push_back(
            {records[position], recordTable(kind).save(kind == RecordKind::Item ? inherited[position] : record)});
    }
    std::ranges::sort(shipped, {}, [](const ShippedRecord& record) -> const RecordId& { return record.written->id; });
    return shipped;
}

} // namespace craftwright::unreal
