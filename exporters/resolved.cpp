#include "exporters/resolved.h"

#include "engine/model/base/asset_name.h"
#include "engine/storage/json.h"
#include "engine/unreal/layout.h"
#include "engine/unreal/shipped.h"
#include "exporters/packages.h"

namespace craftwright::exporters {
namespace {

Value resolved(const Type& type, const Value& value, const RecordIndex& index)
{
    Value::Map members;
    if (type.shape == Shape::Struct) {
        for (const Field& field : type.table().fields) {
            const Value* given = value.find(field.key);
            const Value& own = given ? *given : field.defaultValue;
            if (!field.isEditorOnly && !own.isNull() && type.table().applies(field, value))
                members.push_back({std::string(field.key), resolved(*type.findField(field.key)->type, own, index)});
        }
        return members;
    }
    if (type.shape == Shape::Map) {
        for (const auto& [key, element] : value.map()) {
            const Field* added = type.findField(key);
            members.push_back({resolved(*type.key, key, index).text(),
                               resolved(added ? *added->type : *type.element, element, index)});
        }
        return members;
    }
    if (type.shape == Shape::List) {
        Value::List elements;
        for (const Value& element : value.list())
            elements.push_back(resolved(*type.element, element, index));
        return elements;
    }
    const std::optional<RecordKind> kind = referredKind(type.role);
    const Record* record = kind ? index.find(*kind, value.text()) : nullptr;
    return record ? record->id.text() : value;
}

} // namespace

Value resolvedContent(const Project& project)
{
    const RecordIndex index(project);
    Value content = Value::Map{{"package_format", packageFormat}, {"name", project.head.name}};
    content["settings"] = resolved(*ProjectHead::table().find("settings")->type, toValue(project.head.settings), index);
    for (const RecordKind kind : unreal::tableKinds) {
        if (kind == RecordKind::Project || (isLaterKind(kind) && project.records(kind).empty()))
            continue;
        Value::List& records = content[listKey(kind)].editList();
        for (const unreal::ShippedRecord& record : unreal::shippedRecords(index, kind))
            records.emplace_back(resolved(project.schema.type(kind), record.content, index))["asset_name"] =
                assetNameOf(*record.written);
    }
    return content;
}

Result<Package> buildJsonPackage(const Project& project)
{
    return Package{{{"", storage::toJson(resolvedContent(project), 2)}}, omissionNotes(project)};
}

} // namespace craftwright::exporters
