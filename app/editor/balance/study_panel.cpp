#include "app/editor/balance/study_panel.h"

#include "app/editor/findings/blocks_view.h"
#include "app/editor/style/icons.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QProgressBar>
#include <QStackedWidget>

namespace craftwright::editor {

StudyPanel::StudyPanel(Document& document, const QString& verb, const QString& title, const QString& advice)
    : m_document(document),
      m_study(new Study(
          document, verb, [this] { return prepare(); }, this)),
      m_inputs(column({}, 5)),
      m_followUps(row({Stretch()}, 8, {18, 0, 18, 0})),
      m_answer(new BlocksView),
      m_panes(new QStackedWidget)
{
    QFrame* question =
        framed(column({m_inputs, row({m_study->starter, m_study->canceller, m_study->progress, Stretch()}), Stretch()},
                      16, {16, 6, 16, 16}),
               "surface");
    m_panes->addWidget(new EmptyState(icon("balance", &Theme::faint), title, advice));
    m_panes->addWidget(framed(column({m_answer, m_followUps}, 0), "surface"));
    QFrame* results = framed(column({m_study->failure, m_study->stale, m_panes}, 0), "surface");
    setLayout(column({sideBySide({scrolled(question), results}, {360, 1000}, verb)}));

    addAction(verb, QKeySequence("F5"), m_study, &Study::start);
    connect(m_answer, &BlocksView::revealRequested, this, &StudyPanel::revealRequested);
    connect(&document, &Document::replaced, this, [this] { m_panes->setCurrentIndex(0); });
}

void StudyPanel::addInput(const QString& caption, QWidget* input)
{
    m_inputs->addSpacing(8);
    if (!caption.isEmpty()) {
        m_inputs->addWidget(label(caption, "muted"));
        input->setAccessibleName(input->accessibleName().isEmpty() ? caption : input->accessibleName());
    }
    m_inputs->addWidget(input);
}

void StudyPanel::addFollowUp(QPushButton* action)
{
    m_followUps->addWidget(action);
    m_followUps->setContentsMargins(18, 8, 18, 10);
}

void StudyPanel::present(std::vector<report::Block> blocks)
{
    m_answer->setBlocks(std::move(blocks));
    m_panes->setCurrentIndex(1);
}

} // namespace craftwright::editor
