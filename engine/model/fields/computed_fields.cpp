#include "engine/model/fields/computed_fields.h"

#include "engine/model/fields/expression.h"
#include "engine/model/fields/field_path.h"

#include <cmath>

namespace craftwright {
namespace {

std::optional<double> numberIn(const Value& value)
{
    if (value.isFlag())
        return value.flag() ? 1 : 0;
    return value.isNumber() ? std::optional(value.number()) : std::nullopt;
}

/// Nothing unless the name, with dots between its parts, leads to a single number or flag.
std::optional<FieldPath> builtInPath(RecordKind kind, std::string_view name)
{
    FieldPath path;
    const Type* type = &recordType(kind);
    for (const std::string_view part : split(name, '.')) {
        const auto label =
            std::ranges::find_if(type->parts, [&](std::string_view each) { return equalIgnoringCase(each, part); });
        const Field* field = type->findField(foldCase(part));
        if (!field && label == type->parts.end())
            return std::nullopt;
        path = field ? path / field->key : path / static_cast<std::size_t>(label - type->parts.begin());
        type = field ? field->type : type->element;
    }
    return type->shape <= Shape::Number ? std::optional(path) : std::nullopt;
}

template <class Entries>
const typename Entries::Entry* entryNamed(const Entries& entries, std::string_view name)
{
    const auto entry = std::find_if(entries.begin(), entries.end(), [&](const auto& each) {
        return equalIgnoringCase(nameInFormulas(keyText(each.first)), name);
    });
    return entry == entries.end() ? nullptr : &*entry;
}

class RecordNumbers {
public:
    RecordNumbers(const Project& project, RecordKind kind, const Record& record, const CostLookUp& cost)
        : m_project(project), m_kind(kind), m_record(record), m_cost(cost)
    {
    }

    Value::Map compute()
    {
        const NameLookUp lookUp = [this](std::string_view name) { return numberOf(name).value_or(std::nan("")); };
        for (const Field* field : m_project.schema.computedFields(m_kind)) {
            const auto result = evaluateWith(field->formula, lookUp);
            Value value = !result                              ? Value()
                          : field->type->shape == Shape::Flag  ? Value(*result != 0)
                          : field->type->shape == Shape::Whole ? Value(std::round(*result))
                                                               : Value(*result);
            if (!field->type->accepts(value))
                value = field->defaultValue;
            if (!value.isNull())
                m_results[field->key] = std::move(value);
        }
        return std::move(m_results.editMap());
    }

private:
    std::optional<double> numberOf(std::string_view name) const
    {
        if (const Field* field = m_project.schema.findAdded(m_kind, name)) {
            const Value* value =
                field->formula.empty() ? m_record.extra.find(std::string(field->key)) : m_results.find(field->key);
            return numberIn(value ? *value : field->defaultValue);
        }
        if (const std::optional<FieldPath> path = builtInPath(m_kind, name))
            return numberIn(builtInValue(*path));
        if (namesCost(m_project.schema, m_kind, name))
            return m_cost ? m_cost() : std::nullopt;
        if (const auto* entry = entryNamed(m_record.extra, name))
            return numberIn(entry->second);
        const std::size_t start = foldCase(name).starts_with(statPrefix) ? statPrefix.size() : 0;
        if (const auto* stat = m_kind == RecordKind::Item ? entryNamed(static_cast<const Item&>(m_record).stats,
                                                                       nameInFormulas(name.substr(start)))
                                                          : nullptr)
            return stat->second;
        const auto parameter = m_project.head.settings.parameters.spelledLike(name);
        return parameter.empty() ? std::nullopt : std::optional(parameter.front().second);
    }

    Value builtInValue(const FieldPath& path) const
    {
        if (m_kind == RecordKind::Recipe && path == "duration")
            return static_cast<const Recipe&>(m_record).roundDuration().value;
        const Field& outer = *recordTable(m_kind).find(*std::get_if<std::string>(&path.steps.front()));
        const Value content = Value::Map{{std::string(outer.key), outer.save(m_record).value_or(outer.defaultValue)}};
        if (const Value* value = valueAt(content, path))
            return *value;
        const Value* holder = valueAt(content, path.parent());
        return holder && holder->isMap() ? placeAt(recordType(m_kind), path)->field->defaultValue : Value();
    }

    const Project& m_project;
    RecordKind m_kind;
    const Record& m_record;
    const CostLookUp& m_cost;
    Value m_results;
};

} // namespace

Value::Map computedValues(const Project& project, RecordKind kind, const Record& record, const CostLookUp& cost)
{
    return RecordNumbers(project, kind, record, cost).compute();
}

std::span<const Field> figuresOf(RecordKind kind)
{
    static const Type number{.shape = Shape::Number};
    static const std::array<Field, 3> ofItems{
        {{costName, "Cost", "The raw materials for one unit, by the cheapest way. Each counts its value, or 1.",
          &number},
         {"margin", "Margin", "Its value less its cost.", &number},
         {"step", "Step", "Its step in the progression: 0 if it can be had with nothing.", &number}}};
    static const std::array<Field, 3> ofRecipes{
        {{costName, "Cost", "What the ingredients of one round cost in raw materials.", &number},
         {"margin", "Margin", "What all outputs of one round are worth on average, by-products too, less that cost.",
          &number},
         {"rate", "Per minute", "How many of its first output it makes, on average, at the fastest station.",
          &number}}};
    if (kind == RecordKind::Item)
        return ofItems;
    return kind == RecordKind::Recipe ? ofRecipes : std::span<const Field>();
}

bool isBuiltInNumber(RecordKind kind, std::string_view name)
{
    return builtInPath(kind, name).has_value();
}

bool namesCost(const Schema& schema, RecordKind kind, std::string_view name)
{
    return (kind == RecordKind::Item || kind == RecordKind::Recipe) && equalIgnoringCase(name, costName) &&
           !schema.findAdded(kind, name);
}

std::vector<const Field*> fieldsThatNeedCosts(const Schema& schema, RecordKind kind)
{
    std::vector<const Field*> found;
    for (const Field* field : schema.computedFields(kind)) {
        if (std::ranges::any_of(namesRead(field->formula), [&](std::string_view name) {
                return namesCost(schema, kind, name) || std::ranges::count(found, schema.findAdded(kind, name)) > 0;
            }))
            found.push_back(field);
    }
    return found;
}

} // namespace craftwright
