#include "app/cli/command.h"

#include "engine/model/scenarios/scenario.h"
#include "engine/storage/json.h"

#include <fmt/core.h>

namespace craftwright::cli {

std::vector<std::string> Invocation::texts(std::string_view name) const
{
    const auto entry = m_values.find(name);
    return entry == m_values.end() ? std::vector<std::string>() : entry->second;
}

std::string Invocation::text(std::string_view name) const
{
    const std::vector<std::string> all = texts(name);
    return all.empty() ? std::string() : all.back();
}

std::optional<std::int64_t> Invocation::whole(std::string_view name) const
{
    return parseWhole(text(name));
}

Result<std::string> Invocation::format() const
{
    if (!has("--format"))
        return std::string(wantsJson() ? "json" : "text");
    if (wantsJson() && text("--format") != "json")
        return Failure{"--json is --format json, so it cannot go with --format " + text("--format")};
    return text("--format");
}

void Invocation::print(const Value& document, std::string_view text) const
{
    if (wantsJson())
        m_console.out << storage::toJson(document);
    else
        m_console.out << text;
}

ExitStatus Invocation::refuse(const Failure& failure) const
{
    m_console.err << (failure.file.empty() ? "craftwright: " : "") << failure.toString() << '\n';
    return ExitStatus::CannotRun;
}

ExitStatus Invocation::fallShort(const Failure& failure) const
{
    refuse(failure);
    print(Value::Map{{"status", "failed"}, {"message", failure.message}}, "");
    return ExitStatus::DataFallsShort;
}

Parameter projectParameter()
{
    return {"PROJECT", "", "A project file, NAME.craft.json, or the folder that holds it",
            Parameter::Occurrence::Required};
}

Parameter scenarioParameter()
{
    return {"--scenario", "ID", "The scenario to play; the first by default"};
}

Parameter setParameter()
{
    return {"--set", "PATH=VALUE", "Override a value for this command only, as in 'recipe(Axe).duration=5'; repeatable",
            Parameter::Occurrence::Repeated};
}

Parameter runsParameter()
{
    return {.names = "--runs",
            .valueName = "N",
            .help = "How many runs, in place of the scenario's number",
            .range = WholeRange{1, static_cast<std::int64_t>(maxRuns)}};
}

Parameter seedParameter()
{
    return {.names = "--seed",
            .valueName = "N",
            .help = "The seed, in place of the scenario's",
            .range = WholeRange{0, std::numeric_limits<std::int64_t>::max()}};
}

Value listOf(const std::vector<std::string>& texts)
{
    return Value::List(texts.begin(), texts.end());
}

} // namespace craftwright::cli
