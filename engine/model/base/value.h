// A tree of plain data with the shape of JSON. Structs turn into Values and back through their field tables, so
// files, edits, forms and checks need know no struct.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace craftwright {

class Value {
public:
    struct Member;
    using List = std::vector<Value>;
    /// Keeps its order; keys are compared exactly.
    using Map = std::vector<Member>;

    Value();
    Value(std::same_as<bool> auto flag) : m_data(flag) {}
    Value(int whole);
    Value(std::int64_t whole);
    /// A number without a fraction becomes whole, so that 2.0 and 2 are one value.
    Value(double number);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List list);
    Value(Map map);

    bool isNull() const { return std::holds_alternative<std::monostate>(m_data); }
    bool isFlag() const { return std::holds_alternative<bool>(m_data); }
    bool isWhole() const { return std::holds_alternative<std::int64_t>(m_data); }
    bool isNumber() const { return isWhole() || std::holds_alternative<double>(m_data); }
    bool isText() const { return std::holds_alternative<std::string>(m_data); }
    bool isList() const { return std::holds_alternative<List>(m_data); }
    bool isMap() const { return std::holds_alternative<Map>(m_data); }

    // A value of another type reads as false, zero or empty.
    bool flag() const;
    std::int64_t whole() const;
    double number() const;
    const std::string& text() const;
    const List& list() const;
    const Map& map() const;

    // These first replace a value of another type with an empty container.
    List& editList();
    Map& editMap();

    /// The member of a map, or null.
    const Value* find(std::string_view key) const;
    /// The member of a map, added as null if it is missing.
    Value& operator[](std::string_view key);
    void erase(std::string_view key);

    /// A few words for a message: `the text "8s"`, `a list`.
    std::string describe() const;

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Map> m_data;
};

struct Value::Member {
    std::string key;
    Value value;

    bool operator==(const Member&) const = default;
};

// These may destroy a Map, so they must follow Member.
inline Value::Value() = default;
inline Value::Value(int whole) : m_data(std::int64_t{whole}) {}
inline Value::Value(std::int64_t whole) : m_data(whole) {}
inline Value::Value(std::string text) : m_data(std::move(text)) {}
inline Value::Value(std::string_view text) : m_data(std::string(text)) {}
inline Value::Value(const char* text) : m_data(std::string(text)) {}

/// The value with the keys of every map in it in canonical order.
Value withSortedKeys(Value value);

} // namespace craftwright
