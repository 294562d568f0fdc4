// Makes a Field from a member pointer. Only the files that define field tables include this.
#pragma once

#include "engine/model/base/dictionary.h"
#include "engine/model/fields/field.h"

#include <type_traits>

namespace craftwright {

/// Describes a C++ type (`type`), and converts it to a Value (`save`) and from one that `type` accepts (`load`).
template <class T>
struct Codec;

template <>
struct Codec<bool> {
    static constexpr Type type{.shape = Shape::Flag};
    static Value save(bool flag) { return flag; }
    static bool load(const Value& value) { return value.flag(); }
};

template <>
struct Codec<double> {
    static constexpr Type type{.shape = Shape::Number};
    static Value save(double number) { return number; }
    static double load(const Value& value) { return value.number(); }
};

template <>
struct Codec<std::int64_t> {
    static constexpr Type type{.shape = Shape::Whole};
    static Value save(std::int64_t whole) { return whole; }
    static std::int64_t load(const Value& value) { return value.whole(); }
};

template <Unit Measures, class Number>
struct Codec<Quantity<Measures, Number>> {
    static constexpr Type type{.shape = Codec<Number>::type.shape, .unit = Measures};
    static Value save(Quantity<Measures, Number> quantity) { return quantity.value; }
    static Quantity<Measures, Number> load(const Value& value) { return {Codec<Number>::load(value)}; }
};

template <>
struct Codec<std::string> {
    static constexpr Type type{.shape = Shape::Text};
    static Value save(const std::string& text) { return text; }
    static std::string load(const Value& value) { return value.text(); }
};

template <TextRole Role>
struct Codec<Name<Role>> {
    static constexpr Type type{.shape = Shape::Text, .role = Role};
    static Value save(const Name<Role>& name) { return name.text(); }
    static Name<Role> load(const Value& value) { return Name<Role>(value.text()); }
};

template <>
struct Codec<Value> {
    static constexpr Type type{.shape = Shape::Any};
    static Value save(const Value& value) { return withSortedKeys(value); }
    static Value load(const Value& value) { return withSortedKeys(value); }
};

/// An enum's keys and labels, in its order. Specialised beside the table that uses the enum.
template <class Enum>
inline constexpr auto enumChoices = nullptr;

template <class Enum>
    requires std::is_enum_v<Enum>
struct Codec<Enum> {
    static constexpr Type type{.shape = Shape::Choice, .choices = enumChoices<Enum>};
    static Value save(Enum choice) { return type.choices[static_cast<std::size_t>(choice)].key; }
    static Enum load(const Value& value)
    {
        return static_cast<Enum>(type.findChoice(value.text()) - type.choices.data());
    }
};

template <class T>
    requires requires { T::parts; }
struct Codec<T> {
    using Part = Codec<Quantity<T::unit, std::remove_cvref_t<decltype(T().*T::parts[0])>>>;

    static constexpr Type type{.shape = Shape::Tuple, .unit = T::unit, .element = &Part::type, .parts = T::labels};
    static Value save(const T& tuple)
    {
        Value::List list;
        for (const auto part : T::parts)
            list.emplace_back(tuple.*part);
        return list;
    }
    static T load(const Value& value)
    {
        T tuple;
        for (std::size_t i = 0; i < T::parts.size(); ++i)
            tuple.*T::parts[i] = Part::load(value.list()[i]).value;
        return tuple;
    }
};

template <std::derived_from<Object> T>
struct Codec<T> {
    static constexpr Type type{.shape = Shape::Struct, .table = &T::table};
    static Value save(const T& object) { return toValue(object); }
    static T load(const Value& value) { return fromValue<T>(value); }
};

template <class T>
struct Codec<std::vector<T>> {
    static constexpr Type type{.shape = Shape::List, .element = &Codec<T>::type};
    static Value save(const std::vector<T>& elements)
    {
        Value::List list;
        list.reserve(elements.size());
        for (const T& element : elements)
            list.push_back(Codec<T>::save(element));
        return list;
    }
    static std::vector<T> load(const Value& value)
    {
        std::vector<T> elements;
        elements.reserve(value.list().size());
        for (const Value& element : value.list())
            elements.push_back(Codec<T>::load(element));
        return elements;
    }
};

template <class Key, class T>
struct Codec<Dictionary<Key, T>> {
    static constexpr Type type{.shape = Shape::Map, .element = &Codec<T>::type, .key = &Codec<Key>::type};
    static Value save(const Dictionary<Key, T>& entries)
    {
        Value::Map map;
        for (const auto& [key, element] : entries)
            map.push_back({std::string(keyText(key)), Codec<T>::save(element)});
        return map;
    }
    static Dictionary<Key, T> load(const Value& value)
    {
        std::vector<std::pair<Key, T>> entries;
        for (const Value::Member& member : value.map())
            entries.emplace_back(Key(member.key), Codec<T>::load(member.value));
        return Dictionary<Key, T>(std::move(entries));
    }
};

template <class T>
struct Codec<std::optional<T>> : Codec<T> {
    static Value save(const std::optional<T>& held) { return held ? Codec<T>::save(*held) : Value(); }
};

/// What a unit allows before a field narrows it.
constexpr Bounds boundsOf(Unit unit)
{
    switch (unit) {
    case Unit::Seconds:
        return {0, maxSeconds};
    case Unit::Centimetres:
        return {-maxCentimetres, maxCentimetres};
    case Unit::CentimetresPerSecond:
        return {0, maxCentimetres, true};
    case Unit::Items:
        return {0, maxAmount, true};
    case Unit::Things:
    case Unit::SkillLevel:
        return {0, maxCount};
    case Unit::Probability:
        return {0, 1};
    case Unit::Factor:
        return {0, maxFactor, true};
    case Unit::Experience:
    case Unit::Uses:
    case Unit::Weight:
    case Unit::Energy:
        return {0, maxAmount};
    default:
        return {};
    }
}

template <class Pointer>
struct MemberOf;

template <class Struct, class T>
struct MemberOf<T Struct::*> {
    using Owner = Struct;
    using Held = T;

    static const Struct& defaults()
    {
        static const Struct untouched{};
        return untouched;
    }
};

template <class T>
inline constexpr bool isOptionalType = false;

template <class T>
inline constexpr bool isOptionalType<std::optional<T>> = true;

/// The field for a member. Its default is the member's initial value.
template <auto Member>
Field field(std::string_view key, std::string_view label, std::string_view help)
{
    using Of = MemberOf<decltype(Member)>;
    using Held = typename Of::Held;
    return {
        .key = key,
        .label = label,
        .help = help,
        .type = &Codec<Held>::type,
        .defaultValue = Codec<Held>::save(Of::defaults().*Member),
        .bounds = boundsOf(Codec<Held>::type.innermost().unit),
        .isOptional = isOptionalType<Held>,
        .save = [](const Object& object) -> std::optional<Value> {
            const Held& held = static_cast<const typename Of::Owner&>(object).*Member;
            if (held == Of::defaults().*Member)
                return std::nullopt;
            return Codec<Held>::save(held);
        },
        .load = [](Object& object,
                   const Value& value) { static_cast<typename Of::Owner&>(object).*Member = Codec<Held>::load(value); },
    };
}

} // namespace craftwright
