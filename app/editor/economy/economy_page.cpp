#include "app/editor/economy/economy_page.h"

#include "app/editor/findings/blocks_view.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/file_dialogs.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/report/change_sheets.h"
#include "engine/storage/files.h"

#include <QMenu>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTabWidget>

namespace craftwright::editor {

EconomyPage::EconomyPage(Document& document)
    : m_document(document),
      m_study(new Study(
          document, "Review", [this] { return prepare(); }, this)),
      m_record(button("Record", icon("record"))),
      m_export(button("Export report", icon("export"))),
      m_sections(new QTabWidget),
      m_panes(new QStackedWidget)
{
    m_record->setToolTip("Keeps these results in the history, for later reviews to compare with.");
    m_export->setMenu(new QMenu(m_export));
    m_export->menu()->addAction("Web page (HTML)…", this, [this] { exportAs("html"); });
    m_export->menu()->addAction("Document (PDF)…", this, [this] { exportAs("pdf"); });
    m_sections->setAccessibleName("Sections");
    auto* empty = new EmptyState(
        icon("economy", &Theme::faint), "How is the economy doing?",
        "A review plays every scenario, costs every item and looks for exploits. You can export it as a report.");
    empty->addButton("Review now", [this] { m_study->start(); });
    m_panes->addWidget(empty);
    m_panes->addWidget(m_sections);
    setLayout(column({pageBar({label("Economy", "title"), Stretch(), m_study->progress, m_study->canceller, m_record,
                               m_export, m_study->starter}),
                      framed(column({m_study->failure, m_study->stale, m_panes}, 0), "surface")},
                     0));

    addAction(icon("play"), "Review", QKeySequence("F5"), m_study, &Study::start);
    connect(m_record, &QPushButton::clicked, this, &EconomyPage::record);
    connect(m_study, &Study::stateChanged, this, &EconomyPage::showState);
    connect(&document, &Document::replaced, this, [this] {
        m_review.reset();
        showState();
    });
    showState();
}

Result<Study::Work> EconomyPage::prepare()
{
    return Study::Work([this, file = m_document.store().projectFile(),
                        folder = m_document.pictureFolder()](const Project& project, const balance::Effort& effort) {
        return Study::Presentation(
            [this, review = report::reviewOf(project, file, folder, effort)] { present(review); });
    });
}

void EconomyPage::present(const report::ReviewPtr& review)
{
    m_review = review;
    m_isRecorded = false;
    const QString current = m_sections->tabText(m_sections->currentIndex());
    while (m_sections->count() > 0)
        discard(m_sections->widget(0));
    std::vector<report::Section> sections = reportOf(review).sections;
    if (!review->history.empty())
        sections.push_back({"History", {report::historySheet(review->history, review->names)}});
    for (report::Section& section : sections) {
        auto* view = new BlocksView;
        view->setBlocks(std::move(section.blocks));
        connect(view, &BlocksView::revealRequested, this, &Page::revealRequested);
        if (m_sections->tabText(m_sections->addTab(view, toQt(section.title))) == current)
            m_sections->setCurrentWidget(view);
    }
}

void EconomyPage::showState()
{
    m_panes->setCurrentIndex(m_review ? 1 : 0);
    m_export->setEnabled(m_review != nullptr);
    m_record->setEnabled(m_review && !m_review->results.empty() && !m_isRecorded);
}

void EconomyPage::record()
{
    const QString& file = m_document.store().projectFile();
    const auto recorded = file.isEmpty() ? Failure{"save the project first: the history is kept beside it"}
                                         : report::record(*m_review, file);
    m_isRecorded = static_cast<bool>(recorded);
    m_study->failure->setText(recorded ? "" : sentenceOf(recorded.error()));
    if (recorded)
        Q_EMIT remarked("Recorded " + counted(m_review->results.size(), "run") + " in the history.");
    showState();
}

void EconomyPage::exportAs(const QString& suffix)
{
    const QString path = askForNewFile(this, "Export the report", "economy", suffix, suffix.toUpper() + " files");
    if (path.isEmpty())
        return;
    const report::Report content = reportOf(m_review);
    if (const Result<> written = storage::writeFile(path, suffix == "pdf" ? toPdf(content) : toHtml(content)); !written)
        tell(this, "The report could not be exported", sentenceOf(written.error()));
    else
        Q_EMIT remarked("Exported the report to " + path);
}

} // namespace craftwright::editor
