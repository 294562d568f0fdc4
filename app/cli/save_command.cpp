#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "engine/simulation/saves.h"
#include "importers/save_file.h"

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

using namespace rules;

std::string namesOf(const std::vector<SavedAsset>& assets)
{
    std::vector<std::string> names;
    std::ranges::transform(assets, std::back_inserter(names), &SavedAsset::name);
    return join(names, ", ");
}

/// What sets these units apart from plain ones.
std::string traitsOf(const SavedStack& stack)
{
    std::vector<std::string> traits;
    for (const auto& [stat, value] : stack.stats)
        traits.push_back(stat.text() + ' ' + roundedText(value));
    if (!stack.materials.empty())
        traits.push_back("made of " + namesOf(stack.materials));
    if (stack.worn != Uses())
        traits.push_back(roundedText(stack.worn.value) + " uses worn");
    if (stack.age != Seconds())
        traits.push_back(formatDuration(stack.age.value) + " old");
    for (const SavedStack& part : stack.attachments) {
        const std::string inner = traitsOf(part);
        traits.push_back((part.socket.empty() ? "holds " + roundedText(part.count.value) + ' ' + part.item.name()
                                              : part.item.name() + " in socket " + part.socket.text()) +
                         (inner.empty() ? "" : " (" + inner + ')'));
    }
    return join(traits, "; ");
}

/// Units by item, whatever their traits.
class Tally {
public:
    void add(const SavedStack& stack, Count times = {1})
    {
        m_totals[ItemId(stack.item.name())].value += stack.count.value * static_cast<double>(times.value);
    }

    /// "8 Plank, 1 Rope"
    std::string toString() const
    {
        std::vector<std::string> parts;
        for (const auto& [item, total] : m_totals)
            parts.push_back(fmt::format("{:.15g} {}", total.value, item.text()));
        return join(parts, ", ");
    }

private:
    std::map<ItemId, Amount> m_totals;
};

std::string tallied(const std::vector<SavedStack>& stacks)
{
    Tally tally;
    for (const SavedStack& stack : stacks)
        tally.add(stack);
    return tally.toString();
}

Table inventoryTable(const SaveData& save)
{
    Table table({"Inventory", "Count", "Cell", "Traits"}, 4);
    for (const SavedStack& stack : save.inventory) {
        table.add({stack.item.name(), formatNumber(stack.count.value),
                   stack.cell ? fmt::format("{},{}", stack.cell->x, stack.cell->y) : "", traitsOf(stack)});
    }
    return table;
}

Table jobTable(const SaveData& save)
{
    Table table({"Job", "Recipe", "Station", "Rounds done", "Progress", "Ingredients held", "Waiting for room"}, 7);
    for (const SavedJob& job : save.jobs) {
        Count rounds = job.roundsDone;
        Tally ingredients;
        for (const auto& [times, took] : job.rounds) {
            rounds.value += times.value;
            for (const SavedPortion& portion : took) {
                if (portion.stack)
                    ingredients.add(*portion.stack, times);
            }
        }
        table.add({std::to_string(job.id.value), job.recipe.name(), job.stationKey,
                   fmt::format("{} of {}", job.roundsDone.value, rounds.value), percentText(job.progress),
                   ingredients.toString(), tallied(job.held)});
    }
    return table;
}

Table constructionTable(const SaveData& save)
{
    Table table({"Construction", "Station", "Deposited"}, 3);
    for (const auto& [recipe, station, deposited] : save.constructions)
        table.add({recipe.name(), station.text(), tallied(deposited)});
    return table;
}

Table recipeTable(const SaveData& save)
{
    Table table({"Unlocked recipe", "Path"}, 2);
    for (const SavedAsset& recipe : save.recipes)
        table.add({recipe.name(), recipe.path});
    return table;
}

ExitStatus runShow(const Invocation& call)
{
    const auto save = importers::readSaveFile(call.path("FILE"));
    if (!save)
        return call.refuse(save.error());
    std::string text = printable(fmt::format(
        "A version {} save{}{}: {}, {}, {}.", save->version, save->crafter.empty() ? "" : " of " + save->crafter.text(),
        save->scenario.empty() ? "" : " in " + save->scenario.text(), countedText(save->inventory.size(), "stack"),
        countedText(save->jobs.size(), "job"), countedText(save->recipes.size(), "unlocked recipe")));
    text += '\n';
    for (const Table& table : {inventoryTable(*save), jobTable(*save), constructionTable(*save), recipeTable(*save)})
        text += tableText(table);
    if (!save->books.empty())
        text += '\n' + printable("Books learnt: " + namesOf(save->books)) + '\n';
    call.print(unreal::saveContent(*save), text);
    return ExitStatus::Fine;
}

/// Has the save load where `--scenario` and `--who` say, if they are given.
Result<Done, ExitStatus> redirect(const Invocation& call, const Project& project, SaveData& save)
{
    if (!call.has("--scenario") && !call.has("--who"))
        return Done();
    if (!call.has("--scenario") || !call.has("--who"))
        return call.refuse({"--scenario and --who go together"});
    const auto scenario = chooseScenario(call, project);
    const auto crafter = scenario ? chooseCrafter(call, **scenario) : scenario.error();
    if (!crafter)
        return crafter.error();
    save.scenario = (*scenario)->id;
    save.crafter = *crafter;
    return Done();
}

ExitStatus runCheck(const Invocation& call)
{
    auto save = importers::readSaveFile(call.path("FILE"));
    if (!save)
        return call.refuse(save.error());
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    if (const auto redirected = redirect(call, opened->project, *save); !redirected)
        return redirected.error();
    const auto findings = simulation::checkSave(opened->project, *save);
    if (!findings)
        return stopRun(call, *opened, findings.error());

    std::size_t harms = 0;
    Value::List entries;
    std::string text;
    for (const LoadFinding& finding : *findings) {
        const bool isHarmful = !finding.isHarmless();
        harms += isHarmful ? 1 : 0;
        entries.emplace_back(Value::Map{{"kind", finding.key()},
                                        {"subject", finding.subject},
                                        {"harmful", isHarmful},
                                        {"message", finding.message}});
        text += fmt::format("{} [{}]\n", printable(finding.message), finding.key());
    }
    text += harms == 0 ? "The save loads with nothing lost or refunded.\n"
                       : fmt::format("The save loads, but with {}.\n", countedText(harms, "harmful change"));
    call.print(Value::Map{{"unharmed", harms == 0}, {"findings", std::move(entries)}}, text);
    return harms == 0 ? ExitStatus::Fine : ExitStatus::DataFallsShort;
}

} // namespace

Command saveCommand()
{
    const Parameter file{"FILE", "", "A save, as .sav or .json", Parameter::Occurrence::Required};
    return {.name = "save",
            .summary = "Look into a player's save",
            .subcommands = {{"show", "List what a save holds", {"save show tam.json"}, {file}, runShow},
                            {"check",
                             "List what loading a save under today's data would refund or lose",
                             {"save check saltmarsh tam.json"},
                             {projectParameter(),
                              file,
                              {"--scenario", "ID", "Load it in this scenario, not the one that it names"},
                              {"--who", "ID", "The crafter of that scenario who loads it"},
                              setParameter()},
                             runCheck}}};
}

} // namespace craftwright::cli
