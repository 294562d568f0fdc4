#include "tests/support/json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace craftwright::testing {
namespace {

Value fromQtJson(const QJsonValue& json)
{
    Value value;
    if (json.isBool())
        return json.toBool();
    if (json.isDouble())
        return json.toDouble();
    if (json.isString())
        return json.toString().toStdString();
    if (json.isArray()) {
        value = Value::List();
        for (const auto& element : json.toArray())
            value.editList().push_back(fromQtJson(element));
    } else if (json.isObject()) {
        value = Value::Map();
        for (const QString& key : json.toObject().keys())
            value[key.toStdString()] = fromQtJson(json[key]);
    }
    return value;
}

} // namespace

Value json(std::string_view text)
{
    QJsonParseError error;
    const QByteArray quoted = QByteArray::fromStdString("[" + std::string(text) + "]").replace('\'', '"');
    const auto document = QJsonDocument::fromJson(quoted, &error);
    if (error.error != QJsonParseError::NoError)
        qFatal("%s before %s", qPrintable(error.errorString()), quoted.mid(error.offset, 60).constData());
    return fromQtJson(document[0]);
}

Project projectFrom(const Value& content)
{
    Project project;
    Value head = content;
    head.erase("format");
    for (const RecordKind kind : listedKinds) {
        for (const Value& record : head[listKey(kind)].list())
            project.records(kind).push_back(makeRecord(kind, record));
        head.erase(listKey(kind));
    }
    project.head = fromValue<ProjectHead>(head);
    return project;
}

Project projectOf(std::string_view text)
{
    return projectFrom(json(text));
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
