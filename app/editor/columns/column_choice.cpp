#include "app/editor/columns/column_choice.h"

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

std::vector<Column> gridColumnsOf(const Project& project, RecordKind kind)
{
    // The others are still in the form, and in the columns of all extra fields and all stats.
    constexpr std::size_t mostColumns = 500;
    std::vector<Column> columns = report::allColumnsOf(project, kind);
    columns.resize(std::min(columns.size(), mostColumns));
    const std::vector<std::string_view> leading = leadingKeys(kind);
    std::ranges::stable_sort(columns, {}, [&](const Column& column) {
        const auto rank =
            std::ranges::find_if(leading, [&](std::string_view key) { return column.is(key); }) - leading.begin();
        return std::tuple(rank, column.entry.empty(), column.entry.empty() ? Column::Source::BuiltIn : column.source,
                          column.is("id"));
    });
    return columns;
}

std::string headingOf(const Column& column)
{
    return column.source == Column::Source::BuiltIn ? labelWithUnit(*column.field) : column.label();
}

bool isWorthShowing(const Project& project, RecordKind kind, const Column& column)
{
    if (std::ranges::any_of(leadingKeys(kind), [&](std::string_view key) { return column.is(key); }) ||
        column.source == Column::Source::Declared)
        return true;
    if ((isSideSection(column.field->section) && column.entry.empty()) || column.is("id"))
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
