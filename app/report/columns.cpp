#include "app/report/columns.h"

#include "engine/model/fields/computed_fields.h"
#include "engine/model/fields/number_text.h"

namespace craftwright::report {

FieldPath Column::path() const
{
    return entry.empty() ? FieldPath(field->key) : FieldPath(source == Source::Stat ? "stats" : "extra") / entry;
}

std::optional<Value> Column::valueIn(const Record& record) const
{
    if (isComputed())
        return std::nullopt;
    if (source == Source::BuiltIn)
        return field->save(record);
    if (source == Source::Stat) {
        const double* stat = static_cast<const Item&>(record).stats.find(StatName(entry));
        return stat ? std::optional<Value>(*stat) : std::nullopt;
    }
    const Value* value = record.extra.find(entry);
    return value ? std::optional(*value) : std::nullopt;
}

std::vector<Column> fixedColumnsOf(const Schema& schema, RecordKind kind)
{
    std::vector<Column> columns;
    for (const Field& field : recordTable(kind).fields) {
        if (field.key != "formulas")
            columns.push_back({Column::Source::BuiltIn, &field});
    }
    for (const Field& field : figuresOf(kind))
        columns.push_back({Column::Source::Figure, &field});
    for (const Field& field : schema.addedFields(kind))
        columns.push_back({Column::Source::Declared, &field, std::string(field.key)});
    return columns;
}

std::vector<Column> entryColumnsOf(const Schema& schema, RecordKind kind, const Record& record)
{
    std::vector<Column> columns;
    const Type& extra = *schema.type(kind).findField("extra")->type;
    for (const auto& [key, value] : record.extra) {
        if (!key.empty() && !extra.findField(key))
            columns.push_back(looseColumn(kind, key));
    }
    if (kind == RecordKind::Item) {
        for (const auto& [stat, value] : static_cast<const Item&>(record).stats) {
            if (!stat.empty())
                columns.push_back(statColumn(stat.text()));
        }
    }
    return columns;
}

Column looseColumn(RecordKind kind, std::string key)
{
    return {Column::Source::Loose, recordTable(kind).find("extra"), std::move(key)};
}

Column statColumn(std::string stat)
{
    return {Column::Source::Stat, Item::table().find("stats"), std::move(stat)};
}

std::vector<Column> allColumnsOf(const Project& project, RecordKind kind)
{
    std::vector<Column> columns = fixedColumnsOf(project.schema, kind);
    NameMap<bool> seen;
    for (const RecordPtr& record : project.records(kind)) {
        for (Column& column : entryColumnsOf(project.schema, kind, *record)) {
            if (seen.insert(column.key(), true))
                columns.push_back(std::move(column));
        }
    }
    return columns;
}

const Column* findColumn(std::span<const Column> columns, std::string_view key)
{
    const auto found =
        std::ranges::find_if(columns, [&](const Column& column) { return equalIgnoringCase(column.key(), key); });
    return found == columns.end() ? nullptr : &*found;
}

const Record& Heritage::resolved(const RecordIndex& index, RecordKind kind, const Record& record)
{
    if (kind != RecordKind::Item || static_cast<const Item&>(record).parents.empty() ||
        index.find(kind, record.id.text()) != &record)
        return record;
    if (m_items.empty())
        m_items = rules::resolveItems(index);
    return m_items[*index.indexOf(kind, record.id.text())];
}

Value ColumnReader::valueOf(const Record& record, const Column& column) const
{
    const auto figure = [&](std::string_view key) {
        return appraisal ? appraisal->figure(kind, record.id, key) : std::nullopt;
    };
    if (column.source == Column::Source::Figure) {
        const std::optional<double> number = figure(column.field->key);
        return number ? Value(*number) : Value();
    }
    if (column.isComputed()) {
        const Value results = computedValues(index.project(), kind, heritage.resolved(index, kind, record),
                                             [&] { return figure(costName); });
        return results.find(column.entry) ? *results.find(column.entry) : Value();
    }
    if (column.is("name"))
        return index.find(kind, record.id.text()) == &record ? index.displayName(kind, record.id.text())
                                                             : record.displayName();
    if (std::optional<Value> own = column.valueIn(record))
        return std::move(*own);
    if (kind == RecordKind::Recipe && column.is("duration"))
        return static_cast<const Recipe&>(record).roundDuration().value;
    if (std::optional<Value> inherited =
            column.field->isInherited ? column.valueIn(heritage.resolved(index, kind, record)) : std::nullopt)
        return std::move(*inherited);
    return column.source >= Column::Source::Loose ? Value() : column.field->defaultValue;
}

std::vector<std::string> ColumnReader::namesIn(const Value& value, const Column& column) const
{
    const Type& type = column.type().innermost();
    std::vector<std::string> names;
    for (const Value& entry : value.isList() ? std::span(value.list()) : std::span(&value, 1)) {
        const Value* item = entry.find("item");
        if (entry.isFlag())
            names.emplace_back(entry.flag() ? "Yes" : "No");
        else if (entry.isNumber())
            names.push_back(numberText(entry, type.unit));
        else if (const Choice* choice = type.findChoice(entry.text()))
            names.emplace_back(choice->label);
        else if (const auto referred = item ? RecordKind::Item : referredKind(type.role);
                 referred && !(item ? *item : entry).text().empty())
            names.push_back(index.displayName(*referred, (item ? *item : entry).text()));
        else if (!entry.text().empty())
            names.push_back(entry.text());
    }
    return names;
}

} // namespace craftwright::report
