#include "app/editor/frame/status_bar.h"

#include "app/editor/frame/problems_panel.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QAction>
#include <QDir>
#include <QProgressBar>

namespace craftwright::editor {

StatusBar::StatusBar(Document& document, QAction& problemsAction)
    : m_document(document),
      m_problems(toolButton("ok", "Show or hide the problems", "small")),
      m_activity(label("Simulating", "hint")),
      m_progress(new QProgressBar),
      m_file(label({}, "hint"))
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_progress->setFixedWidth(100);
    m_progress->setTextVisible(false);
    m_file->setContentsMargins(10, 0, 10, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_activity, m_progress, m_file, m_problems})
        addPermanentWidget(part);
    connect(m_problems, &QToolButton::clicked, &problemsAction, &QAction::trigger);
    connect(&document, &Document::problemsChanged, this, &StatusBar::refresh);
    connect(&document, &Document::saved, this, &StatusBar::refresh);
    connect(&document, &Document::replaced, this, &StatusBar::refresh);
    showProgress({});
    refresh();
}

void StatusBar::remark(const QString& text)
{
    constexpr int milliseconds = 6000;
    showMessage(text, milliseconds);
}

void StatusBar::showProgress(std::optional<int> percent)
{
    m_activity->setVisible(percent.has_value());
    m_progress->setVisible(percent.has_value());
    m_progress->setValue(percent.value_or(0));
}

void StatusBar::refresh()
{
    const Diagnostics problems = m_document.allProblems();
    if (!m_document.checks().isCurrent())
        m_problems->setText("Checking…");
    else if (problems.empty() && !m_document.economy().appraisal())
        m_problems->setText("No errors; economy not checked yet");
    else
        m_problems->setText(problemsSummary(problems));
    m_problems->setIcon(problems.empty() ? icon("ok", &Theme::success) : icon(problems.front().severity));
    // Gaps in the economy are the normal state of unfinished work; errors and exploits call for a look.
    const AppraisalPtr& appraisal = m_document.economy().appraisal();
    const bool isUrgent =
        countOf(problems, Severity::Error) > 0 || (appraisal && !appraisal->findings.loops.loops.empty());
    restyle(m_problems, "problem", isUrgent ? "error" : "");
    const QString& file = m_document.store().projectFile();
    m_file->setText(file.isEmpty() ? "Not saved yet" : QFileInfo(file).fileName());
    m_file->setToolTip(plainTip(QDir::toNativeSeparators(file)));
}

} // namespace craftwright::editor
