#include "app/editor/frame/workspace.h"

#include "app/editor/frame/problems_panel.h"
#include "app/editor/style/icons.h"
#include "app/editor/widgets/parts.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace craftwright::editor {

Workspace::Workspace(Document& document)
    : m_document(document),
      m_rail(column({}, 0, {6, 8, 6, 4})),
      m_pages(new PageStack({860, 280})),
      m_problems(new ProblemsPanel(document)),
      m_pageActions(new QActionGroup(this)),
      m_back(addAction(icon("back"), "Back", QKeySequence::Back, this, [this] { travel(m_past, m_future); })),
      m_forward(
          addAction(icon("forward"), "Forward", QKeySequence::Forward, this, [this] { travel(m_future, m_past); })),
      m_problemsAction(addAction("Problems", QKeySequence("Ctrl+Shift+M")))
{
    m_rail->addWidget(picture(icon("logo"), 28), 0, Qt::AlignHCenter);
    QSplitter* panes = sideBySide({m_pages, m_problems}, {760, 140}, "problems");
    panes->setOrientation(Qt::Vertical);
    QFrame* rail = framed(m_rail, "rail");
    rail->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setLayout(row({rail, panes}, 0));

    m_problemsAction->setCheckable(true);
    connect(m_problemsAction, &QAction::triggered, this, [this](bool isOn) {
        showState();
        if (isOn)
            m_problems->setFocus();
    });
    connect(m_problems, &ProblemsPanel::closeRequested, m_problemsAction, &QAction::trigger);
    connect(m_problems, &ProblemsPanel::revealRequested, this, &Workspace::reveal);
    connect(m_problems, &ProblemsPanel::playtestRequested, this, &Workspace::playtestRequested);
    connect(&document, &Document::replaced, this, [this] {
        m_past.clear();
        m_future.clear();
        m_problemsAction->setChecked(false);
        switchTo(static_cast<Page*>(m_pages->widget(0)));
    });
    showState();
}

void Workspace::addPage(Page* page, const QString& name, const QString& iconName, std::optional<RecordKind> kind,
                        QKeySequence keys)
{
    m_pages->addWidget(page);
    if (kind)
        m_pageOfKind[*kind] = page;
    constexpr int digitKeys = 10;
    if (keys.isEmpty())
        keys = QString("Ctrl+%1").arg(++m_numberedPages % digitKeys);
    QAction* action = addAction(icon(iconName, &Theme::railText), name, keys, this, [this, page] { showPage(page); });
    action->setIconVisibleInMenu(false);
    action->setCheckable(true);
    m_pageActions->addAction(action);
    connect(action, &QAction::toggled, this, [action, iconName](bool isOn) {
        action->setIcon(isOn ? whiteIcon(iconName) : icon(iconName, &Theme::railText));
    });
    action->setChecked(m_pages->count() == 1);
    QToolButton* entry = toolButton(action);
    entry->setProperty("role", "rail");
    entry->setIconSize({18, 18});
    entry->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    entry->setMinimumHeight(20);
    m_rail->addWidget(entry);
    connect(page, &Page::revealRequested, this, &Workspace::reveal);
    connect(page, &Page::problemsRequested, this, &Workspace::showProblems);
    connect(page, &Page::remarked, this, &Workspace::remarked);
}

void Workspace::addGroup(const QString& name)
{
    m_rail->addSpacing(6);
    m_rail->addWidget(label(name, "railGroup"));
}

void Workspace::addGap()
{
    m_rail->addStretch();
}

Page* Workspace::currentPage() const
{
    return static_cast<Page*>(m_pages->currentWidget());
}

void Workspace::showPage(Page* page)
{
    if (page != currentPage())
        noteDeparture();
    switchTo(page);
}

void Workspace::reveal(const RecordRef& record, const FieldPath& field)
{
    const auto page = m_pageOfKind.find(record.kind);
    if (page == m_pageOfKind.end())
        return;
    noteDeparture();
    switchTo(page->second);
    page->second->reveal(record, field);
}

void Workspace::showProblems()
{
    m_problemsAction->setChecked(true);
    showState();
}

QList<QAction*> Workspace::pageActions() const
{
    return m_pageActions->actions();
}

/// In a small window the rail does without its words.
void Workspace::resizeEvent(QResizeEvent*)
{
    constexpr QSize leastWithWords(1100, 570);
    const bool hasWords = width() >= leastWithWords.width() && height() >= leastWithWords.height();
    for (QToolButton* entry : m_rail->parentWidget()->findChildren<QToolButton*>())
        entry->setToolButtonStyle(hasWords ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    for (QLabel* heading : m_rail->parentWidget()->findChildren<QLabel*>()) {
        if (heading->property("role") == "railGroup")
            heading->setVisible(hasWords);
    }
}

void Workspace::switchTo(Page* page)
{
    finishTyping();
    m_pages->setCurrentWidget(page);
    pageActions().at(m_pages->currentIndex())->setChecked(true);
    page->setFocus();
    showState();
}

void Workspace::noteDeparture()
{
    m_past.push_back({currentPage(), currentPage()->currentRecord()});
    m_future.clear();
}

void Workspace::travel(std::vector<Visit>& from, std::vector<Visit>& to)
{
    const Visit visit = from.back();
    from.pop_back();
    to.push_back({currentPage(), currentPage()->currentRecord()});
    switchTo(visit.page);
    if (visit.record && m_document.project().find(*visit.record))
        visit.page->reveal(*visit.record, {});
}

void Workspace::showState()
{
    m_back->setEnabled(!m_past.empty());
    m_forward->setEnabled(!m_future.empty());
    const bool opens = m_problems->isHidden() && m_problemsAction->isChecked();
    m_problems->setVisible(m_problemsAction->isChecked());
    if (opens) {
        constexpr int problemsHeight = 170;
        static_cast<QSplitter*>(m_problems->parent())
            ->setSizes({std::max(height() - problemsHeight, 1), problemsHeight});
    }
}

} // namespace craftwright::editor
