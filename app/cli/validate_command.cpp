#include "app/cli/diagnostic_formats.h"
#include "app/cli/project_input.h"
#include "engine/balance/checks/economy_checks.h"
#include "engine/storage/json.h"

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

std::string verdictOn(const Project& project, const Diagnostics& diagnostics)
{
    std::vector<std::string> contents;
    for (const RecordKind kind : listedKinds) {
        if (!project.records(kind).empty())
            contents.push_back(countedText(project.records(kind).size(), kindName(kind)));
    }
    const std::string found = countedText(countOf(diagnostics, Severity::Error), "error") + " and " +
                              countedText(countOf(diagnostics, Severity::Warning), "warning");
    return fmt::format("{} in {}.\n", diagnostics.empty() ? "No problems" : found,
                       contents.empty() ? "an empty project" : join(contents, ", "));
}

ExitStatus runValidate(const Invocation& call)
{
    const Result<std::string> format = call.format();
    if (!format)
        return call.refuse(format.error());
    const auto opened = openWithOverrides(call);
    if (!opened)
        return opened.error();
    Diagnostics diagnostics = diagnosticsOf(*opened);
    if (call.has("--deep") && countOf(diagnostics, Severity::Error) > 0) {
        call.console().err << "The economy is checked only once the errors are mended.\n";
    } else if (call.has("--deep")) {
        Diagnostics findings = checkEconomy(balance::Economy(opened->project)).diagnostics;
        opened->store.locate(opened->project, findings);
        std::ranges::move(findings, std::back_inserter(diagnostics));
    }
    const Severity failsFrom = call.has("--strict") ? Severity::Warning : Severity::Error;

    std::ostream& out = call.console().out;
    if (*format == "json")
        out << storage::toJson(Value::Map{{"diagnostics", diagnosticsJson(diagnostics)}});
    else if (*format == "sarif")
        out << storage::toJson(diagnosticsSarif(diagnostics));
    else if (*format == "junit")
        out << diagnosticsJunit(diagnostics, failsFrom);
    else
        out << diagnosticsText(diagnostics) << verdictOn(opened->project, diagnostics);
    const bool fails = std::ranges::any_of(diagnostics, [&](const Diagnostic& d) { return d.severity >= failsFrom; });
    return fails ? ExitStatus::DataFallsShort : ExitStatus::Fine;
}

} // namespace

Command validateCommand()
{
    return {"validate",
            "List every fault of a project",
            {"validate saltmarsh", "validate saltmarsh --deep", "validate saltmarsh --strict --format sarif"},
            {projectParameter(),
             {"--deep", "", "Check the economy too: loops that gain, unreachable items, dominated recipes, dead ends"},
             {"--strict", "", "Fail on warnings too"},
             {.names = "--format",
              .valueName = "FORMAT",
              .help = "text, json, sarif or junit",
              .choices = {"text", "json", "sarif", "junit"}},
             setParameter()},
            runValidate};
}

} // namespace craftwright::cli
