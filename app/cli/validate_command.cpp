#include "app/cli/diagnostic_formats.h"
#include "app/cli/json_parts.h"
#include "app/cli/new_scenarios.h"
#include "app/cli/project_input.h"
#include "engine/balance/checks/economy_checks.h"
#include "engine/balance/loops/loop_scenario.h"
#include "engine/model/base/asset_name.h"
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

Value loopJson(const balance::Economy& economy, const balance::Loop& loop)
{
    Value rounds = Value::Map();
    for (const balance::ActionRate& step : loop.lap.steps) {
        Value& count = rounds[keyOf(economy, step.action)];
        count = balance::tidied(count.number() + step.rate);
    }
    const auto gainsIn = [&](double laps) {
        std::vector<balance::ItemAmount> gains = loop.gains;
        for (balance::ItemAmount& gain : gains)
            gain.amount *= laps;
        Value::Map experience;
        for (const auto& [skill, points] : loop.experience)
            experience.push_back({economy.catalog().skills.name(skill), balance::tidied(points.value * laps)});
        return Value(Value::Map{{"gains", amountsJson(economy, gains)}, {"experience", std::move(experience)}});
    };
    return Value::Map{{"rounds", std::move(rounds)},
                      {"uses", amountsJson(economy, loop.losses)},
                      {"seconds", balance::tidied(loop.duration.value)},
                      {"per_lap", gainsIn(1)},
                      {"per_minute", loop.duration.value > 0 ? gainsIn(60 / loop.duration.value) : Value()}};
}

/// Returns the id of each loop's scenario.
Result<std::vector<RecordId>, ExitStatus> addProofs(const Invocation& call, const balance::Economy& economy,
                                                    std::span<const balance::Loop> loops)
{
    std::vector<Scenario> proofs;
    for (const balance::Loop& loop : loops) {
        Result<Scenario> proof = scenarioFor(economy, loop);
        if (!proof)
            return call.fallShort({"the " + std::string(kindName(economy.recordOf(loop.culprit).kind)) + ' ' +
                                   inQuotes(economy.idOf(loop.culprit)) + ": " + proof.error().message});
        proofs.emplace_back(std::move(*proof)).id = RecordId("Proof_" + assetNameFor(economy.idOf(loop.culprit)));
    }
    return proofs.empty() ? std::vector<RecordId>() : addScenarios(call, std::move(proofs), TakenId::Number);
}

struct DeepFindings {
    /// The loops come first.
    Diagnostics diagnostics;
    std::vector<Value> loops;
    std::string advice;
};

Result<DeepFindings, ExitStatus> checkDeeply(const Invocation& call, const storage::OpenedProject& opened)
{
    const balance::Economy economy(opened.project);
    balance::EconomyFindings findings = checkEconomy(economy);
    DeepFindings deep{std::move(findings.diagnostics)};
    opened.store.locate(opened.project, deep.diagnostics);
    for (const balance::Loop& loop : findings.loops.loops)
        deep.loops.push_back(loopJson(economy, loop));
    if (!call.has("--prove")) {
        deep.advice = deep.loops.empty() ? "" : "--prove adds a scenario for each loop, which shows its gain.\n";
        return deep;
    }
    const auto ids = addProofs(call, economy, findings.loops.loops);
    if (!ids)
        return ids.error();
    for (std::size_t position = 0; const RecordId& id : *ids) {
        deep.loops[position++]["scenario"] = id.text();
        deep.advice +=
            fmt::format("The scenario {0} plays the loop: simulate it with --scenario {0}, or open it on the "
                        "bench with craftwright-editor --playtest {0}.\n",
                        id.text());
    }
    return deep;
}

/// A build server shows only what is in the report.
ExitStatus refuseInFormat(const Invocation& call, std::string_view format, const Failure& failure)
{
    const Diagnostics unreadable{
        {.code = "unreadable-file", .message = failure.message, .file = failure.file, .line = failure.line}};
    if (format == "sarif")
        call.console().out << storage::toJson(diagnosticsSarif(unreadable));
    else if (format == "junit")
        call.console().out << diagnosticsJunit(unreadable, Severity::Error);
    return call.refuse(failure);
}

ExitStatus runValidate(const Invocation& call)
{
    const Result<std::string> format = call.format();
    if (!format)
        return call.refuse(format.error());
    auto read = storage::openProject(call.path("PROJECT"));
    if (!read)
        return refuseInFormat(call, *format, read.error());
    const auto opened = withOverrides(call, std::move(*read));
    if (!opened)
        return opened.error();
    Diagnostics diagnostics = diagnosticsOf(*opened);
    const std::size_t firstDeep = diagnostics.size();
    const bool isDeep = call.has("--deep") || call.has("--prove");
    Result<DeepFindings, ExitStatus> deep = DeepFindings();
    if (isDeep && countOf(diagnostics, Severity::Error) > 0)
        call.console().err << "The economy is checked only once the errors are mended.\n";
    else if (isDeep)
        deep = checkDeeply(call, *opened);
    if (!deep)
        return deep.error();
    std::ranges::move(deep->diagnostics, std::back_inserter(diagnostics));
    const Severity failsFrom = call.has("--strict") ? Severity::Warning : Severity::Error;

    std::ostream& out = call.console().out;
    if (*format == "json") {
        Value list = diagnosticsJson(diagnostics);
        for (std::size_t position = firstDeep; Value & loop : deep->loops)
            list.editList()[position++]["loop"] = std::move(loop);
        out << storage::toJson(Value::Map{{"diagnostics", std::move(list)}});
    } else if (*format == "sarif")
        out << storage::toJson(diagnosticsSarif(diagnostics));
    else if (*format == "junit")
        out << diagnosticsJunit(diagnostics, failsFrom);
    else
        out << diagnosticsText(diagnostics) << verdictOn(opened->project, diagnostics) << deep->advice;
    const bool fails = std::ranges::any_of(diagnostics, [&](const Diagnostic& d) { return d.severity >= failsFrom; });
    return fails ? ExitStatus::DataFallsShort : ExitStatus::Fine;
}

} // namespace

Command validateCommand()
{
    return {
        "validate",
        "List every fault of a project",
        {"validate saltmarsh", "validate saltmarsh --deep", "validate saltmarsh --strict --format sarif"},
        {projectParameter(),
         {"--deep", "", "Check the economy too: loops, unreachable items, full inventories, useless recipes and items"},
         {"--prove", "", "As --deep, and add a scenario for each loop that shows its gain"},
         {"--strict", "", "Fail on warnings too"},
         {.names = "--format",
          .valueName = "FORMAT",
          .help = "text, json, sarif or junit",
          .choices = {"text", "json", "sarif", "junit"}},
         setParameter()},
        runValidate};
}

} // namespace craftwright::cli
