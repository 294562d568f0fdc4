#include "app/cli/command.h"
#include "engine/storage/files.h"
#include "engine/storage/json.h"
#include "engine/storage/schema.h"

namespace craftwright::cli {
namespace {

ExitStatus runSchema(const Invocation& call)
{
    const std::string schema = storage::toJson(storage::projectSchema());
    if (!call.has("--output")) {
        call.console().out << schema;
        return ExitStatus::Fine;
    }
    const auto isSchema = [](const Value& content) { return content.find("$schema") && content.find("properties"); };
    if (const Result<> replaceable = storage::checkReplaceable(call.path("--output"), "a schema", isSchema);
        !replaceable)
        return call.refuse(replaceable.error());
    if (const auto written = storage::writeFile(call.path("--output"), schema); !written)
        return call.refuse(written.error());
    call.print(Value::Map{{"written", Value::List{call.text("--output")}}}, "Wrote " + call.text("--output") + '\n');
    return ExitStatus::Fine;
}

} // namespace

Command schemaCommand()
{
    return {"schema",
            "Print the JSON Schema of project files, for text editors",
            {"schema -o craftwright.schema.json"},
            {{"-o,--output", "FILE", "Write it to this file instead"}},
            runSchema};
}

} // namespace craftwright::cli
