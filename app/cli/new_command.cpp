#include "app/cli/command.h"
#include "engine/storage/example.h"
#include "engine/storage/files.h"
#include "engine/storage/pictures.h"
#include "engine/storage/project_store.h"

#include <QFileInfo>

#include <fmt/core.h>

namespace craftwright::cli {
namespace {

ExitStatus runNew(const Invocation& call)
{
    const auto file = storage::projectFileAt(call.path("PROJECT"));
    if (!file)
        return call.refuse(file.error());
    if (QFileInfo::exists(*file))
        return call.refuse(storage::fileFailure(*file, "this file is already there; nothing was written"));
    Project project;
    if (call.has("--example"))
        project = storage::exampleProject();
    else
        project.head.name = storage::projectNameOf(*file);
    if (const auto saved = storage::saveProjectAs(project, *file, storage::ExistingProject::Refuse); !saved)
        return call.refuse(saved.error());
    if (const auto copied =
            storage::takePicturesAlong(project, storage::exampleFolder, QFileInfo(*file).absolutePath());
        !copied)
        return call.refuse(copied.error());
    call.print(Value::Map{{"project", file->toStdString()}},
               fmt::format("Started {} in {}\n", inQuotes(project.head.name), file->toStdString()));
    return ExitStatus::Fine;
}

} // namespace

Command newCommand()
{
    return {"new",
            "Start a project",
            {"new saltmarsh --example", "new Data/MyGame.craft.json"},
            {{"PROJECT", "", "A folder, or the project file to make", Parameter::Occurrence::Required},
             {"--example", "", "Fill it with the example game"}},
            runNew};
}

} // namespace craftwright::cli
