#include "app/editor/records/figures_shelf.h"

#include "app/editor/findings/sheet_view.h"
#include "app/editor/records/record_grid.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/page.h"
#include "app/editor/widgets/parts.h"
#include "app/report/supply_sheets.h"

namespace craftwright::editor {

bool hasFigures(RecordKind kind)
{
    return kind == RecordKind::LootTable || kind == RecordKind::Source || kind == RecordKind::Vendor;
}

FiguresShelf::FiguresShelf(Document& document, RecordGrid& grid, Page& page)
    : m_document(document),
      m_grid(grid),
      m_title(new ElidedLabel("heading")),
      m_note(paragraph({}, "hint")),
      m_figures(new SheetView("Figures"))
{
    setProperty("role", "surface");
    setLayout(column({column({m_title, m_note}, 2, {16, 10, 16, 8}), m_figures}, 0));
    connect(m_figures, &SheetView::revealRequested, &page, &Page::revealRequested);
    connect(&grid, &RecordGrid::currentRecordChanged, this, &FiguresShelf::refresh);
    connect(&document, &Document::changed, this, &FiguresShelf::refresh);
    connect(&document.economy(), &LiveEconomy::updated, this, &FiguresShelf::refresh);
}

void FiguresShelf::showEvent(QShowEvent*)
{
    refresh();
}

void FiguresShelf::refresh()
{
    const std::optional<RecordRef> current = m_grid.currentRecord();
    const Record* record = current && isVisible() ? m_document.project().find(*current) : nullptr;
    const AppraisalPtr& appraisal = m_document.economy().appraisal();
    report::Sheet sheet;
    QString note;
    if (record && current->kind == RecordKind::LootTable) {
        sheet = report::oddsSheet(static_cast<const LootTable&>(*record), m_document.index());
        note = "The last two columns give the rolls after which half of all players, and nine in ten, have had it.";
    } else if (record && (!appraisal || record->draft)) {
        note = record->draft ? "A draft has no figures." : "Its figures show while the project has no errors.";
    } else if (record && current->kind == RecordKind::Source) {
        if (const auto source = appraisal->economy.catalog().find(SourceId(record->id)))
            sheet = report::yieldSheet(appraisal->economy, *source);
        note = "On average, with a tool of speed 1. What the world bears is for all players together.";
    } else if (record) {
        if (const auto vendor = appraisal->economy.catalog().find(VendorId(record->id)))
            sheet = report::priceSheet(appraisal->economy, appraisal->costs, *vendor);
        note = "For one unit. Cost is that of the cheapest way to get it, which may be this vendor.";
    }
    m_title->setText(toQt(sheet.title));
    m_title->setVisible(!sheet.title.empty());
    m_note->setText(note);
    sheet.addPictures(m_document.index(), m_document.pictureFolder());
    m_figures->setSheet(sheet.compact());
}

} // namespace craftwright::editor
