#include "engine/model/fields/field_path.h"

#include <algorithm>

namespace craftwright {
namespace {

std::optional<Place> stepInto(const Place& place, const PathStep& step)
{
    const Type& type = *place.type;
    const auto* key = std::get_if<std::string>(&step);
    if (type.shape == Shape::Any)
        return place;
    if (const Field* field = key ? type.findField(*key) : nullptr)
        return Place{field->type, field};
    const auto* index = std::get_if<std::size_t>(&step);
    const bool isElement =
        key ? type.shape == Shape::Map
            : type.shape == Shape::List || (type.shape == Shape::Tuple && *index < type.parts.size());
    return isElement ? std::optional(Place{type.element, place.field}) : std::nullopt;
}

void walkFrom(FieldPath& path, const Place& place, const Value& value, const PlaceVisitor& visit)
{
    if (!visit(path, place, value) || place.type->shape == Shape::Any)
        return;
    const auto enter = [&](PathStep step, const Value& part) {
        if (const auto inner = stepInto(place, step)) {
            path.steps.push_back(std::move(step));
            walkFrom(path, *inner, part, visit);
            path.steps.pop_back();
        }
    };
    for (const Value::Member& member : value.map())
        enter(member.key, member.value);
    for (std::size_t index = 0; index < value.list().size(); ++index)
        enter(index, value.list()[index]);
}

/// Sets or removes the place at the end of `steps`. False if a list has no such position.
bool assign(Value& value, const Place& place, std::span<const PathStep> steps, const std::optional<Value>& wanted)
{
    if (steps.empty()) {
        value = *wanted;
        return true;
    }
    const bool removesHere = !wanted && steps.size() == 1;
    FieldPath next;
    next.steps.push_back(steps.front());
    const Place inner = placeAt(*place.type, next).value_or(place);

    if (const auto* key = std::get_if<std::string>(&steps.front())) {
        if (removesHere || (!wanted && !value.find(*key))) {
            value.erase(*key);
            return true;
        }
        return assign(value[*key], inner, steps.subspan(1), wanted);
    }
    if (place.type->shape == Shape::Tuple && !place.type->accepts(value))
        value = place.field && place.type->accepts(place.field->defaultValue) ? place.field->defaultValue
                                                                              : place.type->blank();
    Value::List& list = value.editList();
    const std::size_t index = *std::get_if<std::size_t>(&steps.front());
    if (wanted && index == list.size())
        list.push_back(inner.type->blank());
    if (index >= list.size())
        return false;
    if (!removesHere)
        return assign(list[index], inner, steps.subspan(1), wanted);
    if (place.type->shape == Shape::Tuple)
        list[index] = inner.type->blank();
    else
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    return true;
}

} // namespace

FieldPath FieldPath::operator/(std::string_view key) const
{
    FieldPath longer = *this;
    longer.steps.emplace_back(std::string(key));
    return longer;
}

FieldPath FieldPath::operator/(std::size_t index) const
{
    FieldPath longer = *this;
    longer.steps.emplace_back(index);
    return longer;
}

FieldPath FieldPath::parent() const
{
    FieldPath shorter = *this;
    if (!empty())
        shorter.steps.pop_back();
    return shorter;
}

bool FieldPath::startsWith(const FieldPath& prefix) const
{
    return prefix.steps.size() <= steps.size() && std::equal(prefix.steps.begin(), prefix.steps.end(), steps.begin());
}

std::string FieldPath::toString() const
{
    std::string text;
    for (const PathStep& step : steps) {
        if (const auto* index = std::get_if<std::size_t>(&step))
            text += '[' + std::to_string(*index) + ']';
        else
            text += (text.empty() ? "" : ".") + *std::get_if<std::string>(&step);
    }
    return text;
}

std::optional<Place> placeAt(const Type& root, const FieldPath& path)
{
    std::optional<Place> place = Place{&root};
    for (auto step = path.steps.begin(); place && step != path.steps.end(); ++step)
        place = stepInto(*place, *step);
    return place;
}

const Value* valueAt(const Value& root, const FieldPath& path)
{
    const Value* value = &root;
    for (auto step = path.steps.begin(); value && step != path.steps.end(); ++step) {
        if (const auto* index = std::get_if<std::size_t>(&*step))
            value = *index < value->list().size() ? &value->list()[*index] : nullptr;
        else
            value = value->find(*std::get_if<std::string>(&*step));
    }
    return value;
}

void walk(const Value& root, const Type& type, const PlaceVisitor& visit)
{
    FieldPath path;
    walkFrom(path, {&type}, root, visit);
}

bool assignAt(Value& root, const Type& type, const FieldPath& path, const std::optional<Value>& value)
{
    return assign(root, {&type}, path.steps, value);
}

} // namespace craftwright
