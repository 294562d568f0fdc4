#include "engine/storage/json_document.h"

#include "engine/storage/files.h"

namespace craftwright::storage {

JsonNode JsonNode::operator[](std::string_view key) const
{
    static const Value missing;
    const Value::Map& map = m_value->map();
    const auto member = std::ranges::find(map, key, &Value::Member::key);
    if (member == map.end())
        return {missing, *m_lines};
    return {member->value, m_lines->parts[static_cast<std::size_t>(member - map.begin())]};
}

std::vector<JsonNode> JsonNode::elements() const
{
    std::vector<JsonNode> nodes;
    for (const Value& element : m_value->list())
        nodes.emplace_back(element, m_lines->parts[nodes.size()]);
    return nodes;
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const
{
    std::vector<std::pair<std::string, JsonNode>> nodes;
    for (const Value::Member& member : m_value->map())
        nodes.emplace_back(member.key, JsonNode(member.value, m_lines->parts[nodes.size()]));
    return nodes;
}

Result<JsonDocument> readJsonDocument(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    JsonLines lines;
    auto value = parseJson(*bytes, &lines);
    if (!value)
        return Failure{value.error().message, path.toStdString(), value.error().line, value.error().column};
    return JsonDocument{std::move(*value), std::move(lines)};
}

} // namespace craftwright::storage
