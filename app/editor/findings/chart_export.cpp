#include "app/editor/findings/chart_export.h"

#include "app/editor/style/icons.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/storage/files.h"

#include <QMenu>

namespace craftwright::editor {

charts::ChartColours chartColours()
{
    return {theme().surface, theme().text, theme().muted, theme().line};
}

QPushButton* exportButton(QWidget& view, const QString& noun, const std::function<QString()>& name,
                          const std::vector<FileChoice>& choices)
{
    QPushButton* exporter = button("Export", icon("export"));
    exporter->setMenu(new QMenu(exporter));
    for (const FileChoice& choice : choices) {
        exporter->menu()->addAction(choice.text, &view, [&view, noun, name, choice] {
            const QString path =
                askForNewFile(&view, "Export the " + noun, name(), choice.suffix, choice.suffix.toUpper() + " files");
            if (!path.isEmpty())
                tellIfFailed(&view, storage::writeFile(path, choice.content().toStdString()),
                             "The " + noun + " could not be exported");
        });
    }
    return exporter;
}

QPushButton* exportButtonFor(charts::ChartView& view, const std::function<QString()>& name)
{
    return exportButton(view, "chart", name,
                        {{"Image (PNG)…", "png", [&view] { return view.toPng(); }},
                         {"Drawing (SVG)…", "svg", [&view] { return view.toSvg(); }},
                         {"Numbers (CSV)…", "csv", [&view] { return charts::toCsv(view.displayed()->table()); }}});
}

} // namespace craftwright::editor
