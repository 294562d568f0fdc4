#include "app/editor/findings/chart_export.h"

#include "app/editor/style/icons.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "engine/storage/files.h"

#include <QMenu>

namespace craftwright::editor {
namespace {

void exportChart(charts::ChartView& view, const QString& name, const QString& suffix)
{
    const QString path = askForNewFile(&view, "Export the chart", name, suffix, suffix.toUpper() + " files");
    if (path.isEmpty())
        return;
    const QByteArray content = suffix == "png"   ? view.toPng()
                               : suffix == "svg" ? view.toSvg()
                                                 : charts::toCsv(view.displayed()->table());
    tellIfFailed(&view, storage::writeFile(path, content.toStdString()), "The chart could not be exported");
}

} // namespace

charts::ChartColours chartColours()
{
    return {theme().surface, theme().text, theme().muted, theme().line};
}

QPushButton* exportButtonFor(charts::ChartView& view, const std::function<QString()>& name)
{
    QPushButton* exporter = button("Export", icon("export"));
    exporter->setMenu(new QMenu(exporter));
    for (const auto& [text, suffix] :
         {std::pair("Image (PNG)…", "png"), {"Drawing (SVG)…", "svg"}, {"Numbers (CSV)…", "csv"}})
        exporter->menu()->addAction(text, &view, [&view, name, ending = suffix] { exportChart(view, name(), ending); });
    return exporter;
}

} // namespace craftwright::editor
