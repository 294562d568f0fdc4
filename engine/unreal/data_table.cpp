#include "engine/unreal/data_table.h"

#include "engine/model/base/asset_name.h"
#include "engine/model/fields/field_path.h"
#include "engine/unreal/shipped.h"
#include "engine/unreal/text_syntax.h"

#include <map>

namespace craftwright::unreal {
namespace {

class RowWriter {
public:
    RowWriter(const Project& project, const Layouts& layouts, const JsonSpelling& json)
        : m_index(project), m_layouts(layouts), m_json(json)
    {
        for (const RecordKind kind : listedKinds) {
            for (const RecordPtr& record : project.records(kind)) {
                if (!record->draft)
                    m_idsByAsset[kind].insert(assetNameOf(*record), record->id.text());
            }
        }
    }

    DataTable tableOf(RecordKind kind)
    {
        DataTable table{kind, &m_layouts.rowOf(kind)};
        if (kind == RecordKind::Project) {
            const Value settings = toValue(m_index.project().head.settings);
            if (Value row = rowOf(kind, "Default", settings, settings); row != rowOf(kind, "Default", Value::Map(), {}))
                table.rows.push_back(std::move(row));
            return table;
        }
        for (const auto& [record, content] : shippedRecords(m_index, kind))
            table.rows.push_back(rowOf(kind, assetNameOf(*record), readyForMenu(kind, *record, content),
                                       recordTable(kind).save(*record)));
        table.texts = std::exchange(m_texts, {});
        return table;
    }

private:
    /// With the name and the time that the editor shows.
    Value readyForMenu(RecordKind kind, const Record& record, Value content) const
    {
        content["name"] = m_index.displayName(kind, record.id.text());
        if (kind == RecordKind::Recipe)
            content["duration"] = static_cast<const Recipe&>(record).roundDuration().value;
        return content;
    }

    Value rowOf(RecordKind kind, const std::string& name, const Value& content, const Value& written)
    {
        m_textKey = textKeyOf(kind, name);
        Value row = structOf(m_layouts.rowOf(kind), withOwnFieldsApart(kind, content), 0);
        const auto idOf = [&](RecordKind of, std::string_view asset) {
            const std::string* id = m_idsByAsset[of].find(asset);
            return id ? *id : std::string(asset);
        };
        if (const Result<Value::Map> read = readRow(m_layouts, kind, row, idOf, m_json))
            row[asWrittenMember] = asWrittenText(*read, written, m_json);
        row.editMap().insert(row.map().begin(), {"Name", name});
        return row;
    }

    /// The project's own fields move out of `extra` to stand beside the built-in ones, whose keys they cannot have.
    Value withOwnFieldsApart(RecordKind kind, Value content) const
    {
        for (const Field& field : m_index.project().schema.addedFields(kind)) {
            if (const Value* value = valueAt(content, FieldPath("extra") / field.key)) {
                content[field.key] = Value(*value);
                content["extra"].erase(field.key);
            }
        }
        return content;
    }

    /// Null stands for the type's zero.
    Value convert(const PropertyType& type, const Value& value)
    {
        switch (type.kind) {
        case PropertyKind::Bool:
            return value.flag();
        case PropertyKind::Number:
            return type.name == "int64" && value.isWhole() ? value : value.number();
        case PropertyKind::String:
            return type.source->shape == Shape::Any && !value.isText() ? m_json.write(value) : value.text();
        case PropertyKind::Name:
            if (const auto kind = referredKind(type.source->role); kind && !value.text().empty())
                return assetNameOf(*m_index.find(*kind, value.text()));
            [[fallthrough]];
        case PropertyKind::SoftObject:
            return value.text().empty() ? "None" : value.text();
        case PropertyKind::Text:
            if (!value.text().empty())
                m_texts.push_back({m_textKey, value.text()});
            return localizedText(m_textKey, value.text());
        case PropertyKind::Enum:
            return type.enumeratorFor(value);
        case PropertyKind::Tag:
            return Value::Map{{"TagName", value.text().empty() ? "None" : value.text()}};
        case PropertyKind::TagContainer:
            // Unreal works out the parent tags only when it reads this form.
            return tagContainerText(value.list());
        case PropertyKind::AssetId:
            return assetIdOf(*referredKind(type.source->role), value.text());
        case PropertyKind::Struct:
            return structOf(type, value, 0);
        case PropertyKind::Array: {
            Value::List elements;
            addElements(elements, *type.element, value, 0);
            return elements;
        }
        case PropertyKind::Map:
            break;
        }
        Value::Map entries;
        for (const auto& [key, element] : value.map())
            entries.push_back({convert(*type.key, key).text(), convert(*type.element, element)});
        return entries;
    }

    std::string assetIdOf(RecordKind kind, const std::string& id) const
    {
        const Record* record = id.empty() ? nullptr : m_index.find(kind, id);
        return record ? std::string(primaryAssetType(kind)) + ':' + assetNameOf(*record) : "";
    }

    void addElements(Value::List& elements, const PropertyType& type, const Value& list, int depth)
    {
        for (const Value& element : list.list()) {
            const std::size_t keyLength = m_textKey.size();
            m_textKey += '.' + std::to_string(elements.size());
            elements.push_back(type.kind == PropertyKind::Struct ? structOf(type, element, depth)
                                                                 : convert(type, element));
            m_textKey.resize(keyLength);
            if (!type.flattenedKey.empty()) {
                const FieldTable& table = type.source->table();
                if (const Value* inner = given(table, *table.find(type.flattenedKey), element))
                    addElements(elements, type, *inner, depth + 1);
            }
        }
    }

    /// Null for a field that is left out, or has no meaning in this object.
    static const Value* given(const FieldTable& table, const Field& field, const Value& object)
    {
        return table.applies(field, object) ? object.find(field.key) : nullptr;
    }

    Value structOf(const PropertyType& type, const Value& object, int depth)
    {
        Value::Map members;
        members.reserve(type.members.size() + 1);
        for (const Property& member : type.members) {
            if (member.source == MemberSource::Depth) {
                members.push_back({member.name, depth});
            } else if (member.source == MemberSource::AsWritten) {
                members.push_back({member.name, ""});
            } else if (!member.field) {
                members.push_back({member.name, object.isNull() ? Value(0) : object.list()[members.size()]});
            } else {
                const Value* value = given(type.source->table(), *member.field, object);
                const std::size_t keyLength = m_textKey.size();
                m_textKey.append(1, '.').append(member.name);
                members.push_back(
                    {member.name, member.source == MemberSource::Presence
                                      ? Value(value != nullptr)
                                      : convert(*member.type, value ? *value : member.field->defaultValue)});
                m_textKey.resize(keyLength);
            }
        }
        return members;
    }

    RecordIndex m_index;
    const Layouts& m_layouts;
    const JsonSpelling& m_json;
    std::map<RecordKind, NameMap<std::string>> m_idsByAsset;
    std::vector<PlayerText> m_texts;
    /// The localisation key of the place being written: "Recipe.Axe.Stages.0.DisplayName".
    std::string m_textKey;
};

} // namespace

std::vector<DataTable> makeDataTables(const Project& project, const Layouts& layouts, const JsonSpelling& json)
{
    RowWriter writer(project, layouts, json);
    std::vector<DataTable> tables;
    for (const RecordKind kind : tableKinds) {
        if (DataTable table = writer.tableOf(kind); !table.rows.empty())
            tables.push_back(std::move(table));
    }
    return tables;
}

std::string textKeyOf(RecordKind kind, std::string_view rowName)
{
    return pascalCase(kindName(kind)) + '.' + std::string(rowName);
}

std::string stringTable(std::span<const PlayerText> texts)
{
    const auto cell = [](std::string_view text) {
        const std::string escaped = quotedText(text);
        return csvQuoted(std::string_view(escaped).substr(1, escaped.size() - 2));
    };
    std::string csv = "Key,SourceString\n";
    for (const auto& [key, source] : texts)
        csv += cell(key) + ',' + cell(source) + '\n';
    return csv;
}

std::string toCsv(const DataTable& table)
{
    const std::vector<Property>& columns = table.rowType->members;
    std::string csv = "---";
    for (const Property& column : columns)
        csv += ',' + column.name;
    csv += '\n';
    for (const Value& row : table.rows) {
        csv += row.map().front().value.text();
        for (std::size_t column = 0; column < columns.size(); ++column)
            csv += ',' + csvQuoted(cellText(*columns[column].type, row.map()[column + 1].value));
        csv += '\n';
    }
    return csv;
}

} // namespace craftwright::unreal
