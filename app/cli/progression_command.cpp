#include "app/cli/json_parts.h"
#include "app/cli/offscreen.h"
#include "app/cli/progress_line.h"
#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "app/report/progression_blocks.h"
#include "engine/balance/phrases.h"
#include "engine/simulation/simulate.h"
#include "engine/storage/files.h"

#include <QFileInfo>

namespace craftwright::cli {
namespace {

using balance::Progression;

Value gateJson(const Progression::Node& gate)
{
    Value entry = Value::Map{{"kind", keyOf(gate.kind)}, {"id", gate.id}};
    if (gate.upgrades > 0)
        entry["tier"] = static_cast<std::int64_t>(gate.upgrades);
    return entry;
}

Value nodeJson(const charts::ProgressionView& view, const balance::Economy& economy, const Progression::Node& node)
{
    Value entry = node.kind == Progression::Kind::Item ? Value::Map() : gateJson(node);
    entry["step"] = static_cast<std::int64_t>(node.step);
    entry["needs"] =
        listFrom(node.needs, [&](const Progression::Need& need) { return gateJson(view.progression[need.node]); });
    for (const Progression::Need& need : node.needs) {
        const Progression::Node& gate = view.progression[need.node];
        if (need.isTool)
            entry["tools"].editList().emplace_back(gate.id);
        if (gate.kind == Progression::Kind::Skill)
            entry["levels"][gate.id] = need.level.value;
    }
    if (node.way)
        entry["way"] =
            Value::Map{{"kind", balance::keyOf(economy.catalog()[*node.way].kind)}, {"id", economy.idOf(*node.way)}};
    if (const std::optional<Seconds> time = view.timeOf(node))
        entry["seconds"] = time->value;
    return entry;
}

Value progressionJson(const charts::ProgressionView& view, const balance::Economy& economy)
{
    Value::Map items;
    Value::List gates;
    for (const Progression::NodeIndex index : view.progression.leadingTo(view.goal)) {
        if (const Progression::Node& node = view.progression[index]; node.kind == Progression::Kind::Item)
            items.push_back({node.id, nodeJson(view, economy, node)});
        else if (!node.needs.empty())
            gates.push_back(nodeJson(view, economy, node));
    }
    Value document;
    document["items"] = std::move(items);
    document["gates"] = std::move(gates);
    return document;
}

Result<> writeTree(const Invocation& call, const charts::ProgressionView& view)
{
    const std::unique_ptr<QApplication> application = offscreenApplication();
    const auto chosen = std::ranges::find(charts::groupingKeys, call.text("--group")) - charts::groupingKeys.begin();
    const charts::Graph tree =
        techTree(view, call.has("--group") ? static_cast<charts::Grouping>(chosen) : groupingThatSuits(view));
    const QString file = call.path("--output");
    return storage::writeFile(file,
                              (file.endsWith(".svg", Qt::CaseInsensitive) ? toSvg(tree) : toPng(tree)).toStdString());
}

ExitStatus runProgression(const Invocation& call)
{
    if (const QString suffix = QFileInfo(call.path("--output")).suffix().toLower();
        call.has("--output") && suffix != "svg" && suffix != "png")
        return call.refuse(storage::fileFailure(call.path("--output"), "a picture's name must end in .svg or .png"));
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const auto named = recordsNamed(call.texts("--to"), RecordKind::Item, opened->project);
    if (!named || named->size() > 1)
        return call.refuse(named ? Failure{"--to takes one item"} : named.error());
    const report::Appraisal appraisal(opened->project);
    const balance::Economy& economy = appraisal.economy;
    charts::ProgressionView view{appraisal.progression, appraisal.names, opened->store.folder()};
    for (const RecordId& id : *named) {
        const rules::ItemIndex item = economy.catalog().indexOf(ItemId(id));
        view.goal = appraisal.progression.find(item);
        if (!view.goal)
            return call.fallShort(
                {"players can never get " + id.text() + ": " +
                 (economy.catalog()[item].written->abstract ? "it is abstract" : economy.reach().missingLink(item))});
    }

    std::optional<simulation::SimulationResult> forecast;
    if (call.has("--scenario")) {
        const auto scenario = chooseScenario(call, opened->project);
        if (!scenario)
            return scenario.error();
        ProgressLine progress(call.console(), "Simulating");
        auto result = simulation::simulate(opened->project, (*scenario)->id, {.progress = progress.effort().progress});
        progress.wipe();
        if (!result)
            return stopRun(call, *opened, result.error());
        view.forecast = &forecast.emplace(std::move(*result));
    }
    if (const Result<> written = call.has("--output") ? writeTree(call, view) : Done(); !written)
        return call.refuse(written.error());

    std::string text =
        call.has("--output") ? "Wrote " + call.text("--output") + '\n' : sheetText(report::progressionSheet(view));
    if (const std::size_t unreachable = view.goal ? 0 : findUnreachable(economy).size(); unreachable > 0)
        text += "\nLeft out " + countedText(unreachable, "item") +
                " that players can never get; validate --deep says why.\n";
    call.print(call.wantsJson() ? progressionJson(view, economy) : Value(), text);
    return ExitStatus::Fine;
}

} // namespace

Command progressionCommand()
{
    return {"progression",
            "Show what unlocks what, step by step, as a table or a picture",
            {"progression saltmarsh -o tree.svg", "progression saltmarsh --to Lantern --scenario FirstTenHours"},
            {projectParameter(),
             {"--to", "ITEM", "Only what leads to this item"},
             {"-o,--output", "FILE", "Draw the tech tree; ends in .svg or .png"},
             {"--group",
              "BY",
              "In the picture, put each step's items on cards: none, book, station or tier",
              Parameter::Occurrence::Optional,
              {charts::groupingKeys.begin(), charts::groupingKeys.end()}},
             {"--scenario", "ID", "Play it, and add the median time at which each item is first made"},
             setParameter()},
            runProgression};
}

} // namespace craftwright::cli
