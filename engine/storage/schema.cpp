#include "engine/storage/schema.h"

#include "engine/storage/project_text.h"

#include <cmath>

namespace craftwright::storage {
namespace {

class SchemaBuilder {
public:
    Value build()
    {
        Value properties = Value::Map{
            {"$schema", Value::Map{{"type", "string"}}},
            {"format", Value::Map{{"description", "The version of the format. Only the project file has it."},
                                  {"const", projectFormat}}}};
        for (const Field& field : ProjectHead::table().fields)
            properties[field.key] = ofField(field);
        for (const RecordKind kind : listedKinds)
            properties[listKey(kind)] = Value::Map{{"type", "array"}, {"items", ofType(recordType(kind), {})}};
        return Value::Map{{"$schema", "http://json-schema.org/draft-07/schema#"},
                          {"title", "Craftwright project file, or a file that one includes"},
                          {"type", "object"},
                          {"properties", std::move(properties)},
                          {"additionalProperties", false},
                          {"definitions", m_definitions}};
    }

private:
    Value ofField(const Field& field)
    {
        std::string help(field.help);
        if (const std::string_view unit = unitSymbol(field.type->innermost().unit); !unit.empty())
            help += " (" + std::string(unit) + ")";
        Value schema = Value::Map{{"title", field.label}, {"description", help}};
        const Value shape = ofType(*field.type, field.bounds);
        // Draft 7 ignores whatever stands beside a reference.
        if (shape.find("$ref"))
            schema["allOf"] = Value::List{shape};
        else
            schema.editMap().insert(schema.map().end(), shape.map().begin(), shape.map().end());
        if (!field.isRequired && !field.defaultValue.isNull())
            schema["default"] = field.defaultValue;
        return schema;
    }

    Value ofType(const Type& type, const Bounds& bounds)
    {
        switch (type.shape) {
        case Shape::Flag:
            return Value::Map{{"type", "boolean"}};
        case Shape::Whole:
        case Shape::Number:
            return ofNumber(type, bounds);
        case Shape::Text:
            return ofText(type);
        case Shape::Choice: {
            Value::List keys;
            for (const Choice& choice : type.choices)
                keys.emplace_back(choice.key);
            return Value::Map{{"enum", std::move(keys)}};
        }
        case Shape::List:
            return Value::Map{{"type", "array"}, {"items", ofType(*type.element, bounds)}};
        case Shape::Tuple: {
            const auto size = static_cast<std::int64_t>(type.parts.size());
            return Value::Map{
                {"type", "array"}, {"items", ofType(*type.element, bounds)}, {"minItems", size}, {"maxItems", size}};
        }
        case Shape::Map:
            return Value::Map{{"type", "object"}, {"additionalProperties", ofType(*type.element, bounds)}};
        case Shape::Struct:
            return Value::Map{{"$ref", "#/definitions/" + define(type.table())}};
        case Shape::Any:
            break;
        }
        return Value::Map();
    }

    static Value ofNumber(const Type& type, const Bounds& bounds)
    {
        Value schema = Value::Map{{"type", type.shape == Shape::Whole ? "integer" : "number"}};
        if (std::isfinite(bounds.min))
            schema[bounds.excludesMin ? "exclusiveMinimum" : "minimum"] = bounds.min;
        if (std::isfinite(bounds.max))
            schema["maximum"] = bounds.max;
        return schema;
    }

    static Value ofText(const Type& type)
    {
        Value schema = Value::Map{{"type", type.nullable ? Value(Value::List{"string", "null"}) : Value("string")}};
        if (type.role == TextRole::Id)
            schema["pattern"] = "^[^,()=]+$";
        return schema;
    }

    /// Returns the definition's name.
    std::string define(const FieldTable& table)
    {
        std::string name(table.name);
        std::ranges::replace(name, ' ', '_');
        if (m_definitions.find(name))
            return name;
        m_definitions[name] = {}; // A table may lead back to itself.

        Value schema = Value::Map{{"type", "object"}, {"properties", Value::Map()}, {"additionalProperties", false}};
        for (const Field& field : table.fields) {
            schema["properties"][field.key] = ofField(field);
            if (field.isRequired && field.variants.empty())
                schema["required"].editList().emplace_back(field.key);
            else if (field.isRequired)
                schema["allOf"].editList().push_back(requirementOfVariants(table, field));
        }
        m_definitions[name] = std::move(schema);
        return name;
    }

    static Value requirementOfVariants(const FieldTable& table, const Field& field)
    {
        Value condition;
        condition["properties"][table.discriminator]["enum"] =
            Value::List(field.variants.begin(), field.variants.end());
        condition["required"] = Value::List{table.discriminator};
        return Value::Map{{"if", std::move(condition)}, {"then", Value::Map{{"required", Value::List{field.key}}}}};
    }

    Value m_definitions = Value::Map();
};

} // namespace

Value projectSchema()
{
    return SchemaBuilder().build();
}

} // namespace craftwright::storage
