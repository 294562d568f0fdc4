#include "engine/model/fields/field.h"

#include "engine/model/base/quantities.h"

#include <algorithm>
#include <cmath>

namespace craftwright {

const Field* Type::findField(std::string_view memberKey) const
{
    if (const Field* field = added ? added->find(memberKey) : nullptr)
        return field;
    return shape == Shape::Struct ? table().find(memberKey) : nullptr;
}

bool Type::accepts(const Value& value) const
{
    const auto acceptsElement = [this](const Value& part) { return element->accepts(part); };
    switch (shape) {
    case Shape::Flag:
        return value.isFlag();
    case Shape::Whole:
        return value.isWhole();
    case Shape::Number:
        return value.isNumber();
    case Shape::Text:
        return value.isText() || (nullable && value.isNull());
    case Shape::Choice:
        return findChoice(value.text()) != nullptr;
    case Shape::List:
        return value.isList() && std::ranges::all_of(value.list(), acceptsElement);
    case Shape::Tuple:
        return value.list().size() == parts.size() && std::ranges::all_of(value.list(), acceptsElement);
    case Shape::Map:
        return value.isMap() && std::ranges::all_of(value.map(), acceptsElement, &Value::Member::value);
    case Shape::Struct:
        return value.isMap();
    case Shape::Any:
        break;
    }
    return true;
}

std::string Type::describe() const
{
    std::vector<std::string> words;
    switch (shape) {
    case Shape::Flag:
        return "true or false";
    case Shape::Whole:
        return "a whole number";
    case Shape::Number:
        return "a number";
    case Shape::Text:
        return nullable ? "text or null" : "text";
    case Shape::Choice:
        for (const Choice& choice : choices)
            words.emplace_back(choice.key);
        return "one of " + join(words, ", ");
    case Shape::List:
        return "a list";
    case Shape::Tuple:
        for (const std::string_view part : parts)
            words.push_back(foldCase(part));
        return "a list [" + join(words, ", ") + "]";
    case Shape::Map:
    case Shape::Struct:
        return "an object";
    case Shape::Any:
        break;
    }
    return "any value";
}

Value Type::blank() const
{
    switch (shape) {
    case Shape::Flag:
        return false;
    case Shape::Whole:
    case Shape::Number:
        return unit == Unit::Items || unit == Unit::Things || unit == Unit::Factor ? 1 : 0;
    case Shape::Choice:
        return choices.front().key;
    case Shape::List:
        return Value::List();
    case Shape::Tuple:
        return Value::List(parts.size(), element->blank());
    case Shape::Map:
    case Shape::Struct:
        return Value::Map();
    case Shape::Text:
    case Shape::Any:
        break;
    }
    return "";
}

const Type& Type::innermost() const
{
    return element ? element->innermost() : *this;
}

const Choice* Type::findChoice(std::string_view choiceKey) const
{
    const auto choice = std::ranges::find_if(choices, [&](Choice c) { return equalIgnoringCase(c.key, choiceKey); });
    return choice == choices.end() ? nullptr : &*choice;
}

Field&& Field::atLeast(double min) &&
{
    bounds.min = min;
    bounds.excludesMin = false;
    return std::move(*this);
}

Field&& Field::above(double min) &&
{
    bounds.min = min;
    bounds.excludesMin = true;
    return std::move(*this);
}

Field&& Field::atMost(double max) &&
{
    bounds.max = max;
    return std::move(*this);
}

Field&& Field::required() &&
{
    isRequired = true;
    return std::move(*this);
}

Field&& Field::prose() &&
{
    isProse = true;
    return std::move(*this);
}

Field&& Field::playerText() &&
{
    isPlayerText = true;
    return std::move(*this);
}

Field&& Field::editorOnly() &&
{
    isEditorOnly = true;
    return std::move(*this);
}

Field&& Field::later() &&
{
    isLater = true;
    return std::move(*this);
}

Field&& Field::inherited() &&
{
    isInherited = true;
    return std::move(*this);
}

Field&& Field::only(std::initializer_list<std::string_view> keys) &&
{
    variants = keys;
    return std::move(*this);
}

Field&& Field::naming(OwnerKind kind) &&
{
    ownerKind = kind;
    return std::move(*this);
}

Field&& Field::runtime(std::string_view name) &&
{
    runtimeName = name;
    return std::move(*this);
}

Field&& Field::fallback(Value value) &&
{
    defaultValue = std::move(value);
    return std::move(*this);
}

Field&& Field::in(std::string_view heading) &&
{
    section = heading;
    return std::move(*this);
}

const Field* FieldTable::find(std::string_view key) const
{
    const auto field = std::ranges::find(fields, key, &Field::key);
    return field == fields.end() ? nullptr : &*field;
}

bool FieldTable::applies(const Field& field, const Value& object) const
{
    if (field.variants.empty())
        return true;
    const Value* given = object.find(discriminator);
    const Choice* choice = given ? find(discriminator)->type->findChoice(given->text()) : nullptr;
    return !choice || std::ranges::find(field.variants, choice->key) != field.variants.end();
}

Value FieldTable::save(const Object& object) const
{
    Value::Map saved;
    for (const Field& field : fields) {
        const auto misfit = std::ranges::find(object.unread, field.key, &Value::Member::key);
        if (std::optional<Value> value = field.save(object))
            saved.push_back({std::string(field.key), std::move(*value)});
        else if (misfit != object.unread.end())
            saved.push_back(*misfit);
    }
    for (const Value::Member& member : object.unread) {
        if (!find(member.key))
            saved.push_back(member);
    }
    return saved;
}

void FieldTable::load(Object& object, const Value& map) const
{
    Value unread = Value::Map();
    for (const Value::Member& member : map.map()) {
        const Field* field = find(member.key);
        if (field && field->type->accepts(member.value))
            field->load(object, member.value);
        else
            unread.editMap().push_back(member);
    }
    if (!unread.map().empty())
        object.unread = std::move(withSortedKeys(std::move(unread)).editMap());
}

std::string Bounds::describe(std::optional<double> offered) const
{
    const std::string lower = (excludesMin ? "above " : "at least ") + formatNumber(min);
    const std::string upper = "at most " + formatNumber(max);
    if (!std::isfinite(max))
        return std::isfinite(min) ? lower : "finite";
    // The large limits only guard against overflow, and would distract.
    if (max >= maxCount || !std::isfinite(min))
        return offered > max || !std::isfinite(min) ? upper : lower;
    return lower + " and " + upper;
}

} // namespace craftwright
