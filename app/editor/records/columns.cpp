#include "app/editor/records/columns.h"

#include "app/editor/records/computed_columns.h"
#include "app/editor/text/field_text.h"

namespace craftwright::editor {
namespace {

std::vector<std::string_view> leadingKeys(RecordKind kind)
{
    switch (kind) {
    case RecordKind::Recipe:
        return {"name", "ingredients", "outputs", "duration", "station_tags", "category", "cost", "margin", "rate"};
    case RecordKind::Item:
        return {"name", "tags", "stack", "value", "cost", "margin", "raw"};
    case RecordKind::Station:
        return {"name", "tags", "speed", "build_cost"};
    case RecordKind::Book:
        return {"name", "recipes", "unlock_when"};
    case RecordKind::Source:
        return {"name", "ingredients", "outputs", "duration", "area", "supply", "respawn"};
    case RecordKind::LootTable:
        return {"name", "entries"};
    case RecordKind::Vendor:
        return {"name", "currency", "offers", "restock", "pays_share", "area"};
    default:
        return {"name"};
    }
}

} // namespace

std::string Column::label() const
{
    return extraKey.empty() ? labelWithUnit(*field) : extraKey;
}

std::optional<Value> Column::valueIn(const Record& record) const
{
    if (extraKey.empty())
        return field->save(record);
    const Value* value = record.extra.find(extraKey);
    return value ? std::optional(*value) : std::nullopt;
}

std::vector<Column> columnsOf(RecordKind kind)
{
    std::vector<Column> columns;
    for (const Field& field : recordTable(kind).fields) {
        if (isShown(field))
            columns.push_back({&field});
    }
    for (const Field& field : computedColumnsOf(kind))
        columns.push_back({&field});
    const std::vector<std::string_view> leading = leadingKeys(kind);
    std::ranges::stable_sort(columns, {}, [&](const Column& column) {
        return std::pair(std::ranges::find(leading, column.field->key) - leading.begin(), column.is("id"));
    });
    return columns;
}

Column extraColumn(RecordKind kind, std::string key)
{
    return {recordTable(kind).find("extra"), std::move(key)};
}

bool isWorthShowing(const Project& project, RecordKind kind, const Column& column)
{
    if (std::ranges::any_of(leadingKeys(kind), [&](std::string_view key) { return column.is(key); }))
        return true;
    if ((isSideSection(column.field->section) && column.extraKey.empty()) || column.is("id"))
        return false;
    constexpr std::size_t samples = 500;
    const auto& records = project.records(kind);
    const std::size_t stride = (records.size() / samples) + 1;
    std::size_t filled = 0;
    for (std::size_t index = 0; index < records.size(); index += stride)
        filled += column.valueIn(*records[index]) ? stride : 0;
    return filled * 8 > records.size();
}

} // namespace craftwright::editor
