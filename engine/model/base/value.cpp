#include "engine/model/base/value.h"

#include "engine/model/base/text.h"

#include <algorithm>
#include <cmath>

namespace craftwright {
namespace {

template <class T, class Variant>
const T& heldOrEmpty(const Variant& data)
{
    static const T empty{};
    const T* held = std::get_if<T>(&data);
    return held ? *held : empty;
}

} // namespace

Value::Value(double number) : m_data(number)
{
    constexpr double largestExactWhole = 9007199254740992.0;
    if (std::abs(number) <= largestExactWhole && number == std::trunc(number))
        m_data = static_cast<std::int64_t>(number);
}

Value::Value(List list) : m_data(std::move(list)) {}

Value::Value(Map map) : m_data(std::move(map)) {}

bool Value::flag() const
{
    return heldOrEmpty<bool>(m_data);
}

std::int64_t Value::whole() const
{
    return heldOrEmpty<std::int64_t>(m_data);
}

double Value::number() const
{
    return isWhole() ? static_cast<double>(whole()) : heldOrEmpty<double>(m_data);
}

const std::string& Value::text() const
{
    return heldOrEmpty<std::string>(m_data);
}

const Value::List& Value::list() const
{
    return heldOrEmpty<List>(m_data);
}

const Value::Map& Value::map() const
{
    return heldOrEmpty<Map>(m_data);
}

Value::List& Value::editList()
{
    return isList() ? *std::get_if<List>(&m_data) : m_data.emplace<List>();
}

Value::Map& Value::editMap()
{
    return isMap() ? *std::get_if<Map>(&m_data) : m_data.emplace<Map>();
}

const Value* Value::find(std::string_view key) const
{
    const auto member = std::ranges::find(map(), key, &Member::key);
    return member == map().end() ? nullptr : &member->value;
}

Value& Value::operator[](std::string_view key)
{
    Map& members = editMap();
    const auto member = std::ranges::find(members, key, &Member::key);
    return member != members.end() ? member->value : members.emplace_back(Member{std::string(key), {}}).value;
}

void Value::erase(std::string_view key)
{
    if (isMap())
        std::erase_if(editMap(), [key](const Member& member) { return member.key == key; });
}

std::string Value::describe() const
{
    if (isNull())
        return "null";
    if (isFlag())
        return flag() ? "true" : "false";
    if (isNumber())
        return "the number " + formatNumber(number());
    if (isText())
        return text().size() <= 60 ? "the text " + inQuotes(text()) : "a long text";
    return isList() ? "a list of " + std::to_string(list().size()) : "an object";
}

bool Value::operator==(const Value& other) const
{
    return m_data == other.m_data;
}

Value withSortedKeys(Value value)
{
    if (value.isList()) {
        for (Value& element : value.editList())
            element = withSortedKeys(std::move(element));
    } else if (value.isMap()) {
        std::ranges::stable_sort(value.editMap(), canonicallyBefore, &Value::Member::key);
        for (Value::Member& member : value.editMap())
            member.value = withSortedKeys(std::move(member.value));
    }
    return value;
}

} // namespace craftwright
