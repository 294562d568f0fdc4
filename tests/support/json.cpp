#include "tests/support/json.h"

#include "engine/storage/json.h"

namespace craftwright::testing {

Value json(std::string_view text)
{
    std::string quoted(text);
    std::ranges::replace(quoted, '\'', '"');
    Result<Value> value = storage::parseJson(quoted);
    if (!value)
        qFatal("%s in %s", value.error().toString().c_str(), quoted.c_str());
    return std::move(*value);
}

Project projectFrom(const Value& content)
{
    Project project;
    Value head = content;
    head.erase("format");
    for (const RecordKind kind : listedKinds) {
        for (const Value& record : head[listKey(kind)].list())
            project.editRecords(kind).push_back(makeRecord(kind, record));
        head.erase(listKey(kind));
    }
    project.setHead(fromValue<ProjectHead>(head));
    return project;
}

Project projectOf(std::string_view text)
{
    return projectFrom(json(text));
}

Value savedValue(const Project& project, const RecordRef& record, const FieldPath& field)
{
    const Value content = project.content(record).value_or(Value());
    const Value* value = valueAt(content, field);
    return value ? *value : Value();
}

std::string toJsonText(const Value& value)
{
    std::vector<std::string> parts;
    for (const Value& element : value.list())
        parts.push_back(toJsonText(element));
    for (const Value::Member& member : value.map())
        parts.push_back("'" + member.key + "': " + toJsonText(member.value));
    if (value.isList())
        return "[" + join(parts, ", ") + "]";
    if (value.isMap())
        return "{" + join(parts, ", ") + "}";
    if (value.isText())
        return "'" + value.text() + "'";
    return value.isNumber() ? formatNumber(value.number()) : value.describe();
}

} // namespace craftwright::testing
