#include "engine/unreal/shipped.h"

#include "engine/rules/catalog/inheritance.h"

namespace craftwright::unreal {
namespace {

Item withInherited(Item item, const rules::InheritedFields& inherited)
{
    item.tags = inherited.tags;
    item.sockets = inherited.sockets;
    item.stats = inherited.stats;
    item.randomStats = inherited.randomStats;
    item.stack = inherited.stack;
    item.size = inherited.size;
    item.divisible = inherited.divisible;
    item.value = inherited.value;
    item.icon = inherited.icon;
    return item;
}

} // namespace

std::vector<ShippedRecord> shippedRecords(const RecordIndex& index, RecordKind kind)
{
    const std::vector<RecordPtr>& records = index.project().records(kind);
    const auto inherited =
        kind == RecordKind::Item ? rules::resolveItems(index) : std::vector<rules::InheritedFields>();
    std::vector<ShippedRecord> shipped;
    for (std::size_t position = 0; position < records.size(); ++position) {
        const Record& record = *records[position];
        if (record.draft)
            continue;
        shipped.push_back(
            {records[position], kind == RecordKind::Item
                                    ? toValue(withInherited(static_cast<const Item&>(record), inherited[position]))
                                    : recordTable(kind).save(record)});
    }
    std::ranges::sort(shipped, {}, [](const ShippedRecord& record) -> const RecordId& { return record.written->id; });
    return shipped;
}

} // namespace craftwright::unreal
