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
    default:
        return {"name"};
    }
}

} // namespace

std::vector<const Field*> columnsOf(RecordKind kind)
{
    std::vector<const Field*> columns;
    for (const Field& field : recordTable(kind).fields) {
        if (isShown(field))
            columns.push_back(&field);
    }
    for (const Field& field : computedColumnsOf(kind))
        columns.push_back(&field);
    const std::vector<std::string_view> leading = leadingKeys(kind);
    std::ranges::stable_sort(columns, {}, [&](const Field* field) {
        return std::pair(std::ranges::find(leading, field->key) - leading.begin(), field->key == "id");
    });
    return columns;
}

bool isWorthShowing(const Project& project, RecordKind kind, const Field& column)
{
    const std::vector<std::string_view> leading = leadingKeys(kind);
    if (std::ranges::find(leading, column.key) != leading.end())
        return true;
    if (isSideSection(column.section) || column.key == "id")
        return false;
    const auto& records = project.records(kind);
    const auto filled =
        std::ranges::count_if(records, [&](const RecordPtr& record) { return column.save(*record).has_value(); });
    return filled * 8 > std::ssize(records);
}

} // namespace craftwright::editor
