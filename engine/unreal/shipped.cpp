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
        if (kind == RecordKind::Recipe && !record.icon) {
            const std::vector<Output>& outputs = static_cast<const Recipe&>(record).outputs;
            const Item* product = outputs.empty() ? nullptr : index.find<Item>(outputs.front().item.text());
            if (product && product->icon)
                shipped.back().content["icon"] = *product->icon;
        }
    }
    std::ranges::sort(shipped, {}, [](const ShippedRecord& record) -> const RecordId& { return record.written->id; });
    return shipped;
}

} // namespace craftwright::unreal
