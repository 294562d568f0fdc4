#include "app/cli/json_parts.h"
#include "app/cli/new_scenarios.h"
#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "app/report/economy_sheets.h"
#include "engine/balance/plans/plan_scenario.h"
#include "engine/storage/files.h"

#include <QTemporaryDir>

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

using balance::Economy;
using balance::PlanRequest;
using balance::RatePlan;

Result<PlanRequest> requestOf(const Invocation& call, const Economy& economy)
{
    const rules::Catalog& catalog = economy.catalog();
    PlanRequest request{.allowsOptional = !call.has("--no-optional"),
                        .allowsTrade = !call.has("--no-trade"),
                        .allowsSurplus = !call.has("--no-surplus")};
    if (call.text("--minimize") == "raw")
        request.objective = balance::Objective::Inputs;
    if (call.text("--minimize") == "whole_machines")
        request.objective = balance::Objective::WholeMachines;
    for (const std::string& list : call.texts("--target")) {
        for (const std::string_view target : split(list, ',')) {
            const std::size_t equals = std::min(target.find('='), target.size());
            const std::optional<double> rate = balance::parseRate(target.substr(std::min(equals + 1, target.size())));
            if (!rate)
                return Failure{
                    fmt::format("--target {} is not ITEM=RATE with a rate above 0, as in Axe=2, Axe=1.5/min or Axe=5/h",
                                inQuotes(list))};
            const auto ids = recordsNamed({std::string(target.substr(0, equals))}, RecordKind::Item, catalog.project());
            if (!ids)
                return ids.error();
            const rules::ItemIndex item = catalog.indexOf(ItemId(ids->front()));
            if (std::ranges::count(request.targets, item, &balance::ItemAmount::item) > 0)
                return Failure{"--target names " + inQuotes(ids->front().text()) + " twice"};
            request.targets.push_back({item, *rate});
        }
    }
    const auto only = recordsNamed(call.texts("--only"), RecordKind::Recipe, catalog.project());
    const auto supplied = recordsNamed(call.texts("--supply"), RecordKind::Item, catalog.project());
    const auto excluded = recordsNamed(call.texts("--exclude"), RecordKind::Recipe, catalog.project());
    for (const auto* named : {&only, &supplied, &excluded}) {
        if (!*named)
            return named->error();
    }
    for (const RecordId& recipe : *excluded)
        request.excluded.push_back(catalog.indexOf(RecipeId(recipe)));
    for (const RecordId& recipe : *only)
        (request.only ? *request.only : request.only.emplace()).push_back(catalog.indexOf(RecipeId(recipe)));
    for (const RecordId& item : *supplied)
        request.supplied.push_back(catalog.indexOf(ItemId(item)));
    return request;
}

Value planJson(const Economy& economy, const RatePlan& plan)
{
    Value::Map recipes;
    Value::Map others;
    for (const balance::ActionRate& step : plan.production.steps) {
        const balance::Workplace& at = step.circumstances.at;
        Value entry =
            Value::Map{{"rate", balance::tidied(step.rate)},
                       {"station", at.station ? Value(economy.catalog()[*at.station].written->id.text()) : Value()},
                       {"machines", balance::tidied(machinesOf(step))},
                       {"whole_machines", wholeMachinesOf(step).value}};
        if (at.tier > 0)
            entry["tier"] = static_cast<std::int64_t>(at.tier);
        for (const auto& [use, share] : step.fillings) {
            if (use.spent > 0) {
                Value& rate = entry["consumes"][economy.idOf(use.item)];
                rate = balance::tidied(rate.number() + use.spent * share * step.rate);
            }
        }
        (economy.catalog()[step.action].isCrafted() ? recipes : others)
            .push_back({keyOf(economy, step.action), std::move(entry)});
    }
    Value document =
        Value::Map{{"status", plan.isLeast ? "optimal" : "feasible"}, {"objective", balance::tidied(plan.objective)},
                   {"inputs", amountsJson(economy, plan.inputs)},     {"surplus", amountsJson(economy, plan.surplus)},
                   {"starters", amountsJson(economy, plan.starters)}, {"recipes", std::move(recipes)}};
    for (const auto [item, rate] : plan.harvested) {
        Value& sum = document["inputs"][economy.idOf(item)];
        sum = balance::tidied(sum.number() + rate);
    }
    if (!others.empty())
        document["actions"] = std::move(others);
    if (const auto lifetime = lifetimeOf(economy, plan))
        document["lasts"] = balance::tidied(lifetime->first.value);
    return document;
}

ExitStatus printCauses(const Invocation& call, const Economy& economy, const RatePlan& plan)
{
    std::string text = "There is no plan.\n";
    Value::List causes;
    for (const auto& [item, message] : plan.causes) {
        text += fmt::format("  {}: {}\n", economy.idOf(item), printable(message));
        causes.emplace_back(Value::Map{{"item", economy.idOf(item)}, {"message", message}});
    }
    call.print(Value::Map{{"status", "infeasible"}, {"causes", std::move(causes)}}, text);
    return ExitStatus::DataFallsShort;
}

/// The solver writes its own file in place, so that goes to a temporary one first.
Result<> saveProgramme(const Economy& economy, const PlanRequest& request, const QString& path,
                       const QStringList& projectFiles)
{
    if (path.endsWith(".json", Qt::CaseInsensitive))
        return storage::fileFailure(path, "a programme is not JSON; give it a name that ends in .lp");
    if (Result<> apart = storage::checkNotAmong(path, projectFiles); !apart)
        return apart;
    const QTemporaryDir folder;
    const QString draft = folder.filePath("plan.lp");
    if (!folder.isValid() || !writeProgramme(economy, request, draft.toStdString()))
        return storage::fileFailure(path, "cannot write a draft of it in the folder for temporary files");
    const Result<std::string> text = storage::readFile(draft);
    return text ? storage::writeFile(path, *text) : text.error();
}

ExitStatus runPlan(const Invocation& call)
{
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const auto preferred = recordsNamed(call.texts("--prefer"), RecordKind::Station, opened->project);
    if (!preferred)
        return call.refuse(preferred.error());
    const Economy economy(opened->project, std::vector<StationId>(preferred->begin(), preferred->end()));
    const Result<PlanRequest> request = requestOf(call, economy);
    if (!request)
        return call.refuse(request.error());
    if (const Result<> written = call.has("--write-lp")
                                     ? saveProgramme(economy, *request, call.path("--write-lp"), opened->store.files())
                                     : Done();
        !written)
        return call.refuse(written.error());

    const Result<RatePlan> plan = planRates(economy, *request);
    if (!plan)
        return call.fallShort(plan.error());
    if (!plan->causes.empty())
        return printCauses(call, economy, *plan);
    std::string text = report::planSummary(economy, *plan) + '\n' +
                       sheetText(report::stepSheet(economy, *plan, idsOnly())) +
                       sheetText(report::supplySheet(economy, *plan, idsOnly()));
    if (call.has("--emit-scenario")) {
        Result<Scenario> scenario = scenarioFor(economy, *request, *plan);
        if (!scenario)
            return call.fallShort(scenario.error());
        scenario->id = RecordId(call.text("--emit-scenario"));
        if (const auto emitted = addScenarios(call, {*scenario}, TakenId::Refuse); !emitted)
            return emitted.error();
        text += fmt::format("\nAdded the scenario {}, for simulate to confirm.\n", call.text("--emit-scenario"));
    }
    call.print(planJson(economy, *plan), text);
    return ExitStatus::Fine;
}

} // namespace

Command planCommand()
{
    using enum Parameter::Occurrence;
    return {"plan",
            "Work out the machines and inputs for target rates",
            {"plan saltmarsh --target IronBar=30/h",
             "plan saltmarsh --target Nail=2/min --supply Charcoal --emit-scenario Nailery"},
            {projectParameter(),
             {"--target", "ITEM=RATE", "What to make: 2, 2/s, 90/min or 5/h; repeatable", RequiredAndRepeated},
             {"--only", "R,R", "Use no other recipes than these", Repeated},
             {"--exclude", "R,R", "Do not use these recipes", Repeated},
             {"--no-optional", "", "Do not use the recipes that are marked as optional"},
             {"--no-trade", "", "Do not buy from or sell to vendors"},
             {"--supply", "I,I", "Items that may come from outside, as raw ones do", Repeated},
             {"--prefer", "S,S", "Stations to use where they suit, in place of the fastest", Repeated},
             {"--no-surplus", "", "Leave nothing over, but for what may come from outside"},
             {.names = "--minimize",
              .valueName = "WHAT",
              .help = "machines (those that are busy; the default), whole_machines or raw",
              .choices = {"machines", "whole_machines", "raw"}},
             {"--emit-scenario", "ID", "Add a scenario that realises the plan to the project"},
             {"--write-lp", "FILE", "Write the linear programme too, for another solver"},
             setParameter()},
            runPlan};
}

} // namespace craftwright::cli
