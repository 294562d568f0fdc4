#include "app/editor/frame/save_check.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/waiting.h"
#include "engine/simulation/saves.h"
#include "importers/save_file.h"

#include <QFileInfo>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

Result<std::vector<rules::LoadFinding>> findingsOf(const Project& project, const QString& file)
{
    const auto save = importers::readSaveFile(file);
    if (!save)
        return save.error();
    auto findings = simulation::checkSave(project, *save);
    if (!findings)
        return Failure{findings.error().message};
    return std::move(*findings);
}

} // namespace

void checkSavesWithDialog(QWidget* parent, const Project& project)
{
    const QStringList files = askForFiles(parent, "Check players' saves", "Saves (*.sav *.json)");
    if (files.isEmpty())
        return;
    std::unique_ptr<QTreeWidget> list(boxedList({"Save", "On loading"}, "Findings"));
    list->setMinimumWidth(720);
    list->setColumnWidth(0, 170);
    std::size_t harmed = 0;
    for (const QString& file : files) {
        const auto add = [&](const QIcon& mark, const QString& text) {
            auto* entry = new QTreeWidgetItem(list.get(), {QFileInfo(file).fileName(), text});
            entry->setIcon(1, mark);
            entry->setToolTip(1, plainTip(text));
        };
        const auto answer =
            resultUnlessCancelled(parent, "Loading the save…", [project, file] { return findingsOf(project, file); });
        if (!answer)
            return;
        const auto& findings = *answer;
        harmed += findings && std::ranges::all_of(*findings, &rules::LoadFinding::isHarmless) ? 0U : 1U;
        if (!findings) {
            add(icon(Severity::Error), sentenceOf(findings.error()));
            continue;
        }
        if (findings->empty())
            add(icon("ok", &Theme::success), "It loads as it was saved.");
        for (const rules::LoadFinding& finding : *findings)
            add(finding.isHarmless() ? icon("ok", &Theme::success) : icon(Severity::Warning), toQt(finding.message));
    }
    Prompt prompt(parent,
                  harmed == 0 ? "Nothing is lost or refunded" : counted(harmed, "save") + " would not load whole",
                  "This is what players get when they load under the project as it is now.");
    prompt.add(list.release());
    prompt.addAnswer("OK");
    prompt.exec();
}

} // namespace craftwright::editor
