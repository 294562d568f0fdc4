// A JSON file for readers of other formats, whose faults must name a line.
#pragma once

#include "engine/storage/json.h"

#include <QString>

namespace craftwright::storage {

/// A value in a JsonDocument, which must outlive it.
class JsonNode {
public:
    JsonNode(const Value& value, const JsonLines& lines) : m_value(&value), m_lines(&lines) {}

    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value; }
    int line() const { return m_lines->line; }

    /// A member that is missing is null, on the line of its object.
    JsonNode operator[](std::string_view key) const;
    std::vector<JsonNode> elements() const;
    std::vector<std::pair<std::string, JsonNode>> members() const;

private:
    const Value* m_value;
    const JsonLines* m_lines;
};

struct JsonDocument {
    Value value;
    JsonLines lines;

    JsonNode root() const { return {value, lines}; }
};

Result<JsonDocument> readJsonDocument(const QString& path);

} // namespace craftwright::storage
