#include "app/cli/diagnostic_formats.h"
#include "app/cli/project_input.h"
#include "app/cli/table.h"
#include "importers/import_format.h"

#include <QFileInfo>

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

Result<storage::OpenedProject> openOrStart(const QString& file)
{
    if (QFileInfo::exists(file))
        return storage::openProject(file);
    storage::OpenedProject started{{}, {file, {}}};
    started.project.head.name = storage::projectNameOf(file);
    return started;
}

void printImport(const Invocation& call, const importers::ImportPlan& plan, const QString& file)
{
    Table table({"Kind", "Added", "Changed", "Unchanged"}, 1);
    Value records = Value::Map();
    for (const importers::ImportTally& tally : plan.tallies) {
        table.add({std::string(listKey(tally.kind)), std::to_string(tally.added), std::to_string(tally.changed),
                   std::to_string(tally.unchanged)});
        records[listKey(tally.kind)] = Value::Map{{"added", static_cast<std::int64_t>(tally.added)},
                                                  {"changed", static_cast<std::int64_t>(tally.changed)},
                                                  {"unchanged", static_cast<std::int64_t>(tally.unchanged)}};
    }
    std::string text =
        diagnosticsText(plan.diagnostics) + (table.empty() ? "The source has no records.\n" : table.toString()) + '\n';
    for (const std::string& note : plan.notes)
        text += note + '\n';
    text += call.has("--dry-run") ? "This was a dry run; nothing was written.\n"
                                  : "Imported into " + file.toStdString() + '\n';
    call.print(Value::Map{{"project", file.toStdString()},
                          {"dry_run", call.has("--dry-run")},
                          {"records", std::move(records)},
                          {"notes", listOf(plan.notes)},
                          {"diagnostics", diagnosticsJson(plan.diagnostics)}},
               text);
}

ExitStatus runImport(const importers::ImportFormat& format, const Invocation& call)
{
    const auto file = storage::projectFileAt(call.path("--output"));
    auto opened = file ? openOrStart(*file) : file.error();
    if (!opened)
        return call.refuse(opened.error());
    auto& [project, store] = *opened;

    QStringList sources;
    for (const std::string& source : call.texts("SOURCE"))
        sources << QString::fromStdString(source);
    using importers::FileLayout;
    const auto plan = format.plan(sources, project,
                                  {call.has("--split") ? FileLayout::FilePerKindAndCategory : FileLayout::ProjectFile});
    if (!plan)
        return call.refuse(plan.error());
    if (const auto change = applyEdits(project, plan->edits); !change)
        return call.refuse(change.error());
    // Only now, since the import may bring what the project lacked.
    if (const auto valid = requireValid(call, *opened); !valid)
        return valid.error();

    if (!call.has("--dry-run") && store.files().empty()) {
        if (const auto saved = storage::saveProjectAs(project, *file); !saved)
            return call.refuse(saved.error());
    } else if (!call.has("--dry-run")) {
        if (const auto saved = store.save(project); !saved)
            return call.refuse(saved.error());
    }
    printImport(call, *plan, *file);
    return ExitStatus::Fine;
}

} // namespace

Command importCommand()
{
    Command group{"import", "Make a project from other data, or merge it into one"};
    for (const importers::ImportFormat& format : importers::importFormats()) {
        group.subcommands.push_back(
            {std::string(format.key),
             std::string(format.description),
             {fmt::format("import {} {} -o mygame", format.key, format.exampleSource)},
             {{"SOURCE", "", "The files to read", Parameter::Use::RequiredAndRepeated},
              {"-o,--output", "PROJECT", "The project to make or merge into", Parameter::Use::Required},
              {"--split", "", "Put new records in a file for each kind and category"},
              {"--dry-run", "", "Show what would change, and write nothing"}},
             [&format](const Invocation& call) { return runImport(format, call); }});
    }
    return group;
}

} // namespace craftwright::cli
