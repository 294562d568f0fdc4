#include "app/cli/offscreen.h"
#include "app/cli/progress_line.h"
#include "app/cli/project_input.h"
#include "app/report/report.h"
#include "engine/storage/files.h"

#include <QApplication>
#include <QFileInfo>

namespace craftwright::cli {
namespace {

ExitStatus runReport(const Invocation& call)
{
    const QString file = call.path("--output");
    const QString suffix = QFileInfo(file).suffix().toLower();
    if (suffix != "html" && suffix != "htm" && suffix != "pdf")
        return call.refuse(storage::fileFailure(file, "a report's name must end in .html or .pdf"));
    const auto opened = openValid(call);
    if (!opened)
        return opened.error();
    ProgressLine progress(call.console(), "Reviewing");
    const report::ReviewPtr review =
        report::reviewOf(opened->project, opened->store.projectFile(), opened->store.folder(), progress.effort());
    progress.wipe();

    const std::unique_ptr<QApplication> application = offscreenApplication();
    const report::Report content = reportOf(review);
    if (const Result<> written = storage::writeFile(file, suffix == "pdf" ? toPdf(content) : toHtml(content)); !written)
        return call.refuse(written.error());
    if (call.has("--record")) {
        if (const auto recorded = record(*review, opened->store.projectFile()); !recorded)
            return call.refuse(recorded.error());
    }
    for (const std::string& mishap : review->mishaps)
        call.console().err << mishap << '\n';
    call.print(Value::Map{{"written", Value::List{call.text("--output")}}, {"notes", listOf(review->mishaps)}},
               "Wrote " + call.text("--output") + '\n');
    return review->hasStoppedRun ? ExitStatus::DataFallsShort : ExitStatus::Fine;
}

} // namespace

Command reportCommand()
{
    return {"report",
            "Write the economy review, with charts, as HTML or PDF",
            {"report saltmarsh -o economy.html --record"},
            {projectParameter(),
             {"-o,--output", "FILE", "Ends in .html or .pdf", Parameter::Occurrence::Required},
             {"--record", "", "Keep its runs in the history, for the next report to compare with"},
             setParameter()},
            runReport};
}

} // namespace craftwright::cli
