#include "engine/model/base/text.h"
#include "engine/storage/json.h"

#include <cmath>
#include <utility>

namespace craftwright::storage {
namespace {

constexpr std::size_t lineWidth = 120;
constexpr std::size_t indentWidth = 2;

void appendString(std::string& out, std::string_view text)
{
    constexpr std::string_view escaped = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    constexpr std::string_view hex = "0123456789abcdef";
    out += '"';
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= 0x20 && c != '"' && c != '\\')
            out += c;
        else if (const auto index = escaped.find(c); index != std::string_view::npos)
            out += {'\\', letters[index]};
        else
            out += {'\\', 'u', '0', '0', hex[byte / 16U], hex[byte % 16U]};
    }
    out += '"';
}

/// Gives up, with false, once `out` is longer than `limit`.
bool appendOnOneLine(std::string& out, const Value& value, std::size_t limit)
{
    if (value.isList()) {
        out += '[';
        for (const Value& element : value.list()) {
            out += &element == value.list().data() ? "" : ", ";
            if (!appendOnOneLine(out, element, limit))
                return false;
        }
        out += ']';
    } else if (value.isMap()) {
        out += '{';
        for (const Value::Member& member : value.map()) {
            out += &member == value.map().data() ? "" : ", ";
            appendString(out, member.key);
            out += ": ";
            if (!appendOnOneLine(out, member.value, limit))
                return false;
        }
        out += '}';
    } else if (value.isText()) {
        appendString(out, value.text());
    } else if (value.isWhole()) {
        out += std::to_string(value.whole());
    } else if (value.isNumber()) {
        out += std::isfinite(value.number()) ? formatNumber(value.number()) : "null";
    } else {
        out += value.describe();
    }
    return out.size() <= limit;
}

void appendLaidOut(std::string& out, const Value& value, std::size_t depth, std::size_t openLevels)
{
    const std::size_t parts = value.list().size() + value.map().size();
    if (parts == 0) {
        appendOnOneLine(out, value, std::string::npos);
        return;
    }
    if (depth >= openLevels && std::ranges::none_of(value.list(), &Value::isMap)) {
        const std::size_t start = out.size();
        if (appendOnOneLine(out, value, out.rfind('\n') + lineWidth))
            return;
        out.resize(start);
    }
    out += value.isList() ? '[' : '{';
    for (std::size_t index = 0; index < parts; ++index) {
        out += index == 0 ? "\n" : ",\n";
        out.append((depth + 1) * indentWidth, ' ');
        if (value.isMap()) {
            appendString(out, value.map()[index].key);
            out += ": ";
        }
        appendLaidOut(out, value.isMap() ? value.map()[index].value : value.list()[index], depth + 1, openLevels);
    }
    out += '\n';
    out.append(depth * indentWidth, ' ');
    out += value.isList() ? ']' : '}';
}

} // namespace

std::string toJson(const Value& value, std::size_t openLevels)
{
    std::string out;
    appendLaidOut(out, value, 0, std::max<std::size_t>(openLevels, 1));
    out += '\n';
    return out;
}

void writeJson(std::string_view firstKey, const std::function<std::optional<Value::Member>()>& next,
               const Value::Map& otherMembers, const std::function<void(std::string_view)>& write)
{
    std::string out = "{";
    const auto startLine = [&out](std::string_view key, std::size_t depth) {
        out += '\n';
        out.append(depth * indentWidth, ' ');
        appendString(out, key);
        out += ": ";
    };
    startLine(firstKey, 1);
    out += '{';
    bool isEmpty = true;
    while (const std::optional<Value::Member> member = next()) {
        write(out);
        out = std::exchange(isEmpty, false) ? "" : ",";
        startLine(member->key, 2);
        appendLaidOut(out, member->value, 2, 1);
    }
    out += isEmpty ? "}" : '\n' + std::string(indentWidth, ' ') + '}';
    for (const Value::Member& member : otherMembers) {
        out += ',';
        startLine(member.key, 1);
        appendLaidOut(out, member.value, 1, 1);
    }
    write(out + "\n}\n");
}

std::string toCompactJson(const Value& value)
{
    std::string out;
    appendOnOneLine(out, value, std::string::npos);
    return out;
}

} // namespace craftwright::storage
