#include "engine/unreal/text_syntax.h"

#include <charconv>

namespace craftwright::unreal {
namespace {

std::string nestedText(const PropertyType& type, const Value& value)
{
    using enum PropertyKind;
    const bool isQuoted = type.kind == String || type.kind == Name || type.kind == AssetId || type.kind == SoftObject ||
                          (type.kind == Text && value.text().empty());
    return isQuoted ? quotedText(value.text()) : cellText(type, value);
}

} // namespace

std::string quotedText(std::string_view text)
{
    constexpr std::string_view escaped = "\\\n\r\t'\"";
    constexpr std::string_view letters = "\\nrt'\"";
    std::string quoted = "\"";
    for (const char c : text) {
        if (const auto index = escaped.find(c); index != std::string_view::npos)
            quoted += {'\\', letters[index]};
        else
            quoted += c;
    }
    return quoted + '"';
}

std::string csvQuoted(std::string_view text)
{
    std::string quoted = "\"";
    for (const char c : text)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

std::string numberText(double number)
{
    std::array<char, 400> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

std::string localizedText(std::string_view key, std::string_view source)
{
    return source.empty() ? "" : R"(NSLOCTEXT("Craftwright", )" + quotedText(key) + ", " + quotedText(source) + ")";
}

std::string tagContainerText(const Value::List& tags)
{
    std::vector<std::string> entries;
    for (const Value& tag : tags)
        entries.push_back("(TagName=" + quotedText(tag.text()) + ")");
    return "(GameplayTags=" + (tags.empty() ? "" : "(" + join(entries, ",") + ")") + ")";
}

std::string cellText(const PropertyType& type, const Value& value)
{
    std::vector<std::string> parts;
    switch (type.kind) {
    case PropertyKind::Bool:
        return value.flag() ? "True" : "False";
    case PropertyKind::Number:
        return numberText(value.number());
    case PropertyKind::Tag:
        return "(TagName=" + quotedText(value.map().front().value.text()) + ")";
    case PropertyKind::Struct:
        for (const Property& member : type.members)
            parts.push_back(member.name + '=' + nestedText(*member.type, value.map()[parts.size()].value));
        break;
    case PropertyKind::Array:
        // Older engines read "()" as one default element.
        if (value.list().empty())
            return {};
        for (const Value& element : value.list())
            parts.push_back(nestedText(*type.element, element));
        break;
    case PropertyKind::Map:
        for (const auto& [key, element] : value.map())
            parts.push_back('(' + nestedText(*type.key, key) + ", " + nestedText(*type.element, element) + ')');
        break;
    default:
        return value.text();
    }
    return '(' + join(parts, ",") + ')';
}

} // namespace craftwright::unreal
