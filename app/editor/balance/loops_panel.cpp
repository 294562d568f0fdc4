#include "app/editor/balance/loops_panel.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/findings/blocks_view.h"
#include "app/editor/findings/sheet_view.h"
#include "app/editor/style/icons.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/report/economy_sheets.h"
#include "engine/balance/loops/loop_scenario.h"

#include <QPushButton>
#include <QScrollArea>

namespace craftwright::editor {

Result<RecordRef> addProof(Document& document, const Appraisal& appraisal, const balance::Loop& loop)
{
    const Result<Scenario> proof = scenarioFor(appraisal.economy, loop);
    if (!proof)
        return proof.error();
    const Value content = withoutId(*proof);
    for (const Scenario& known : document.project().all<Scenario>()) {
        if (withoutId(known) == content)
            return RecordRef{RecordKind::Scenario, known.id};
    }
    return addRecord(document, RecordKind::Scenario, content);
}

LoopsPanel::LoopsPanel(Document& document)
    : m_document(document),
      m_loops(new SheetView("Loops", SheetView::Height::Fitted)),
      m_prove(button("Prove it on the bench", icon("playtest"))),
      m_others(new BlocksView)
{
    m_loops->setProperty("role", "boxed");
    m_prove->setToolTip("Adds a scenario in which a player runs the selected loop, and opens it in Playtest.");
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    QVBoxLayout* content = column({m_loops}, 0, {18, 0, 18, 0});
    content->addStretch(1);
    scroller->setWidget(framed(content, "surface"));
    m_loopsBox = framed(
        column({row({label("Loops", "heading"), Stretch(), m_prove}, 10, {18, 14, 18, 0}), scroller}, 6), "surface");
    QVBoxLayout* parts = column({m_loopsBox, m_others}, 0);
    parts->setStretchFactor(m_loopsBox, 1);
    parts->setStretchFactor(m_others, 1);
    setLayout(parts);

    connect(m_loops, &SheetView::revealRequested, this, &LoopsPanel::revealRequested);
    connect(m_others, &BlocksView::revealRequested, this, &LoopsPanel::revealRequested);
    connect(m_loops, &SheetView::currentRowChanged, this,
            [this] { m_prove->setEnabled(m_loops->currentRow().has_value()); });
    connect(m_prove, &QPushButton::clicked, this, &LoopsPanel::prove);
    connect(&document.economy(), &LiveEconomy::updated, this, &LoopsPanel::refresh);
    refresh();
}

void LoopsPanel::refresh()
{
    m_shown = m_document.economy().appraisal();
    std::vector<report::Block> blocks;
    if (m_shown)
        blocks = report::findingBlocks(m_shown->economy, m_shown->findings, m_shown->names);
    const report::Sheet* loops = blocks.empty() ? nullptr : std::get_if<report::Sheet>(&blocks.front());
    m_loopsBox->setVisible(loops != nullptr);
    m_loops->setSheet(loops ? *loops : report::Sheet());
    if (loops) {
        if (!m_loops->currentRow())
            m_loops->selectRow(0);
        blocks.erase(blocks.begin());
    }
    m_prove->setEnabled(m_loops->currentRow().has_value());
    m_others->setBlocks(std::move(blocks));
}

void LoopsPanel::prove()
{
    const AppraisalPtr shown = m_shown;
    const Result<RecordRef> proof =
        addProof(m_document, *shown, shown->findings.loops.loops.at(*m_loops->currentRow()));
    if (proof)
        Q_EMIT playtestRequested(*proof);
    else
        tell(this, "The loop cannot be played", sentenceOf(proof.error()));
}

} // namespace craftwright::editor
