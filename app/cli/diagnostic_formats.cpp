#include "app/cli/diagnostic_formats.h"

#include "app/cli/table.h"

#include <QDir>
#include <QUrl>
#include <QXmlStreamWriter>

namespace craftwright::cli {
namespace {

std::string uriOf(const std::string& file)
{
    const QString path = QDir::fromNativeSeparators(QString::fromStdString(file));
    return (QDir::isAbsolutePath(path) ? QUrl::fromLocalFile(path).toEncoded() : QUrl::toPercentEncoding(path, "/"))
        .toStdString();
}

} // namespace

std::string diagnosticsText(const Diagnostics& diagnostics)
{
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += printable(diagnostic.toString()) + '\n';
    return text;
}

Value diagnosticsJson(const Diagnostics& diagnostics)
{
    Value::List list;
    for (const Diagnostic& diagnostic : diagnostics) {
        Value entry = Value::Map{{"code", diagnostic.code},
                                 {"severity", severityName(diagnostic.severity)},
                                 {"kind", kindKey(diagnostic.record.kind)},
                                 {"id", diagnostic.record.id.text()},
                                 {"field", diagnostic.field.toString()},
                                 {"file", diagnostic.file},
                                 {"line", diagnostic.line},
                                 {"message", diagnostic.message}};
        if (diagnostic.column > 0)
            entry["column"] = diagnostic.column;
        if (!diagnostic.suggestion.empty())
            entry["suggestion"] = diagnostic.suggestion;
        for (const RecipeId& recipe : diagnostic.recipes)
            entry["recipes"].editList().emplace_back(recipe.text());
        list.push_back(std::move(entry));
    }
    return list;
}

Value diagnosticsSarif(const Diagnostics& diagnostics)
{
    Value run;
    run["tool"]["driver"] = Value::Map{{"name", "Craftwright"}, {"version", CRAFTWRIGHT_VERSION}};
    Value::List rules;
    Value::List results;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (Value rule = Value::Map{{"id", diagnostic.code}}; std::ranges::count(rules, rule) == 0)
            rules.push_back(std::move(rule));
        Value location;
        location["physicalLocation"]["artifactLocation"]["uri"] = uriOf(diagnostic.file);
        if (diagnostic.line > 0)
            location["physicalLocation"]["region"]["startLine"] = diagnostic.line;
        results.emplace_back(Value::Map{{"ruleId", diagnostic.code},
                                        {"level", severityName(diagnostic.severity)},
                                        {"message", Value::Map{{"text", diagnostic.message}}},
                                        {"locations", Value::List{location}}});
    }
    run["tool"]["driver"]["rules"] = std::move(rules);
    run["results"] = std::move(results);
    return Value::Map{
        {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}, {"runs", Value::List{run}}};
}

std::string diagnosticsJunit(const Diagnostics& diagnostics, Severity failsFrom)
{
    const auto fails = [&](const Diagnostic& diagnostic) { return diagnostic.severity >= failsFrom; };
    const auto text = [](std::string_view plain) { return QString::fromStdString(printable(std::string(plain))); };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "craftwright validate");
    xml.writeAttribute("tests", QString::number(std::max<std::size_t>(diagnostics.size(), 1)));
    xml.writeAttribute("failures", QString::number(std::ranges::count_if(diagnostics, fails)));
    // Build servers take a report without a case for a broken one.
    if (diagnostics.empty()) {
        xml.writeEmptyElement("testcase");
        xml.writeAttribute("classname", "project");
        xml.writeAttribute("name", "is valid");
    }
    for (const Diagnostic& diagnostic : diagnostics) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", text(kindKey(diagnostic.record.kind)));
        xml.writeAttribute("name", text(diagnostic.record.id.text() + ' ' + diagnostic.field.toString() + ' ' +
                                        std::string(diagnostic.code))
                                       .simplified());
        xml.writeAttribute("file", text(diagnostic.file));
        xml.writeStartElement(fails(diagnostic) ? "failure" : "system-out");
        if (fails(diagnostic)) {
            xml.writeAttribute("type", text(diagnostic.code));
            xml.writeAttribute("message", text(diagnostic.message));
        }
        xml.writeCharacters(text(diagnostic.toString()));
        xml.writeEndElement();
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace craftwright::cli
