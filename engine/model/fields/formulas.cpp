#include "engine/model/fields/formulas.h"

#include "engine/model/fields/value_path.h"

#include <cmath>
#include <ranges>

namespace craftwright {
namespace {

/// What leaving the number out means, if it is left out.
Value numberAt(RecordKind kind, const Value& content, const FieldPath& field, const Schema& schema)
{
    if (const Value* value = valueAt(content, field))
        return *value;
    const auto place = placeAt(schema.type(kind), field);
    return place && place->field && place->field->type == place->type ? place->field->defaultValue : Value();
}

/// The item that a count is of: the key of its entry, the item beside it, or else the record itself.
std::string countedItem(RecordKind kind, const Value& content, const FieldPath& field, const Schema& schema)
{
    if (placeAt(schema.type(kind), field.parent())->type->shape == Shape::Map)
        return *std::get_if<std::string>(&field.steps.back());
    const Value* name = valueAt(content, kind == RecordKind::Item ? "id" : field.parent() / "item");
    return name ? name->text() : std::string();
}

/// The list entry that holds a place, if one does.
std::optional<FieldPath> entryAround(FieldPath field)
{
    while (!field.empty() && !std::holds_alternative<std::size_t>(field.steps.back()))
        field = field.parent();
    return field.empty() ? std::nullopt : std::optional(field);
}

/// Where a formula's number is after the list or struct around it was replaced.
std::optional<FieldPath> movedField(RecordKind kind, const Value& before, const Value& after, const Formula& formula,
                                    const Schema& schema)
{
    const Value number = numberAt(kind, before, formula.field, schema);
    const auto named = formulaField(kind, after, innerPathOf(kind, before, formula.field, schema), schema);
    const auto entry = entryAround(formula.field);
    const Value* old = entry ? valueAt(before, *entry) : nullptr;
    const Value* list = old ? valueAt(after, entry->parent()) : nullptr;
    const Value* present = list ? valueAt(after, *entry) : nullptr;
    for (std::size_t index = 0; list && !(present && *present == *old) && index < list->list().size(); ++index) {
        if (list->list()[index] == *old) {
            FieldPath moved = formula.field;
            moved.steps[entry->steps.size() - 1] = index;
            return moved;
        }
    }
    return named && numberAt(kind, after, *named, schema) == number ? std::optional(*named) : std::nullopt;
}

} // namespace

Result<FieldPath> formulaField(RecordKind kind, const Value& content, std::string_view key, const Schema& schema)
{
    auto field = resolveInnerPath(kind, content, key, schema);
    if (!field)
        return field;
    const Place place = *placeAt(schema.type(kind), *field);
    if (place.field && !place.field->formula.empty())
        return Failure{"this field is computed, by one formula for all records"};
    const Shape shape = place.type->shape;
    const bool isFreeNumber =
        shape == Shape::Any && (!valueAt(content, *field) || valueAt(content, *field)->isNumber());
    if (shape != Shape::Number && shape != Shape::Whole && !isFreeNumber)
        return Failure{"only a number can have a formula"};
    return field;
}

std::vector<Formula> formulasIn(RecordKind kind, const Value& content, const Schema& schema)
{
    std::vector<Formula> formulas;
    const Value* written = kind == RecordKind::Project ? nullptr : content.find("formulas");
    if (!written)
        return formulas;
    for (const auto& [key, expression] : written->map()) {
        if (auto field = formulaField(kind, content, key, schema); field && expression.isText())
            formulas.push_back({key, std::move(*field), expression.text()});
    }
    return formulas;
}

std::optional<Formula> formulaAt(RecordKind kind, const Value& content, const FieldPath& field, const Schema& schema)
{
    const std::vector<Formula> formulas = formulasIn(kind, content, schema);
    const auto found = std::ranges::find(formulas, field, &Formula::field);
    return found == formulas.end() ? std::nullopt : std::optional(*found);
}

void carryFormulas(RecordKind kind, const Value& before, Value& after, const FieldPath& edited, const Schema& schema)
{
    if (edited.empty() || edited.startsWith("formulas"))
        return;
    // Removing an entry moves those after it.
    const FieldPath changed = std::holds_alternative<std::size_t>(edited.steps.back()) ? edited.parent() : edited;
    std::vector<std::pair<std::string, std::string>> moved;
    for (const Formula& formula : formulasIn(kind, before, schema)) {
        std::optional<FieldPath> field = formula.field;
        if (formula.field.startsWith(changed))
            field = formula.field == edited ? std::nullopt : movedField(kind, before, after, formula, schema);
        if (const auto same = formulaField(kind, after, formula.key, schema); same && *same == field)
            continue;
        after["formulas"].erase(formula.key);
        if (field)
            moved.emplace_back(innerPathOf(kind, after, *field, schema), formula.expression);
    }
    for (const auto& [key, expression] : moved)
        after["formulas"][key] = expression;
}

double Calculator::fitted(RecordKind kind, const Value& content, const FieldPath& field, double number)
{
    const Type& type = *placeAt(m_project.schema.type(kind), field)->type;
    const bool isWhole =
        type.shape == Shape::Whole || (type.unit == Unit::Items && number != std::round(number) &&
                                       !isDivisible(countedItem(kind, content, field, m_project.schema)));
    return isWhole ? std::round(number) : number;
}

bool Calculator::recompute(RecordKind kind, Value& content)
{
    bool hasChanged = false;
    for (const Formula& formula : formulasIn(kind, content, m_project.schema)) {
        const auto result = evaluate(formula.expression, m_project.head.settings.parameters);
        if (!result)
            continue;
        const Value number = fitted(kind, content, formula.field, *result);
        const Place place = *placeAt(m_project.schema.type(kind), formula.field);
        const bool differs = numberAt(kind, content, formula.field, m_project.schema) != number ||
                             (place.field->isOptional && !valueAt(content, formula.field));
        if (differs && place.type->accepts(number))
            hasChanged = assignAt(content, m_project.schema.type(kind), formula.field, number) || hasChanged;
    }
    return hasChanged;
}

/// In the order of rules::resolveItems, which this layer may not use.
bool Calculator::isDivisible(std::string_view item)
{
    if (!m_index)
        m_index.emplace(m_project);
    NameMap<bool> seen;
    for (std::vector<std::string_view> open{item}; !open.empty();) {
        const Item* next = seen.insert(open.back(), true) ? m_index->find<Item>(open.back()) : nullptr;
        open.pop_back();
        if (next && next->divisible)
            return *next->divisible;
        for (const ItemId& parent : (next ? std::span(next->parents) : std::span<const ItemId>()) | std::views::reverse)
            open.emplace_back(parent.text());
    }
    return false;
}

void recomputeFormulas(Project& project)
{
    Calculator calculator(project);
    for (const RecordKind kind : listedKinds) {
        for (RecordPtr& record : project.editRecords(kind)) {
            if (record->formulas.empty())
                continue;
            if (Value content = recordTable(kind).save(*record); calculator.recompute(kind, content))
                record = makeRecord(kind, content, record->origin);
        }
    }
}

} // namespace craftwright
