#include "engine/unreal/shipped.h"

#include "engine/model/fields/computed_fields.h"
#include "engine/rules/catalog/inheritance.h"

namespace craftwright::unreal {
namespace {

void completeOwnFields(Value& content, const Project& project, RecordKind kind, const Record& resolved)
{
    if (project.schema.addedFields(kind).empty())
        return;
    const Value results = computedValues(project, kind, resolved);
    const std::vector<const Field*> leftOut = fieldsThatNeedCosts(project.schema, kind);
    Value& extra = content["extra"];
    for (const Field& field : project.schema.addedFields(kind)) {
        const Value* given = (field.formula.empty() ? extra : results).find(field.key);
        const Choice* choice = given ? field.type->findChoice(given->text()) : nullptr;
        Value value = choice ? Value(choice->key) : given ? *given : field.defaultValue;
        extra.erase(field.key);
        if (!value.isNull() && std::ranges::count(leftOut, &field) == 0)
            extra.editMap().push_back({std::string(field.key), std::move(value)});
    }
    if (extra.map().empty())
        content.erase("extra");
}

} // namespace

std::vector<ShippedRecord> shippedRecords(const RecordIndex& index, RecordKind kind)
{
    const std::vector<RecordPtr>& records = index.project().records(kind);
    const auto inherited = kind == RecordKind::Item ? rules::resolveItems(index) : std::vector<rules::ResolvedItem>();
    std::vector<ShippedRecord> shipped;
    for (std::size_t position = 0; position < records.size(); ++position) {
        const Record& record = *records[position];
        if (record.draft)
            continue;
        const Record& resolved = kind == RecordKind::Item ? inherited[position] : record;
        shipped.push_back({records[position], recordTable(kind).save(resolved)});
        completeOwnFields(shipped.back().content, index.project(), kind, resolved);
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
