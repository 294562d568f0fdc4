#include "app/cli/project_input.h"

namespace craftwright::cli {
namespace {

ExitStatus runFmt(const Invocation& call)
{
    auto opened = openValid(call);
    if (!opened)
        return opened.error();
    const bool onlyChecks = call.has("--check");
    auto& [project, store] = *opened;
    const auto files = onlyChecks ? store.filesToSave(project, storage::Rewrite::AllButCanonical)
                                  : store.save(project, storage::Rewrite::AllButCanonical);
    if (!files)
        return call.refuse(files.error());

    Value::List changed;
    std::string text = files->empty() ? "Every file is in canonical form.\n" : "";
    for (const QString& file : *files) {
        changed.emplace_back(file.toStdString());
        text += (onlyChecks ? "Would rewrite " : "Rewrote ") + file.toStdString() + '\n';
    }
    call.print(Value::Map{{"changed", std::move(changed)}}, text);
    return onlyChecks && !files->empty() ? ExitStatus::DataFallsShort : ExitStatus::Fine;
}

} // namespace

Command fmtCommand()
{
    return {"fmt",
            "Save a project's files in canonical form",
            {"fmt saltmarsh", "fmt saltmarsh --check"},
            {projectParameter(), {"--check", "", "Write nothing, and fail if a file would change"}},
            runFmt};
}

} // namespace craftwright::cli
