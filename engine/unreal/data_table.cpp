#include "engine/unreal/data_table.h"

#include "engine/model/asset_name.h"
#include "engine/rules/inheritance.h"
#include "engine/unreal/text_syntax.h"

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

class RowWriter {
public:
    RowWriter(const Project& project, const ValueSpeller& spell)
        : m_index(project), m_inherited(rules::resolveItems(m_index)), m_spell(spell)
    {
    }

    Value::List rowsOf(RecordKind kind)
    {
        if (kind == RecordKind::Project) {
            Value row = rowOf(kind, "Default", toValue(m_index.project().head.settings));
            return row == rowOf(kind, "Default", Value::Map()) ? Value::List() : Value::List{std::move(row)};
        }
        const std::vector<RecordPtr>& records = m_index.project().records(kind);
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < records.size(); ++index) {
            if (!records[index]->draft)
                order.push_back(index);
        }
        std::ranges::sort(order, {}, [&](std::size_t index) -> const RecordId& { return records[index]->id; });
        Value::List rows;
        for (const std::size_t index : order) {
            const Record& record = *records[index];
            const Value content = kind == RecordKind::Item
                                      ? toValue(withInherited(static_cast<const Item&>(record), m_inherited[index]))
                                      : recordTable(kind).save(record);
            rows.push_back(rowOf(kind, assetNameOf(record), content));
        }
        return rows;
    }

private:
    Value rowOf(RecordKind kind, const std::string& name, const Value& content)
    {
        m_textKey = pascalCase(kindName(kind)) + '.' + name;
        Value row = structOf(rowType(kind), content, 0);
        row.editMap().insert(row.map().begin(), {"Name", name});
        return row;
    }

    /// Null stands for the type's zero.
    Value convert(const PropertyType& type, const Value& value)
    {
        switch (type.kind) {
        case PropertyKind::Bool:
            return value.flag();
        case PropertyKind::Number:
            return value.number();
        case PropertyKind::String:
            return type.source->shape == Shape::Any && !value.isText() ? m_spell(value) : value.text();
        case PropertyKind::Name:
        case PropertyKind::SoftObject:
            return value.text().empty() ? "None" : value.text();
        case PropertyKind::Text:
            return localizedText(m_textKey, value.text());
        case PropertyKind::Enum:
            return pascalCase(value.isNull() ? type.source->choices.front().key : value.text());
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
    std::vector<rules::InheritedFields> m_inherited;
    const ValueSpeller& m_spell;
    /// The localisation key of the place being written: "Recipe.Axe.Stages.0.DisplayName".
    std::string m_textKey;
};

} // namespace

std::vector<DataTable> makeDataTables(const Project& project, const ValueSpeller& spell)
{
    RowWriter writer(project, spell);
    std::vector<DataTable> tables;
    for (const RecordKind kind : tableKinds) {
        if (Value::List rows = writer.rowsOf(kind); !rows.empty())
            tables.push_back({kind, std::move(rows)});
    }
    return tables;
}

std::string toCsv(const DataTable& table)
{
    const std::vector<Property>& columns = rowType(table.kind).members;
    std::string csv = "---";
    for (const Property& column : columns)
        csv += ',' + column.name;
    csv += '\n';
    for (const Value& row : table.rows) {
        csv += row.map().front().value.text();
        for (std::size_t column = 0; column < columns.size(); ++column) {
            csv += ",\"";
            for (const char c : cellText(*columns[column].type, row.map()[column + 1].value))
                csv.append(c == '"' ? 2 : 1, c);
            csv += '"';
        }
        csv += '\n';
    }
    return csv;
}

} // namespace craftwright::unreal
