#include "engine/unreal/text_reader.h"

#include "engine/model/base/text.h"

#include <algorithm>
#include <set>

namespace craftwright::unreal {
namespace {

class TextCursor {
public:
    explicit TextCursor(std::string_view text) : m_rest(text) {}

    Result<Value> whole()
    {
        Value value = bracketed(0);
        skipSpace();
        if (!m_rest.empty())
            fail("there is text after the last bracket");
        return m_fault.empty() ? Result<Value>(std::move(value)) : Failure{m_fault};
    }

private:
    static constexpr int deepest = 100;

    void fail(const char* cause)
    {
        if (m_fault.empty())
            m_fault = cause;
        m_rest = {};
    }

    void skipSpace() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\r\n"), m_rest.size())); }

    bool take(char wanted)
    {
        skipSpace();
        const bool isThere = m_rest.starts_with(wanted);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    Value bracketed(int depth)
    {
        if (depth > deepest || !take('(')) {
            fail(depth > deepest ? "its brackets nest more than 100 deep" : "it does not start with a bracket");
            return {};
        }
        Value::Map members;
        Value::List elements;
        std::set<std::string> names;
        while (m_fault.empty() && !take(')')) {
            const std::size_t nameEnd = m_rest.find_first_of("=,()\"");
            if (nameEnd != std::string_view::npos && m_rest[nameEnd] == '=') {
                std::string name(authoredName(trimmed(m_rest.substr(0, nameEnd))));
                m_rest.remove_prefix(nameEnd + 1);
                if (!names.insert(name).second)
                    fail("it has a member twice");
                members.push_back({std::move(name), element(depth)});
            } else {
                elements.push_back(element(depth));
            }
            if (!take(',') && !m_rest.starts_with(')'))
                fail(m_rest.empty() ? "a bracket is not closed" : "a comma is missing");
        }
        if (!members.empty() && !elements.empty())
            fail("it mixes named members with plain entries");
        return members.empty() ? Value(std::move(elements)) : Value(std::move(members));
    }

    Value element(int depth)
    {
        skipSpace();
        if (m_rest.starts_with('('))
            return bracketed(depth + 1);
        if (take('"'))
            return quoted();
        // A bare word, or a macro or object reference with brackets and quotes of its own.
        const std::string_view start = m_rest;
        for (int open = 0; !m_rest.empty() && (open > 0 || (m_rest.front() != ',' && m_rest.front() != ')'));) {
            const char next = m_rest.front();
            m_rest.remove_prefix(1);
            open += next == '(' ? 1 : next == ')' ? -1 : 0;
            if (next == '"')
                quoted();
        }
        return trimmed(start.substr(0, start.size() - m_rest.size()));
    }

    /// From after the opening quote.
    std::string quoted()
    {
        constexpr std::string_view letters = "\\nrt'\"";
        constexpr std::string_view meanings = "\\\n\r\t'\"";
        std::string text;
        for (std::size_t at = 0; at < m_rest.size(); ++at) {
            if (m_rest[at] == '"') {
                m_rest.remove_prefix(at + 1);
                return text;
            }
            const std::size_t escape =
                m_rest[at] == '\\' && at + 1 < m_rest.size() ? letters.find(m_rest[at + 1]) : std::string_view::npos;
            text += escape == std::string_view::npos ? m_rest[at] : meanings[escape];
            at += escape == std::string_view::npos ? 0 : 1;
        }
        fail("a quote is not closed");
        return text;
    }

    std::string_view m_rest;
    std::string m_fault;
};

} // namespace

Result<Value> parseBracketed(std::string_view text)
{
    return TextCursor(text).whole();
}

std::string sourceText(std::string_view text)
{
    for (const std::string_view macro : {"NSLOCTEXT(", "LOCTEXT(", "INVTEXT(", "LOCTABLE("}) {
        if (!text.starts_with(macro))
            continue;
        if (const auto arguments = parseBracketed(text.substr(macro.size() - 1));
            arguments && !arguments->list().empty())
            return arguments->list().back().text();
    }
    return std::string(text);
}

std::string_view authoredName(std::string_view member)
{
    constexpr std::size_t guidLength = 32;
    const std::size_t guid = member.rfind('_');
    if (guid == std::string_view::npos || guid == 0 || member.size() - guid - 1 != guidLength ||
        member.find_first_not_of("0123456789ABCDEF", guid + 1) != std::string_view::npos)
        return member;
    const std::size_t number = member.find_last_not_of("0123456789", guid - 1);
    return number != std::string_view::npos && number + 1 < guid && member[number] == '_' ? member.substr(0, number)
                                                                                          : member;
}

std::optional<std::vector<std::string>> tagsIn(const Value& value)
{
    const Value* container = memberNamed(value, "GameplayTags");
    if (!container && !(memberNamed(value, "TagName") && value.map().size() == 1))
        return std::nullopt;
    if (container && value.map().size() > (memberNamed(value, "ParentTags") ? 2U : 1U))
        return std::nullopt;
    std::vector<std::string> tags;
    for (const Value& tag : container ? std::span(container->list()) : std::span(&value, 1)) {
        const Value* name = memberNamed(tag, "TagName");
        if (const std::string& text = (name ? *name : tag).text(); !text.empty() && text != "None")
            tags.push_back(text);
    }
    return tags;
}

const Value* memberNamed(const Value& object, std::string_view name)
{
    const auto member = std::ranges::find_if(
        object.map(), [&](const Value::Member& each) { return equalIgnoringCase(each.key, name); });
    return member == object.map().end() ? nullptr : &member->value;
}

} // namespace craftwright::unreal
